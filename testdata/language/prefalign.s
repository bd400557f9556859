// REFERENCE: none, since LLVM 22 lacks the directive
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o
// RUN: elfdump --sections --symbols --words=.text --bytes=.data %t.o | FileCheck %s
// RUN: gfxas -mcpu=gfx942 -E %s -o %t.s
// RUN: FileCheck %s --check-prefix=EXPANDED --implicit-check-not=.prefalign < %t.s
// RUN: gfxas -mcpu=gfx942 -c %t.s -o %t.again.o
// RUN: cmp %t.o %t.again.o
// RUN: not gfxas -mcpu=gfx942 -c -defsym=BAD=1 %s -o %t.o 2>&1 | FileCheck %s --check-prefix=BAD --implicit-check-not=error:

// CHECK: section .data PROGBITS flags=WA size=7 align=4
// CHECK: section .large PROGBITS flags=A size=100 align=64
// CHECK: section .small PROGBITS flags=A size=10 align=16
// CHECK: section .text PROGBITS flags=AX size=104 align=32
// CHECK: symbol large NOTYPE LOCAL DEFAULT section=.text value=0x20
// CHECK: symbol small NOTYPE LOCAL DEFAULT section=.text value=0x10
// CHECK: 0004: bf800000
// CHECK: 0000: 01 ff ff ff 02 03 04

  s_endpgm
// EXPANDED: .p2align 4
.prefalign 5, .Lsmall_end, nop
small:
  .fill 3, 4, 0
.Lsmall_end:
// EXPANDED: .p2align 5
.prefalign 5, .Llarge_end, nop
large:
  .fill 18, 4, 0
.Llarge_end:

.data
.byte 1
// EXPANDED: .p2align 2, 255
.prefalign 4, .Ldata_end, 0xff
.byte 2, 3, 4
.Ldata_end:

.section .small, "a"
.byte 0
// EXPANDED: .p2align 4,,1
.prefalign 64
.zero 9
.section .large, "a"
.prefalign 64
.zero 100

.ifdef BAD
// BAD: :[[@LINE+1]]:12: error: this alignment is in bytes, and must be a power of two
.prefalign 3
// BAD: :[[@LINE+1]]:22: error: the fill is nop or a byte from 0 to 255, not 256
.prefalign 4, small, 256
// BAD: :[[@LINE+1]]:1: error: the end symbol of .prefalign must be a label in this section
.prefalign 4, small, nop
.endif
