// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --sections --symbols --bytes=.data --words=.text %t.o | FileCheck %s --match-full-lines

.long 1
.p2align 4
.long 2
.p2alignl 5, 0xbf9f0000

.data
.byte 1
.balign 4, 0xaa
.byte 2
.p2align 4, 0xbb, 3
.zero 2, 0xcc
.fill 2, 3, 0x010203
.org 20, 0xdd
. = . + 2

// The length of the number depends on the gap, and the padding on the length.
start: .uleb128 end - start
.skip gap
.p2align 2
end:
gap = 125

.bss
.zero 1 << 30
.p2align 12
far:

// CHECK: section .bss NOBITS flags=WA size=1073741824 align=4096
// CHECK-NEXT: section .data PROGBITS flags=WA size=148 align=16
// CHECK-NEXT: section .text PROGBITS flags=AX size=32 align=32
// CHECK-NEXT: symbol end NOTYPE LOCAL DEFAULT section=.data value=0x94 size=0
// CHECK-NEXT: symbol far NOTYPE LOCAL DEFAULT section=.bss value=0x40000000 size=0
// CHECK-NEXT: symbol gap NOTYPE LOCAL DEFAULT section=ABS value=0x7d size=0
// CHECK-NEXT: symbol start NOTYPE LOCAL DEFAULT section=.data value=0x16 size=0
// CHECK-NEXT: bytes .data
// CHECK-NEXT: 0000: 01 aa aa aa 02 cc cc 03 02 01 03 02 01 dd dd dd
// CHECK-NEXT: 0010: dd dd dd dd 00 00 7e 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0030: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0040: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0050: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0060: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0070: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0080: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0090: 00 00 00 00
// CHECK-NEXT: words .text
// CHECK-NEXT: 0000: 00000001
// CHECK-NEXT: 0004: bf800000
// CHECK-NEXT: 0008: bf800000
// CHECK-NEXT: 000c: bf800000
// CHECK-NEXT: 0010: 00000002
// CHECK-NEXT: 0014: bf9f0000
// CHECK-NEXT: 0018: bf9f0000
// CHECK-NEXT: 001c: bf9f0000
