// A count that is known at once cuts the value to 32 bits. One that spans an alignment, even an empty one, does not.
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=WARN --implicit-check-not=warning:
// RUN: elfdump --bytes=.data %t.o | FileCheck %s

.data
a: .byte 0
b: .p2align 0
c:
span = c - a
// WARN: :[[@LINE+1]]:7: warning: .fill writes only the low 32 bits
.fill b - a, 5, 0x0504030201
.fill c - a, 5, 0x0504030201
.fill span, 5, 0x0504030201

// CHECK: 0000: 00 01 02 03 04 00 01 02 03 04 05 01 02 03 04 05
