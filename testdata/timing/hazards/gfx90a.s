// The rules of the matrix cores of gfx90a. The 16x16 products take 8 passes.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx90a -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx90a -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx90a -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx90a -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  v_mov_b32 v1, 0
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} valu-mfma needs 2
  v_mfma_f32_16x16x16f16 v[4:7], v[0:1], v[2:3], v[4:7]

case
  v_cmpx_eq_u32 vcc, v8, v9
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} exec-mfma needs 4
  v_mfma_f32_16x16x16f16 v[4:7], v[0:1], v[2:3], v[4:7]

case
  v_mfma_f32_16x16x16f16 v[4:7], v[0:1], v[2:3], v[4:7]
  v_mfma_f32_16x16x16f16 v[4:7], v[0:1], v[2:3], v[4:7]

case
  v_mfma_f32_16x16x16f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 8
  // STRICT: :[[@LINE+1]]:3: {{.*}} same-c needs 8
  v_mfma_f32_4x4x4f16 v[4:7], v[0:1], v[2:3], v[4:7]

case
  v_mfma_f32_16x16x16f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 8
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-c needs 8
  v_mfma_f32_16x16x16f16 v[6:9], v[0:1], v[2:3], v[6:9]

case
  v_mfma_f32_16x16x16f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 9
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-c needs 9
  v_mfma_f64_4x4x4f64 v[4:5], v[0:1], v[2:3], v[4:5]

case
  v_mfma_f32_16x16x16f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 11
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-use needs 11
  v_mov_b32 v8, v7

case
  v_mfma_f32_16x16x16f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 11
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-use needs 11
  ds_write_b32 v0, v7

case
  v_mfma_f32_16x16x16f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 11
  // STRICT: :[[@LINE+1]]:3: {{.*}} xdl-use needs 11
  ds_read_b32 v7, v0

case
  v_mfma_f32_16x16x16f16 v[8:11], v[0:1], v[2:3], v[4:7]
  distance 7
  // CHECK: :[[@LINE+1]]:3: {{.*}} c-overwrite needs 7
  v_mov_b32 v4, 0

case
  v_mfma_f32_16x16x16f16 v[8:11], v[0:1], v[2:3], v[4:7]
  distance 7
  // STRICT: :[[@LINE+1]]:3: {{.*}} c-overwrite needs 7
  ds_read_b32 v4, v0

case
  v_mfma_f64_4x4x4f64 v[4:5], v[0:1], v[2:3], v[4:5]
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} dgemm-same-c needs 4
  v_mfma_f64_4x4x4f64 v[4:5], v[0:1], v[2:3], v[4:5]

case
  v_mfma_f64_16x16x4f64 v[8:15], v[0:1], v[2:3], v[8:15]
  v_mfma_f64_16x16x4f64 v[8:15], v[0:1], v[2:3], v[8:15]

case
  v_mfma_f64_16x16x4f64 v[8:15], v[0:1], v[2:3], v[8:15]
  distance 9
  // CHECK: :[[@LINE+1]]:3: {{.*}} dgemm-c needs 9
  v_mfma_f64_4x4x4f64 v[4:5], v[0:1], v[2:3], v[8:9]

case
  v_mfma_f64_4x4x4f64 v[4:5], v[0:1], v[2:3], v[4:5]
  distance 6
  // CHECK: :[[@LINE+1]]:3: {{.*}} dgemm-read needs 6
  v_mov_b32 v20, v4

case
  v_mfma_f64_16x16x4f64 v[8:15], v[0:1], v[2:3], v[8:15]
  distance 11
  // CHECK: :[[@LINE+1]]:3: {{.*}} dgemm-read needs 11
  v_mov_b32 v20, v8

case
  v_mfma_f64_16x16x4f64 v[8:15], v[0:1], v[2:3], v[8:15]
  distance 11
  // CHECK: :[[@LINE+1]]:3: {{.*}} dgemm-write needs 11
  v_mov_b32 v8, 0

case
  v_mfma_f64_4x4x4f64 v[4:5], v[0:1], v[2:3], v[4:5]
  distance 6
  // STRICT: :[[@LINE+1]]:3: {{.*}} dgemm-write needs 6
  ds_read_b32 v4, v0

case
  v_mfma_f64_4x4x4f64 v[4:5], v[0:1], v[2:3], v[4:5]
  distance 9
  // CHECK: :[[@LINE+1]]:3: {{.*}} dgemm-memory needs 9
  ds_write_b32 v0, v4

case
  v_mfma_f64_16x16x4f64 v[8:15], v[0:1], v[2:3], v[8:15]
  distance 18
  // CHECK: :[[@LINE+1]]:3: {{.*}} dgemm-memory needs 18
  ds_write_b32 v0, v8

case
  v_mfma_f64_4x4x4f64 v[4:5], v[0:1], v[2:3], v[4:5]
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} dgemm-fma needs 2
  v_fma_f64 v[20:21], v[22:23], v[22:23], 1.0

case
  v_mov_b32 v20, 0
  v_mfma_f64_4x4x4f64 v[4:5], v[0:1], v[2:3], v[4:5]
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} dgemm-between needs 2
  ds_write_b32 v0, v20

case
  v_dot4_i32_i8 v4, v0, v1, v4
  distance 3
  // CHECK: :[[@LINE+1]]:3: {{.*}} dot-use needs 3
  v_mov_b32 v5, v4

case
  v_dot4_i32_i8 v4, v0, v1, v4
  distance 3
  // CHECK: :[[@LINE+1]]:3: {{.*}} dot-use needs 3
  v_dot4_i32_i8 v5, v4, v1, v5

case
  v_dot4_i32_i8 v4, v0, v1, v4
  distance 3
  // STRICT: :[[@LINE+1]]:3: {{.*}} dot-use needs 3
  v_mfma_f32_16x16x16f16 v[4:7], v[0:1], v[2:3], v[4:7]

case
  v_dot4_i32_i8 v4, v0, v1, v4
  v_dot4_i32_i8 v4, v2, v3, v4
  s_endpgm
