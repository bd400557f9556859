// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --sections --symbols --bytes=.data --bytes=.a --strings=.comment %t.o | FileCheck %s --match-full-lines

.data 2
.byte 3
.data 1
.byte 2
.subsection 0
.byte 1
.pushsection .a, "aw", @progbits
.byte 4
.section .b, #alloc, #execinstr
.previous
.byte 5
.popsection
.byte 9
.section .rodata.str1.1, "aMS", @progbits, 1
.section .text.once, "axG", @progbits, once, comdat
.section .rodata.once, "a?"
.section .bss.zeros
.section .init_array.first
.section .debug_str
.section ".with space", "aR"
.section .a, "a", @progbits, unique, 1
.section .tbss
perThread:
.ident "first"
.ident "second"

// CHECK: section .a PROGBITS flags=WA size=2 align=1
// CHECK-NEXT: section .a PROGBITS flags=A size=0 align=1
// CHECK-NEXT: section .b PROGBITS flags=AX size=0 align=1
// CHECK-NEXT: section .bss.zeros NOBITS flags=WA size=0 align=1
// CHECK-NEXT: section .comment PROGBITS flags=MS size=14 align=1 entsize=1
// CHECK-NEXT: section .data PROGBITS flags=WA size=4 align=1
// CHECK-NEXT: section .debug_str PROGBITS flags=MS size=0 align=1 entsize=1
// CHECK-NEXT: section .group GROUP flags=- size=12 align=4 entsize=4
// CHECK-NEXT: group once flags=1 members=.rodata.once,.text.once
// CHECK-NEXT: section .init_array.first INIT_ARRAY flags=WA size=0 align=1
// CHECK-NEXT: section .rodata.once PROGBITS flags=AG size=0 align=1
// CHECK-NEXT: section .rodata.str1.1 PROGBITS flags=AMS size=0 align=1 entsize=1
// CHECK-NEXT: section .tbss NOBITS flags=WAT size=0 align=1
// CHECK-NEXT: section .text PROGBITS flags=AX size=0 align=4
// CHECK-NEXT: section .text.once PROGBITS flags=AXG size=0 align=1
// CHECK-NEXT: section .with space PROGBITS flags=AR size=0 align=1
// CHECK-NEXT: symbol once NOTYPE LOCAL DEFAULT section=.group value=0x0 size=0
// CHECK-NEXT: symbol perThread TLS LOCAL DEFAULT section=.tbss value=0x0 size=0
// CHECK-NEXT: bytes .data
// CHECK-NEXT: 0000: 01 09 02 03
// CHECK-NEXT: bytes .a
// CHECK-NEXT: 0000: 04 05
// CHECK-NEXT: bytes .a
// CHECK-NEXT: strings .comment
// CHECK-NEXT: ""
// CHECK-NEXT: "first"
// CHECK-NEXT: "second"
