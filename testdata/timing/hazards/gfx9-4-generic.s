// Generic code runs on gfx950 too, so it needs that processor's distances.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx9-4-generic -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx9-4-generic -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx9-4-generic -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx9-4-generic -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  buffer_store_dwordx4 v[0:3], off, s[4:7], s8
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} wide-store needs 2
  v_mov_b32 v2, 0

case
  v_mfma_f32_16x16x16_f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 6
  // STRICT: :[[@LINE+1]]:3: {{.*}} xdl-c needs 6
  v_mfma_f32_16x16x16_f16 v[6:9], v[0:1], v[2:3], v[6:9]

case
  v_mfma_f32_16x16x16_f16 v[4:7], v[0:1], v[2:3], v[4:7]
  distance 8
  // STRICT: :[[@LINE+1]]:3: {{.*}} xdl-use needs 8
  v_mov_b32 v8, v7

case
  v_mfma_f64_16x16x4_f64 v[8:15], v[0:1], v[2:3], v[8:15]
  distance 17
  // STRICT: :[[@LINE+1]]:3: {{.*}} dgemm-c needs 17
  v_mfma_f64_4x4x4_4b_f64 v[4:5], v[0:1], v[2:3], v[8:9]

case
  v_mfma_f64_16x16x4_f64 v[8:15], v[0:1], v[2:3], v[8:15]
  distance 19
  // STRICT: :[[@LINE+1]]:3: {{.*}} dgemm-read needs 19
  v_mov_b32 v20, v8
  s_endpgm
