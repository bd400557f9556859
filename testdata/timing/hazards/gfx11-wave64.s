// The rules of gfx11 that hold only in wave64.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1100 -mwavefrontsize64 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1100 -mwavefrontsize64 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx1100 -mwavefrontsize64 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx1100 -mwavefrontsize64 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  v_mov_b32 v1, 0
  s_mov_b64 exec, -1
  v_mov_b32 v2, 0
  distance 5, v_mov_b32 v9, 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} partial-forward needs 5
  v_add_f32 v3, v1, v2

case
  v_mov_b32 v1, 0
  s_mov_b64 exec, -1
  distance 3, v_mov_b32 v9, 0
  v_mov_b32 v2, 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} partial-forward needs 5
  v_add_f32 v3, v1, v2

case
  v_mov_b32 v1, 0
  s_mov_b64 exec, -1
  v_mov_b32 v2, 0
  cure s_waitcnt_depctr depctr_va_vdst(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} partial-forward needs
  v_add_f32 v3, v1, v2

case
  v_mov_b32 v1, 0
  s_mov_b64 exec, -1
  v_mov_b32 v2, 0
  v_add_f32 v3, v2, v2

case
  v_cndmask_b32 v1, v2, v3, s[4:5]
  s_mov_b64 s[4:5], 0
  cure s_waitcnt_depctr depctr_sa_sdst(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} mask-rewrite needs
  s_mov_b32 s6, s4

// A vector instruction that does not read a literal or an SGPR leaves the mask where it is.
case
  v_cndmask_b32 v1, v2, v3, s[4:5]
  v_mov_b32 v9, v8
  s_mov_b64 s[4:5], 0
  cure s_waitcnt_depctr depctr_sa_sdst(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} mask-rewrite needs
  s_mov_b32 s6, s4

case
  v_cndmask_b32 v1, v2, v3, s[4:5]
  v_mov_b32 v9, 0x1234
  s_mov_b64 s[4:5], 0
  cure s_waitcnt_depctr depctr_sa_sdst(0)
  // STRICT: :[[@LINE+1]]:3: {{.*}} mask-rewrite needs
  s_mov_b32 s6, s4

case
  v_cndmask_b32 v1, v2, v3, s[4:5]
  v_cmp_eq_u32 s[4:5], v8, v9
  cure s_waitcnt_depctr depctr_va_sdst(0)
  // STRICT: :[[@LINE+1]]:3: {{.*}} mask-rewrite needs
  s_mov_b32 s6, s4
  s_endpgm
