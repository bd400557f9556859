// A matrix instruction waits until the one before has left the pipe. A reader that only this time keeps far enough
// from a result is left to the strict check, and repair pads it.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx942 -Whazard-strict -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK,STRICT --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx942 --repair -c %s -o %t.o && gfxas check -Whazard-strict %t.o 2>&1 | count 0

// Its result needs 11 wait states, and it holds the pipe for 8.
.macro product name
.type \name, @function
\name:
  v_mfma_f32_32x32x8_f16 v[0:15], v[40:41], v[42:43], 0
.endm

.macro another
  v_mfma_f32_32x32x8_f16 v[16:31], v[40:41], v[42:43], 0
.endm

product just_enough
  another
  s_nop 2
// STRICT: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v0 {{.*}} put 's_nop 6' before it [hazard-strict]
  v_mov_b32 v50, v0
  s_endpgm

product one_short
  another
  s_nop 1
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v0 {{.*}} [hazard]
  v_mov_b32 v50, v0
  s_endpgm

// Padding that runs while the pipe is held does not count twice.
product padded_before_the_stall
  s_nop 2
  another
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v0 {{.*}} [hazard]
  v_mov_b32 v50, v0
  s_endpgm

// Both ways are as long, but only one stalls.
product on_one_path
  s_cbranch_vccz 1f
  another
  s_branch 2f
1:
  s_nop 1
2:
  s_nop 2
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v0 {{.*}} [hazard]
  v_mov_b32 v50, v0
  s_endpgm

// Double precision is not known to wait for that pipe.
product before_double_precision
  v_mfma_f64_4x4x4_4b_f64 v[16:17], v[40:41], v[42:43], 0
  s_nop 2
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v0 {{.*}} [hazard]
  v_mov_b32 v50, v0
  s_endpgm
