// The rules of gfx9, most of which gfx8 has too.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx900 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx900 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx900 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx900 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx906 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx906 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx906 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx906 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  v_readfirstlane_b32 s4, v0
  distance 5
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  buffer_load_dword v1, off, s[4:7], 0

case
  v_cmpx_eq_u32 vcc, v0, v2
  distance 5
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  buffer_load_dword v1, off, s[4:7], 0

// A masked access, after which exec is restored.
case
  v_cmpx_eq_u32 vcc, v0, v2
  distance 5
  // STRICT: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  buffer_load_dword v1, off, s[4:7], 0
  s_mov_b64 exec, -1

// The scalar ALU has written the register since.
case
  v_readfirstlane_b32 s4, v0
  s_and_b32 s4, s4, -4
  distance 4
  // STRICT: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  buffer_load_dword v1, off, s[4:7], 0

case
  v_readfirstlane_b32 s4, v0
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} lane-select needs 4
  v_readlane_b32 s5, v1, s4

case
  v_cmp_eq_u32 vcc, v0, v1
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} div-fmas needs 4
  v_div_fmas_f32 v2, v0, v1, v3

case
  s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s0
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} setreg-getreg needs 2
  s_getreg_b32 s1, hwreg(HW_REG_MODE)

case
  s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s0
  s_getreg_b32 s1, hwreg(HW_REG_STATUS)

case
  s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s0
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} setreg-setreg needs 2
  s_setreg_b32 hwreg(HW_REG_MODE, 4, 4), s1

case
  s_setreg_b32 hwreg(HW_REG_TRAPSTS), s0
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} setreg-rfe needs 1
  s_rfe_b64 s[2:3]

case
  s_setreg_b32 hwreg(HW_REG_MODE, 28, 1), s0
  distance 2
  // STRICT: :[[@LINE+1]]:3: {{.*}} setreg-vskip needs 2
  v_mov_b32 v0, 0

case
  s_setreg_b32 hwreg(HW_REG_MODE, 0, 28), s0
  v_mov_b32 v0, 0

case
  s_setvskip s0, 0
  distance 2
  // STRICT: :[[@LINE+1]]:3: {{.*}} vskip-getreg needs 2
  s_getreg_b32 s1, hwreg(HW_REG_MODE)

case
  v_cmp_eq_u32 vcc, v0, v1
  distance 5
  // STRICT: :[[@LINE+1]]:3: {{.*}} zero-flag-source needs 5
  v_mov_b32 v2, vccz

case
  v_cmpx_eq_u32 vcc, v0, v1
  distance 5
  // STRICT: :[[@LINE+1]]:3: {{.*}} zero-flag-source needs 5
  v_mov_b32 v2, execz

case
  v_cmp_eq_u32 vcc, v0, v1
  distance 1
  // STRICT: :[[@LINE+1]]:3: {{.*}} vcc-alias needs 1
  v_mov_b32 v2, vcc_lo

case
  v_cmp_eq_u32 vcc, v0, v1
  v_cndmask_b32 v2, v0, v1, vcc

case
  s_mov_b32 m0, 0
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} m0-message needs 1
  s_sendmsg sendmsg(MSG_INTERRUPT)

case
  s_mov_b32 m0, 0
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} m0-message needs 1
  ds_write_b32 v0, v1 gds

case
  s_mov_b32 m0, 0
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} m0-use needs 1
  s_movrels_b32 s1, s2

case
  s_mov_b32 m0, 0
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} m0-use needs 1
  global_load_dword v[0:1], off lds

case
  s_mov_b32 m0, 0
  distance 1
  // STRICT: :[[@LINE+1]]:3: {{.*}} m0-use needs 1
  buffer_load_dword off, s[4:7], 0 lds

case
  s_mov_b32 m0, 0
  ds_write_b32 v0, v1

case
  v_mov_b32 v1, 0
  distance 2
  // CHECK: :[[@LINE+1]]:3: {{.*}} dpp-vgpr needs 2
  v_add_f32 v2, v1, v3 row_shr:1

case
  v_mov_b32 v3, 0
  distance 2
  // STRICT: :[[@LINE+1]]:3: {{.*}} dpp-vgpr needs 2
  v_add_f32 v2, v1, v3 row_shr:1

case
  v_cmpx_eq_u32 vcc, v0, v1
  distance 5
  // CHECK: :[[@LINE+1]]:3: {{.*}} dpp-exec needs 5
  v_mov_b32 v2, v3 row_shr:1

case
  global_store_dwordx3 v[4:5], v[0:2], off
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} wide-store needs 1
  v_mov_b32 v2, 0

case
  global_store_dwordx2 v[4:5], v[0:1], off
  v_mov_b32 v1, 0

case
  buffer_store_dwordx4 v[0:3], off, s[4:7], s8
  v_mov_b32 v2, 0
  s_endpgm
