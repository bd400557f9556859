// On gfx1250 an access may be replayed, and reads its sources again, until xcnt falls.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx1250 -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "function.inc"

function address
  global_load_b32 v1, v0, s[0:1]
  global_load_b32 v2, v3, s[0:1]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_wait_xcnt 1'
  v_mov_b32 v0, 0

function lanes
  global_store_b32 v0, v1, s[0:1]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_wait_xcnt 0'
  s_mov_b32 exec_lo, -1

function finished
  global_store_b32 v0, v1, s[0:1]
  global_load_b32 v2, v3, s[0:1]
  s_wait_loadcnt 0
  v_mov_b32 v0, 0

function by_another_access
  global_store_b32 v0, v1, s[0:1]
  global_load_b32 v1, v3, s[0:1]

function alternation
  s_load_b32 s4, s[2:3], 0
  global_store_b32 v0, v1, s[0:1]
  s_mov_b32 s2, 0

function banks
  s_set_vgpr_msb 0x40
  ds_load_b32 v1, v0
  s_set_vgpr_msb 0
  v_mov_b32 v2, v1
  s_set_vgpr_msb 1
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v257,
  v_mov_b32 v2, v1
  s_endpgm

// A kernel starts in the mode where the hardware waits by itself.
.gfxas_kernel k(float* p)
  global_store_b32 v0, v0, s[0:1]
  v_mov_b32 v0, 0
  s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
  global_store_b32 v0, v0, s[0:1]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_wait_xcnt 0'
  v_mov_b32 v0, 0
  s_endpgm
.end_gfxas_kernel
