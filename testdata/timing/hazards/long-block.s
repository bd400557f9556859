// Far from the end of a block, an instruction is followed only if one soon after it could be at risk. The limits are the same there.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 2>&1 | count 0

.include "limit.inc"

.macro others count
  .rept \count
    v_mov_b32 v9, 0
  .endr
.endm

case
  v_readfirstlane_b32 s4, v0
  others 5-SHORT
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  global_load_dword v1, v0, s[4:5]
  others 8

case
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], v[0:3]
  others 7-SHORT
  // CHECK: :[[@LINE+1]]:3: {{.*}} xdl-use needs 7
  v_mov_b32 v8, v0
  others 8
