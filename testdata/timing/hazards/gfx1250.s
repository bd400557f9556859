// The rules of gfx12.5.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1250 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1250 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx1250 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx1250 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  v_rcp_f32 v1, v0
  s_nop 0
  distance 1, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} trans-coexec needs 1
  v_mul_f32 v2, v1, v3

case
  v_rcp_f32 v1, v0
  distance 1, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} trans-coexec needs 1
  v_mov_b32 v0, 0

case
  v_wmma_f32_16x16x32_f16 v[16:23], v[0:7], v[8:15], v[16:23]
  distance 4, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 4
  v_mov_b32 v30, v16

case
  v_wmma_f32_16x16x32_f16 v[16:23], v[0:7], v[8:15], v[16:23]
  distance 4, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 4
  v_mov_b32 v8, 0

case
  v_wmma_i32_16x16x64_iu8 v[16:23], v[0:7], v[8:15], v[16:23]
  distance 8, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 8
  v_mov_b32 v30, v16

case
  v_swmmac_f32_16x16x64_f16 v[24:31], v[0:7], v[8:23], v32
  distance 2, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 2
  v_mov_b32 v40, v24

case
  v_wmma_f32_16x16x32_f16 v[24:31], v[0:7], v[8:15], v[16:23]
  distance 4, v_nop
  // STRICT: :[[@LINE+1]]:3: {{.*}} wmma-valu needs 4
  v_mov_b32 v16, 0

case
  v_wmma_f32_16x16x32_f16 v[16:23], v[0:7], v[8:15], v[16:23]
  distance 5, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} wmma-wmma needs 5
  v_wmma_f32_16x16x32_f16 v[24:31], v[16:23], v[8:15], v[24:31]

case
  v_wmma_f32_16x16x32_f16 v[16:23], v[0:7], v[8:15], v[16:23]
  v_wmma_f32_16x16x32_f16 v[16:23], v[0:7], v[8:15], v[16:23]

case
  s_mov_b32 s102, 0
  distance 10, s_mov_b32 s4, 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} scratch-base needs 10
  s_mov_b32 s5, src_flat_scratch_base_lo

case
  s_mov_b32 s103, 0
  cure s_wait_alu depctr_sa_sdst(0) depctr_va_sdst(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} scratch-base needs
  s_getreg_b32 s5, hwreg(21)

case
  s_mov_b32 s103, 0
  s_getreg_b32 s5, hwreg(HW_REG_WAVE_MODE)

case
  v_mov_b32 v0, 0
  cure s_wait_alu 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} getreg-idle needs
  s_getreg_b32 s5, hwreg(HW_REG_WAVE_STATUS)

case
  v_mov_b32 v0, 0
  distance 2, v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} setreg-mode needs 2
  s_setreg_b32 hwreg(HW_REG_WAVE_MODE, 0, 1), s0

case
  v_mov_b32 v0, 0
  distance 2, v_nop
  // STRICT: :[[@LINE+1]]:3: {{.*}} setreg-mode needs 2
  s_setreg_b32 hwreg(HW_REG_WAVE_MODE, 4, 4), s0

case
  s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 0, 4), 0
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} setreg-msb needs 1
  s_set_vgpr_msb 0x40

case
  s_setreg_b32 hwreg(HW_REG_WAVE_MODE, 0, 4), s0
  distance 1
  // STRICT: :[[@LINE+1]]:3: {{.*}} setreg-msb needs 1
  s_set_vgpr_msb 0x40

case
  s_setreg_imm32_b32 hwreg(26, 0, 2), 0
  s_set_vgpr_msb 0x40

case
  tensor_load_to_lds s[0:3], s[4:11]
  s_wait_tensorcnt 10 + SHORT
  // CHECK: :[[@LINE+1]]:3: {{.*}} tensor-depth needs {{.*}} put 's_wait_tensorcnt 10'
  tensor_store_from_lds s[0:3], s[4:11]
  s_wait_idle
  tensor_load_to_lds s[0:3], s[4:11]

// A copy in a loop comes after itself.
case
1:
  cure s_wait_tensorcnt 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} tensor-depth needs
  tensor_load_to_lds s[0:3], s[4:11]
  s_cbranch_scc1 1b

case
  scratch_store_b32 off, v0, off
  cure s_wait_storecnt 0
  s_nop 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} dealloc-scratch needs {{.*}} put 's_wait_storecnt 0'
  s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)

case
  flat_store_b32 v[0:1], v2
  cure s_wait_storecnt_dscnt 0
  s_nop 0
  // STRICT: :[[@LINE+1]]:3: {{.*}} dealloc-scratch needs
  s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)

case
  global_store_b32 v[0:1], v2, off
  s_nop 0
  s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)

case
  v_mov_b32 v0, 0
  cure s_wait_alu depctr_vm_vsrc(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} async-arrive needs
  ds_atomic_async_barrier_arrive_b64 v0
  s_wait_alu depctr_vm_vsrc(0)

case
  ds_atomic_async_barrier_arrive_b64 v0
  cure s_wait_alu depctr_vm_vsrc(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} async-arrive needs
  v_mov_b32 v1, 0

case
  v_mov_b32 v0, 0
  cure s_nop 0
  // STRICT: :[[@LINE+1]]:3: {{.*}} dealloc-nop needs
  s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
  s_endpgm
