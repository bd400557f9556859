// RUN: gfxas -mcpu=gfx1030 -c %s -o %t.o
// RUN: elfdump --relocations --words=.text --words=.data %t.o | FileCheck %s --match-full-lines

.globl outside
back:
  s_add_u32 s0, s0, outside@rel32@lo+4
  s_mov_b32 s1, outside@abs32@hi
  s_mov_b32 s2, outside
  s_mov_b32 s3, ahead
  s_mov_b32 s4, ahead - back
  s_cbranch_scc0 back
  s_cbranch_scc1 1f
1:
  v_mov_b32 v[2 * 6], s9
ahead:
.data
.long .amdgcn.next_free_vgpr, .amdgcn.next_free_sgpr

// CHECK: relocation .rela.text 0x4 REL32_LO outside+4
// CHECK-NEXT: relocation .rela.text 0xc ABS32_HI outside+0
// CHECK-NEXT: relocation .rela.text 0x14 REL32 outside+0
// CHECK-NEXT: words .text
// CHECK-NEXT: 0000: 8000ff00
// CHECK-NEXT: 0004: 00000000
// CHECK-NEXT: 0008: be8103ff
// CHECK-NEXT: 000c: 00000000
// CHECK-NEXT: 0010: be8203ff
// CHECK-NEXT: 0014: 00000000
// CHECK-NEXT: 0018: be8303ff
// CHECK-NEXT: 001c: 00000018
// CHECK-NEXT: 0020: be8403ff
// CHECK-NEXT: 0024: 00000034
// CHECK-NEXT: 0028: bf84fff5
// CHECK-NEXT: 002c: bf850000
// CHECK-NEXT: 0030: 7e180209
// CHECK-NEXT: words .data
// CHECK-NEXT: 0000: 0000000d
// CHECK-NEXT: 0004: 0000000a
