// Which definition prevails across objects, and what is exported.
// RUN: split-file %s %t
// RUN: gfxas -mcpu=gfx900 -c %t/a.s -o %t/a.o
// RUN: gfxas -mcpu=gfx900 -c %t/b.s -o %t/b.o
// RUN: gfxas -shared %t/a.o %t/b.o -o %t/out
// RUN: elfdump --dynamic-symbols --relocations --bytes=.data %t/out | FileCheck %s

//--- a.s
.data
.weak strong_later, first_weak, never_defined
.globl stricter, same_constant
.set same_constant, 7
.comm grows, 4, 2
.comm replaced, 64, 2
strong_later: .long 0xa1
first_weak:   .long 0xa2
stricter:     .long 0xa3
.p2align 3
.quad strong_later, hidden_there, never_defined, same_constant

//--- b.s
.data
.globl strong_later, hidden_there, replaced, same_constant
.weak first_weak
.hidden hidden_there
.protected stricter, same_constant
.set same_constant, 7
.comm grows, 24, 4
strong_later: .long 0xb1
first_weak:   .long 0xb2
hidden_there: .long 0xb3
replaced:     .long 0xb4
.quad stricter + 1

//--- checks

// CHECK: dynamic first_weak NOTYPE WEAK DEFAULT section=.data value=0x34ac size=0
// CHECK-NEXT: dynamic grows OBJECT GLOBAL DEFAULT section=.bss value=0x34f0 size=24
// CHECK-NEXT: dynamic never_defined NOTYPE WEAK DEFAULT section=UND value=0x0 size=0
// CHECK-NEXT: dynamic replaced NOTYPE GLOBAL DEFAULT section=.data value=0x34e4 size=0
// CHECK-NEXT: dynamic same_constant NOTYPE GLOBAL PROTECTED section=ABS value=0x7 size=0
// CHECK-NEXT: dynamic stricter NOTYPE GLOBAL PROTECTED section=.data value=0x34b0 size=0
// CHECK-NEXT: dynamic strong_later NOTYPE GLOBAL DEFAULT section=.data value=0x34d8 size=0
// CHECK-NEXT: relocation .rela.dyn 0x34b8 ABS64 strong_later+0
// CHECK-NEXT: relocation .rela.dyn 0x34c0 RELATIVE64 +13536
// CHECK-NEXT: relocation .rela.dyn 0x34c8 ABS64 never_defined+0
// CHECK-NEXT: relocation .rela.dyn 0x34e8 RELATIVE64 +13489
// CHECK-NEXT: bytes .data
// CHECK-NEXT: 0000: a1 00 00 00 a2 00 00 00 a3 00 00 00 00 00 00 00
// CHECK-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0020: 00 00 00 00 00 00 00 00 07 00 00 00 00 00 00 00
// CHECK-NEXT: 0030: b1 00 00 00 b2 00 00 00 b3 00 00 00 b4 00 00 00
// CHECK-NEXT: 0040: 00 00 00 00 00 00 00 00
