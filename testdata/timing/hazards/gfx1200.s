// The rules of gfx12.0.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1200 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1200 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx1200 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx1200 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  v_mov_b32 v0, s5
  s_mov_b32 s4, 0
  cure s_wait_alu depctr_sa_sdst(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-reread-salu needs
  v_mov_b32 v1, s4

case
  v_mov_b32 v0, s4
  s_mov_b32 s4, 0
  cure s_load_b32 s8, s[0:1], 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-reread-salu needs
  s_mov_b32 s6, s4

case
  v_mov_b32 v0, s4
  s_mov_b32 s4, 0
  .rept 10
  s_mov_b32 s9, 0
  .endr
  cure s_wait_alu depctr_sa_sdst(0)
  // STRICT: :[[@LINE+1]]:3: {{.*}} sgpr-reread-salu needs
  s_mov_b32 s6, s4

case
  v_mov_b32 v0, s4
  s_mov_b32 s4, 0
  .rept 9
  s_mov_b32 s9, 0
  .endr
  cure s_wait_alu depctr_sa_sdst(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-reread-salu needs
  s_mov_b32 s6, s4

case
  v_mov_b32 v0, s6
  s_mov_b32 s4, 0
  v_mov_b32 v1, s4

case
  v_mov_b32 v0, s30
  s_call_b64 s[30:31], 1f
  s_endpgm
1:
  s_setpc_b64 s[30:31]

case
  v_mov_b32 v0, s4
  v_readfirstlane_b32 s4, v1
  cure s_wait_alu depctr_va_sdst(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-reread-valu needs
  v_mov_b32 v2, s4

case
  v_mov_b32 v0, vcc_lo
  v_cmp_eq_u32 vcc_lo, v0, v1
  cure s_wait_alu depctr_va_vcc(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-reread-valu needs
  v_cndmask_b32 v2, v0, v1, vcc_lo
  s_endpgm
