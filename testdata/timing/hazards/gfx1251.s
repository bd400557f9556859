// WMMA is slower on gfx1251, and so in generic code, than on gfx1250.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1251 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1251 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx1251 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx1251 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx12-5-generic -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1250 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | count 0

.include "limit.inc"

case
  v_wmma_f32_16x16x32_f16 v[16:23], v[0:7], v[8:15], v[16:23]
  distance 8, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 8
  v_mov_b32 v30, v16

case
  v_wmma_f32_16x16x32_f16 v[16:23], v[0:7], v[8:15], v[16:23]
  distance 8, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 8
  v_rcp_f32 v8, v30

case
  v_swmmac_f32_16x16x64_f16 v[24:31], v[0:7], v[8:23], v32
  distance 8, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 8
  v_mov_b32 v32, 0

case
  v_wmma_i32_16x16x64_iu8 v[16:23], v[0:7], v[8:15], v[16:23]
  distance 16, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 16
  v_mov_b32 v30, v16

case
  v_wmma_f32_16x16x128_f8f6f4 v[40:47], v[0:15], v[16:31], v[40:47]
  distance 16, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 16
  v_mov_b32 v0, 0

case
  v_wmma_f32_16x16x128_f8f6f4 v[40:47], v[0:7], v[16:23], v[40:47] matrix_a_fmt:MATRIX_FMT_FP4 matrix_b_fmt:MATRIX_FMT_FP4
  distance 8, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 8
  v_mov_b32 v0, 0

case
  v_wmma_f32_16x16x128_fp8_fp8 v[40:47], v[0:15], v[16:31], v[40:47]
  distance 16, v_nop
  // STRICT: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 16
  v_mov_b32 v50, v40

case
  v_wmma_f32_16x16x32_f16 v[24:31], v[0:7], v[8:15], v[16:23]
  distance 8, v_nop
  // STRICT: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 8
  v_mov_b32 v16, 0

case
  v_wmma_f32_16x16x32_f16 v[16:23], v[0:7], v[8:15], v[16:23]
  distance 9, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-wmma needs 9
  v_wmma_f32_16x16x32_f16 v[24:31], v[16:23], v[8:15], v[24:31]

case
  v_wmma_i32_16x16x64_iu8 v[16:23], v[0:7], v[8:15], v[16:23]
  distance 17, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-wmma needs 17
  v_wmma_f32_16x16x32_f16 v[24:31], v[16:23], v[8:15], v[24:31]
  s_endpgm
