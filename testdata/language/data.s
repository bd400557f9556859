// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --bytes=.data %t.o | FileCheck %s --match-full-lines

.data
.byte 1, -128, 255
.short 0xbeef
.int -2
.quad 0x0123456789abcdef
.octa 0x112233445566778899aabbccddeeff00
.float 1, -2.5, inf, nan, 0x1.8p1, 1.00000017881393432617187499
.double 0.1, 2.e
.ascii "tab\t" "\x41\101", "\\\""
.asciz "a;b//c"
.base64 "Z2Z4"
.uleb128 624485
.sleb128 -123456
.dcb.w 2, 0x1234
.ds.b 3

// CHECK: bytes .data
// CHECK-NEXT: 0000: 01 80 ff ef be fe ff ff ff ef cd ab 89 67 45 23
// CHECK-NEXT: 0010: 01 00 ff ee dd cc bb aa 99 88 77 66 55 44 33 22
// CHECK-NEXT: 0020: 11 00 00 80 3f 00 00 20 c0 00 00 80 7f ff ff ff
// CHECK-NEXT: 0030: 7f 00 00 40 40 01 00 80 3f 9a 99 99 99 99 99 b9
// CHECK-NEXT: 0040: 3f 00 00 00 00 00 00 00 40 74 61 62 09 41 41 5c
// CHECK-NEXT: 0050: 22 61 3b 62 2f 2f 63 00 67 66 78 e5 8e 26 c0 bb
// CHECK-NEXT: 0060: 78 34 12 34 12 00 00 00
