// Code reaches a symbol directly if the loader cannot replace it, and otherwise through a slot that the loader fills.
// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: gfxas -shared %t.o -o %t
// RUN: elfdump --relocations --words=.got --words=.text %t | FileCheck %s
// RUN: gfxas -shared -Bsymbolic %t.o -o %t.bound
// RUN: elfdump --relocations --words=.got %t.bound | FileCheck %s --check-prefix=BOUND

.globl replaceable, fixed, constant, elsewhere, onward
.protected fixed, constant, onward
.weak absent
.hidden absent
.set constant, 0x1122334455

  s_getpc_b64 s[0:1]
  s_add_u32 s0, s0, fixed@rel32@lo+4
  s_addc_u32 s1, s1, fixed@rel32@hi+12
  s_add_u32 s0, s0, replaceable@gotpcrel32@lo+4
  s_addc_u32 s1, s1, replaceable@gotpcrel32@hi+12
  s_add_u32 s0, s0, elsewhere@gotpcrel32@lo+4
  s_add_u32 s0, s0, fixed@gotpcrel32@lo+4
  s_add_u32 s0, s0, constant@gotpcrel32@lo+4
  s_add_u32 s0, s0, absent@gotpcrel32@lo+4
  s_branch onward

.section .text.onward, "ax"
onward: s_endpgm

.rodata
fixed: .long 1
replaceable: .long 2

// CHECK: relocation .rela.dyn 0x2440 ABS64 replaceable+0
// CHECK-NEXT: relocation .rela.dyn 0x2448 RELATIVE64 +824
// CHECK-NEXT: relocation .rela.dyn 0x2458 ABS64 elsewhere+0
// CHECK-NEXT: words .got
// CHECK-NEXT: 0000: 00000000
// CHECK-NEXT: 0004: 00000000
// CHECK-NEXT: 0008: 00000000
// CHECK-NEXT: 000c: 00000000
// CHECK-NEXT: 0010: 22334455
// CHECK-NEXT: 0014: 00000011
// CHECK-NEXT: 0018: 00000000
// CHECK-NEXT: 001c: 00000000
// CHECK-NEXT: 0020: 00000000
// CHECK-NEXT: 0024: 00000000
// CHECK-NEXT: words .text
// CHECK-NEXT: 0000: be801c00
// CHECK-NEXT: 0004: 8000ff00
// CHECK-NEXT: 0008: ffffeff4
// CHECK-NEXT: 000c: 8201ff01
// CHECK-NEXT: 0010: ffffffff
// CHECK-NEXT: 0014: 8000ff00
// CHECK-NEXT: 0018: 000010ec
// CHECK-NEXT: 001c: 8201ff01
// CHECK-NEXT: 0020: 00000000
// CHECK-NEXT: 0024: 8000ff00
// CHECK-NEXT: 0028: 000010f4
// CHECK-NEXT: 002c: 8000ff00
// CHECK-NEXT: 0030: 000010dc
// CHECK-NEXT: 0034: 8000ff00
// CHECK-NEXT: 0038: 000010dc
// CHECK-NEXT: 003c: 8000ff00
// CHECK-NEXT: 0040: 000010e4
// CHECK-NEXT: 0044: bf820000
// CHECK-NEXT: 0048: bf810000

// BOUND: relocation .rela.dyn 0x2450 RELATIVE64 +828
// BOUND-NEXT: relocation .rela.dyn 0x2458 RELATIVE64 +824
// BOUND-NEXT: relocation .rela.dyn 0x2468 ABS64 elsewhere+0
// BOUND-NEXT: words .got
// BOUND-NEXT: 0000: 00000000
// BOUND-NEXT: 0004: 00000000
// BOUND-NEXT: 0008: 00000000
// BOUND-NEXT: 000c: 00000000
// BOUND-NEXT: 0010: 22334455
// BOUND-NEXT: 0014: 00000011
// BOUND-NEXT: 0018: 00000000
// BOUND-NEXT: 001c: 00000000
// BOUND-NEXT: 0020: 00000000
// BOUND-NEXT: 0024: 00000000
