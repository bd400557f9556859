// The rules and figures that gfx950 adds.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx950 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx950 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx950 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  v_cmpx_eq_u32 vcc, v0, v1
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} exec-swap needs 4
  v_permlane32_swap_b32 v2, v3

case
  v_mov_b32 v3, 0
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} vgpr-swap needs 2
  v_permlane16_swap_b32 v2, v3

case
  buffer_store_dwordx4 v[0:3], off, s[4:7], s8
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} wide-store needs 2
  v_mov_b32 v2, 0

case
  v_cvt_scalef32_pk_fp4_f32 v1, v2, v3, v4 op_sel:[0,0,1,0]
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} dst-select needs 1
  v_mov_b32 v5, v1

case
  v_mfma_f32_16x16x16_f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 6
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-c needs 6
  v_mfma_f32_16x16x16_f16 v[6:9], v[0:1], v[2:3], v[6:9]

case
  v_mfma_f32_16x16x16_f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 8
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-use needs 8
  v_mov_b32 v8, v7

case
  v_mfma_f32_4x4x4_16b_f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 5
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-use needs 5
  v_mov_b32 v8, v7

// Factors of eight bits take twice the passes of those of four.
case
  v_mfma_f32_16x16x128_f8f6f4 v[20:23], v[0:7], v[8:15], v[20:23]
  distance 12
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-use needs 12
  v_mov_b32 v24, v20

case
  v_mfma_f32_16x16x128_f8f6f4 v[20:23], v[0:3], v[8:11], v[20:23] cbsz:4 blgp:4
  distance 8
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-use needs 8
  v_mov_b32 v24, v20

case
  v_mfma_f64_16x16x4_f64 v[8:15], v[0:1], v[2:3], v[8:15]
  distance 17
  // CHECK: :[[@LINE+1]]:3: {{.*}} dgemm-c needs 17
  v_mfma_f64_4x4x4_4b_f64 v[4:5], v[0:1], v[2:3], v[8:9]

case
  v_mfma_f64_16x16x4_f64 v[8:15], v[0:1], v[2:3], v[8:15]
  distance 19
  // CHECK: :[[@LINE+1]]:3: {{.*}} dgemm-read needs 19
  v_mov_b32 v20, v8
  s_endpgm
