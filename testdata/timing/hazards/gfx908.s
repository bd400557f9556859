// The rules of the matrix cores of gfx908. The 32x32 product takes 16 passes.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx908 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx908 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx908 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  v_mov_b32 v1, 0
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} valu-mfma needs 2
  v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]

case
  v_mov_b32 v1, 0
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} valu-mfma needs 2
  v_accvgpr_write_b32 a0, v1

case
  v_cmpx_eq_u32 vcc, v8, v9
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} exec-mfma needs 4
  v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]

case
  v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
  v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]

case
  v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} acc-overlap needs 2
  v_mfma_f32_4x4x4f16 a[16:19], v[0:1], v[2:3], a[0:3]

case
  v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} acc-overlap needs 4
  v_mfma_f32_4x4x4f16 a[16:19], a[0:1], v[2:3], a[16:19]

case
  v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
  distance 18
  // CHECK: :[[@LINE+1]]:3: {{.*}} acc-read needs 18
  v_accvgpr_read_b32 v4, a15

case
  v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[2:3], a[0:3]
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} acc-read needs 4
  v_accvgpr_read_b32 v4, a3

case
  v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
  distance 15
  // CHECK: :[[@LINE+1]]:3: {{.*}} acc-write needs 15
  v_accvgpr_write_b32 a3, 0

case
  v_mfma_f32_32x32x8f16 a[16:31], v[0:1], v[2:3], a[0:15]
  distance 13
  // CHECK: :[[@LINE+1]]:3: {{.*}} acc-c-overwrite needs 13
  v_accvgpr_write_b32 a3, 0

case
  v_accvgpr_write_b32 a3, 0
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} acc-write-use needs 1
  v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]

case
  v_accvgpr_write_b32 a3, 0
  distance 3
  // CHECK: :[[@LINE+1]]:3: {{.*}} acc-write-use needs 3
  v_accvgpr_read_b32 v4, a3

case
  v_accvgpr_read_b32 v4, a3
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} acc-read-memory needs 2
  ds_write_b32 v0, v4

case
  v_mov_b32 v4, 0
  v_accvgpr_read_b32 v5, a3
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} acc-between needs 2
  ds_write_b32 v0, v4
  s_endpgm
