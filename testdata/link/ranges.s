// A constant from another input fills any absolute field that is wide enough; a branch must reach its target.
// REFERENCE: none, since ld.lld knows no R_AMDGPU_ABS32_LO and cuts R_AMDGPU_ABS32 short
// RUN: split-file --leading-lines %s %t
// RUN: gfxas -mcpu=gfx900 %t/halves.s %t/wide.s -o %t/out
// RUN: elfdump --words=.text %t/out | FileCheck %s --check-prefix=HALVES
// RUN: not gfxas -mcpu=gfx900 %t/bad.s %t/wide.s -o %t/out 2>&1 | FileCheck %s --implicit-check-not=error:

//--- halves.s
// HALVES: 0004: 33445566
  s_mov_b32 s0, wide@abs32@lo
// HALVES: 000c: 00001122
  s_mov_b32 s1, wide@abs32@hi

//--- bad.s
// CHECK: bad.s:[[@LINE+1]]:{{.*}} error: the branch to 'far' spans 32769 words, outside -32768 to 32767
  s_branch far
// CHECK: bad.s:[[@LINE+1]]:{{.*}} error: R_AMDGPU_ABS32 against 'wide' has the value {{[0-9]+}}, which needs more than 32 bits
  .long wide
.section .text.far, "ax"
.globl far
.hidden far
.fill 32768, 4, 0
far: s_endpgm

//--- wide.s
.globl wide
.hidden wide
.set wide, 0x112233445566
