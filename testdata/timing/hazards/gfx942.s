// The rules that begin with gfx942. The 16x16 product of f16 takes 4 passes, and that of f32 takes 8.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  global_store_dwordx3 v[4:5], v[0:2], off
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} wide-store needs 2
  v_mov_b32 v2, 0

case
  global_store_dwordx3 v[4:5], v[0:2], off
  distance 1
  // STRICT: :[[@LINE+1]]:3: {{.*}} wide-store needs 1
  ds_read_b32 v2, v8

case
  buffer_store_dwordx4 v[0:3], off, s[4:7], s8
  distance 2
  // STRICT: :[[@LINE+1]]:3: {{.*}} wide-store needs 2
  v_mov_b32 v2, 0

case
  v_rcp_f32 v1, v0
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} trans-forward needs 1
  v_mul_f32 v2, v1, v0

case
  v_rcp_f32 v1, v0
  v_sqrt_f32 v2, v1

case
  v_cvt_f16_f32 v1, v0 dst_sel:WORD_1
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} dst-select needs 1
  v_mov_b32 v2, v1

case
  v_fma_f16 v1, v0, v0, v0 op_sel:[0,0,0,1]
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} dst-select needs 1
  v_mov_b32 v2, v1

// The low half stays in its place, and a whole result does not depend on the old one.
case
  v_cvt_f16_f32 v1, v0 dst_sel:WORD_0
  distance 1
  // STRICT: :[[@LINE+1]]:3: {{.*}} dst-select needs 1
  v_cvt_f16_f32 v1, v2 dst_sel:WORD_1

case
  v_cvt_f16_f32 v1, v0 dst_sel:WORD_1
  distance 1
  // STRICT: :[[@LINE+1]]:3: {{.*}} dst-select needs 1
  v_mov_b32 v1, 0

case
  v_readfirstlane_b32 s4, v0
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-valu needs 2
  v_mov_b32 v1, s4

case
  v_add_co_u32 v1, vcc, v0, v0
  distance 2
  // STRICT: :[[@LINE+1]]:3: {{.*}} sgpr-valu needs 2
  v_addc_co_u32 v2, vcc, 0, v0, vcc

case
  v_cmpx_eq_u32 vcc, v0, v1
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} exec-lane needs 4
  v_readfirstlane_b32 s4, v2

case
  v_cmpx_eq_u32 vcc, v0, v1
  s_mov_b64 exec, -1
  distance 3
  // STRICT: :[[@LINE+1]]:3: {{.*}} exec-lane needs 4
  v_readfirstlane_b32 s4, v2

case
  v_mov_b32 v1, 0
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} vgpr-readlane needs 1
  v_readlane_b32 s4, v1, 0

case
  v_mfma_f32_4x4x4_16b_f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} same-c needs 2
  v_mfma_f32_4x4x4_16b_f16 v[4:7], v[0:1], v[2:3], v[4:7]

case
  v_mfma_f32_16x16x16_f16 v[4:7], v[0:1], v[2:3], v[4:7]
  v_mfma_f32_16x16x16_f16 v[4:7], v[0:1], v[2:3], v[4:7]

case
  v_mfma_f32_16x16x16_f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 5
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-c needs 5
  v_mfma_f32_16x16x16_f16 v[6:9], v[0:1], v[2:3], v[6:9]

case
  v_mfma_f32_16x16x16_f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 7
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-use needs 7
  v_mov_b32 v8, v7

case
  v_smfmac_f32_32x32x16_f16 v[16:31], v[0:1], v[2:5], v6
  distance 11
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-use needs 11
  v_mov_b32 v8, v31

case
  v_mfma_f32_16x16x4_f32 v[4:7], v0, v1, v[4:7]
  distance 8
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgemm-c needs 8
  v_mfma_f32_16x16x4_f32 v[6:9], v0, v1, v[6:9]

case
  v_mfma_f32_16x16x4_f32 v[4:7], v0, v1, v[4:7]
  distance 8
  // STRICT: :[[@LINE+1]]:3: {{.*}} sgemm-c needs 8
  v_mfma_f32_16x16x16_f16 v[6:9], v[0:1], v[2:3], v[6:9]

case
  v_mfma_f32_16x16x4_f32 v[4:7], v0, v1, v[4:7]
  distance 10
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgemm-use needs 10
  v_mov_b32 v8, v7

case
  v_mfma_f32_16x16x4_f32 v[4:7], v0, v1, v[4:7]
  distance 10
  // STRICT: :[[@LINE+1]]:3: {{.*}} sgemm-use needs 10
  ds_read_b32 v7, v0
  s_endpgm
