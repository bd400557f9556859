// A symbol may have the name of a register or a modifier.
// RUN: gfxas -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o
// RUN: elfdump --relocations --words=.text %t.o | FileCheck %s
// RUN: echo 's_branch v0' | not gfxas -mcpu=gfx942 - -o %t 2>&1 | FileCheck %s --check-prefix=BARE
// BARE: error: operand 1 of s_branch must be a label or a number of words; put a label that is named like a register in quotes

v1:
  s_add_u32 s4, s4, v0@rel32@lo+4
  s_addc_u32 s5, s5, s999@rel32@hi+12
  s_add_u32 s4, s4, vcc@gotpcrel32@lo+4
  s_mov_b32 s4, tba@abs32@lo
  v_add_f32 v0, a16@abs32@lo, v1
  s_branch "v1"
  s_branch (v1)

// CHECK: relocation .rela.text 0x4 REL32_LO v0+4
// CHECK-NEXT: relocation .rela.text 0xc REL32_HI s999+12
// CHECK-NEXT: relocation .rela.text 0x14 GOTPCREL32_LO vcc+4
// CHECK-NEXT: relocation .rela.text 0x1c ABS32_LO tba+0
// CHECK-NEXT: relocation .rela.text 0x24 ABS32_LO a16+0
// CHECK-NEXT: words .text
// CHECK-NEXT: 0000: 8004ff04
// CHECK-NEXT: 0004: 00000000
// CHECK-NEXT: 0008: 8205ff05
// CHECK-NEXT: 000c: 00000000
// CHECK-NEXT: 0010: 8004ff04
// CHECK-NEXT: 0014: 00000000
// CHECK-NEXT: 0018: be8400ff
// CHECK-NEXT: 001c: 00000000
// CHECK-NEXT: 0020: 020002ff
// CHECK-NEXT: 0024: 00000000
// CHECK-NEXT: 0028: bf82fff5
// CHECK-NEXT: 002c: bf82fff4
