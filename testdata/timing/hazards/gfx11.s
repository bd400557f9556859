// The rules of gfx11.0 in wave32.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1100 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1100 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx1100 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx1100 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  scratch_store_b32 off, v0, off
  cure s_waitcnt_vscnt null, 0
  s_nop 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} dealloc-scratch needs {{.*}} put 's_waitcnt_vscnt null, 0'
  s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)

case
  v_cmpx_eq_u32 v0, v1
  cure v_mov_b32 v2, v2
  // CHECK: :[[@LINE+1]]:3: {{.*}} cmpx-permlane needs
  v_permlane16_b32 v3, v2, s0, s1

case
  v_cmpx_eq_u32 v0, v1
  v_nop
  cure v_mov_b32 v2, v2
  // STRICT: :[[@LINE+1]]:3: {{.*}} cmpx-permlane needs
  v_permlane16_b32 v3, v2, s0, s1

case
  v_mov_b32 v2, v1
  distance 15, v_mov_b32 v3, 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} ldsdir-valu needs 15
  lds_param_load v1, attr0.x wait_vdst:15

case
  v_mov_b32 v2, v1
  distance 2, v_mov_b32 v3, 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} ldsdir-valu needs 15
  lds_param_load v1, attr0.x wait_vdst:2

case
  v_rcp_f32 v2, v1
  cure s_waitcnt_depctr depctr_va_vdst(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} ldsdir-valu needs
  lds_param_load v1, attr0.x wait_vdst:15

case
  global_store_b32 v0, v1, s[4:5]
  cure s_waitcnt_depctr depctr_vm_vsrc(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} ldsdir-vmem needs
  lds_param_load v1, attr0.x wait_vdst:15

case
  ds_store_b32 v0, v1
  cure v_mov_b32 v3, 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} ldsdir-vmem needs
  lds_param_load v1, attr0.x wait_vdst:15

case
  v_rcp_f32 v1, v0
  distance 6, v_mov_b32 v3, 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} trans-use needs 6
  v_mul_f32 v2, v1, v0

case
  v_rcp_f32 v1, v0
  distance 2, v_sqrt_f32 v3, v0
  // CHECK: :[[@LINE+1]]:3: {{.*}} trans-use needs 6
  v_mul_f32 v2, v1, v0

case
  v_rcp_f32 v1, v0
  cure s_waitcnt_depctr depctr_va_vdst(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} trans-use needs
  v_mul_f32 v2, v1, v0

case
  v_rcp_f32 v1, v0
  cure ds_store_b32 v0, v0
  // CHECK: :[[@LINE+1]]:3: {{.*}} trans-use needs
  v_mul_f32 v2, v1, v0

case
  global_store_b32 v0, v1, s[4:5]
  cure s_nop 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} dealloc-nop needs
  s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)

case
  v_wmma_f32_16x16x16_f16 v[16:23], v[0:7], v[8:15], v[16:23]
  distance 1, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-chain needs 1
  v_wmma_f32_16x16x16_f16 v[24:31], v[16:23], v[8:15], v[24:31]

case
  v_wmma_f32_16x16x16_f16 v[16:23], v[0:7], v[8:15], v[16:23]
  v_wmma_f32_16x16x16_f16 v[16:23], v[0:7], v[8:15], v[16:23]
  s_endpgm
