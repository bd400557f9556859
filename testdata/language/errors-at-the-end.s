// RUN: not gfxas -mcpu=gfx900 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

start: .long 0
// CHECK: :[[@LINE+1]]:6: error: cannot move back from offset
.org 0
// CHECK: :[[@LINE+1]]:7: error: the expression has no value: it divides by zero
.long 1 / zero
// CHECK: :[[@LINE+1]]:7: error: undefined label '.Lnowhere'
.long .Lnowhere
// CHECK: :[[@LINE+1]]:7: error: no label with this number follows
.long 9f
// CHECK: :[[@LINE+1]]:7: error: 300 does not fit in 8 bits, -128 to 255 [value-range]
.byte wide
// CHECK: :[[@LINE+1]]:8: error: an address does not fit in 16 bits; use .long or .quad [value-range]
.short start
// CHECK: :[[@LINE+1]]:7: error: no relocation can subtract 'inData'
.long start - inData
// CHECK: :[[@LINE+1]]:7: error: the expression has no value: it depends on the address of 'start'
.long start * 2
// CHECK: :[[@LINE+1]]:1: error: 'loop' has no value: 'loop' is defined in terms of itself
loop = loop + 1
zero = 0
wide = 300
.data
inData:
