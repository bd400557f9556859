// The rules of gfx10.1. Each way to cure one is a case.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1010 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1010 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,STRICT
// RUN: gfxas check -mcpu=gfx1010 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx1010 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  global_load_dword v1, v0, s[4:5]
  cure s_waitcnt_depctr depctr_vm_vsrc(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} vmem-sgpr-overwrite needs
  s_mov_b32 s4, 0

case
  global_load_dword v1, v0, s[4:5]
  cure v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} vmem-sgpr-overwrite needs
  s_mov_b32 s4, 0

case
  global_load_dword v1, v0, s[4:5]
  cure s_waitcnt 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} vmem-sgpr-overwrite needs
  s_load_dword s5, s[0:1], 0

case
  global_load_dword v1, v0, s[4:5]
  s_waitcnt vmcnt(0)
  cure v_nop
  // STRICT: :[[@LINE+1]]:3: {{.*}} vmem-sgpr-overwrite needs
  s_mov_b32 s4, 0

case
  s_load_dword s8, s[4:5], 0
  cure s_mov_b32 null, 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} smem-sgpr-overwrite needs
  v_readfirstlane_b32 s4, v0

case
  s_load_dword s8, s[4:5], 0
  cure s_waitcnt lgkmcnt(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} smem-sgpr-overwrite needs
  v_readfirstlane_b32 s4, v0

case
  s_mov_b32 s4, exec_lo
  cure s_waitcnt_depctr depctr_sa_sdst(0)
  // CHECK: :[[@LINE+1]]:3: {{.*}} exec-overwrite needs
  v_cmpx_eq_u32 v0, v1

case
  s_mov_b32 s4, exec_lo
  cure v_cmp_eq_u32 s5, v0, v1
  // CHECK: :[[@LINE+1]]:3: {{.*}} exec-overwrite needs
  v_cmpx_eq_u32 v0, v1

case
  ds_write_b32 v0, v1
  s_branch 1f
1:
  cure s_waitcnt_vscnt null, 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} lds-branch-vmem needs
  global_load_dword v1, v0, s[4:5]

case
  global_load_dword v1, v0, s[4:5]
  s_cbranch_scc0 1f
1:
  cure s_waitcnt_vscnt null, 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} lds-branch-vmem needs
  ds_write_b32 v0, v2

case
  ds_write_b32 v0, v1
  global_load_dword v1, v0, s[4:5]

case
  image_sample_d v[0:3], [v10, v12, v14, v16, v18, v20], s[8:15], s[16:19] dmask:0xf dim:SQ_RSRC_IMG_2D
  distance 1
  // CHECK: :[[@LINE+1]]:3: {{.*}} nsa-buffer needs 1
  buffer_load_dword v5, off, s[4:7], 0 offset:2

case
  image_sample_d v[0:3], [v10, v12, v14, v16, v18, v20], s[8:15], s[16:19] dmask:0xf dim:SQ_RSRC_IMG_2D
  buffer_load_dword v5, off, s[4:7], 0 offset:8

case
  v_writelane_b32 v30, s0, 0
  distance 1
  // STRICT: :[[@LINE+1]]:3: {{.*}} writelane-nsa needs 1
  image_sample_d v[0:3], [v10, v12, v14, v16, v18, v20], s[8:15], s[16:19] dmask:0xf dim:SQ_RSRC_IMG_2D

case
  s_mov_b32 exec_lo, -1
  distance 1
  // STRICT: :[[@LINE+1]]:3: {{.*}} exec-nsa needs 1
  image_sample_d v[0:3], [v10, v12, v14, v16, v18, v20], s[8:15], s[16:19] dmask:0xf dim:SQ_RSRC_IMG_2D

case
  global_atomic_fmax v0, v1, s[4:5]
  distance 3
  // CHECK: :[[@LINE+1]]:3: {{.*}} atomic-denorm needs 3
  s_denorm_mode 0

case
  global_atomic_fmax v0, v1, s[4:5]
  cure v_nop
  // CHECK: :[[@LINE+1]]:3: {{.*}} atomic-denorm needs
  s_denorm_mode 0

case
  v_cmpx_eq_u32 v0, v1
  v_nop
  cure v_mov_b32 v2, v2
  // CHECK: :[[@LINE+1]]:3: {{.*}} cmpx-permlane needs
  v_permlane16_b32 v3, v2, s0, s1
  s_endpgm
