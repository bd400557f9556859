// The rules of gfx6.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx600 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx600 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx600 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx600 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  v_readfirstlane_b32 s4, v0
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-smem needs 4
  s_load_dword s8, s[4:5], 0

case
  s_mov_b32 s7, 0
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} descriptor-smem needs 4
  s_buffer_load_dword s8, s[4:7], 0

case
  s_mov_b32 s9, 0
  distance 4
  // STRICT: :[[@LINE+1]]:3: {{.*}} descriptor-smem needs 4
  s_buffer_load_dword s8, s[4:7], s9

case
  v_interp_p1_f32 v1, v0, attr0.x
  distance 1
  // STRICT: :[[@LINE+1]]:3: {{.*}} interp-readlane needs 1
  v_readfirstlane_b32 s4, v1

case
  s_load_dword s8, s[4:5], 0
  s_waitcnt lgkmcnt(0)
  cure s_mov_b64 vcc, vcc
  // STRICT: :[[@LINE+1]]:3: {{.*}} smem-vccz needs
  s_cbranch_vccz 1f
1:

case
  s_load_dword s8, s[4:5], 0
  cure s_waitcnt lgkmcnt(0)
  s_mov_b64 vcc, vcc
  // STRICT: :[[@LINE+1]]:3: {{.*}} smem-vccz needs
  s_cbranch_vccz 1f
1:

case
  s_mov_b32 vcc_lo, 0
  cure s_mov_b64 vcc, vcc
  // CHECK: :[[@LINE+1]]:3: {{.*}} partial-vccz needs
  s_cbranch_vccnz 1f
1:

case
  v_readfirstlane_b32 s4, v0
  distance 5
  // STRICT: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  buffer_load_dword v1, off, s[4:7], 0

case
  s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s0
  distance 2
  // STRICT: :[[@LINE+1]]:3: {{.*}} setreg-setreg needs 2
  s_setreg_b32 hwreg(HW_REG_MODE, 4, 4), s1

case
  s_mov_b32 m0, 0
  distance 1
  // STRICT: :[[@LINE+1]]:3: {{.*}} m0-message needs 1
  s_sendmsg sendmsg(MSG_INTERRUPT)

// Wide stores are safe here.
case
  buffer_store_dwordx4 v[0:3], off, s[4:7], 0
  v_mov_b32 v2, 0
  s_endpgm
