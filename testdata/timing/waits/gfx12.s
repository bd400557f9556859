// gfx12 has a counter for each kind, and a mode in which the program also waits for register accesses.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx1200 -Wno-hazard -Wno-barrier -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "function.inc"

function split
  global_load_b32 v1, v0, s[0:1]
  global_store_b32 v0, v0, s[0:1]
  ds_load_b32 v2, v0
  ds_load_b32 v3, v0
  s_load_b32 s4, s[0:1], 0
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_wait_loadcnt_dscnt 0x1' and 's_wait_kmcnt 0'
  v_add3_u32 v1, v1, v2, s4

function sample
  image_sample v1, v0, s[0:7], s[8:11] dmask:1 dim:SQ_RSRC_IMG_1D
  s_wait_loadcnt 0
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_wait_samplecnt 0'
  v_mov_b32 v2, v1

function ray
  image_bvh_intersect_ray v[4:7], [v9, v10, v[11:13], v[14:16], v[17:19]], s[4:7]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_wait_bvhcnt 0'
  v_mov_b32 v2, v5

function late_scc
  s_barrier_signal_isfirst -1
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: s_cselect_b32 reads scc, {{.*}} 's_wait_kmcnt 0'
  s_cselect_b32 s2, 1, 0

function barrier_brings_scc
  s_barrier_signal_isfirst -1
  s_barrier_wait -1
  s_cselect_b32 s2, 1, 0

function barrier_brings_nothing_else
  s_load_b32 s3, s[0:1], 0
  s_barrier_signal_isfirst -1
  s_barrier_wait -1
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: s_cselect_b32 reads s3, {{.*}} 's_wait_kmcnt 0'
  s_cselect_b32 s2, s3, 0

function another_barrier
  s_barrier_signal_isfirst -1
  s_barrier_wait 1
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: s_cselect_b32 reads scc, {{.*}} 's_wait_kmcnt 0'
  s_cselect_b32 s2, 1, 0

function old_wait_waits_for_all
  global_load_b32 v1, v0, s[0:1]
  s_waitcnt lgkmcnt(0)
  v_mov_b32 v2, v1

function embedded_wait
  ds_param_load v1, attr0.x
  ds_param_load v2, attr0.y
  v_interp_p10_f32 v3, v1, v0, v1 wait_exp:1
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_wait_expcnt 0'
  v_interp_p10_f32 v4, v2, v0, v2 wait_exp:1
// CHECK: note: this wait for expcnt(1) is too weak

function guarded
  v_mov_b32 v1, 0
  global_store_b32 v0, v1, s[0:1]
  v_mov_b32 v1, 1

function expert
  s_setreg_imm32_b32 hwreg(HW_REG_WAVE_SCHED_MODE, 0, 2), 2
  v_mov_b32 v1, 0
  v_mov_b32 v2, v1
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_wait_alu depctr_va_vdst(1)'
  global_store_b32 v0, v1, s[0:1]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 overwrites v1, {{.*}} 's_wait_alu depctr_vm_vsrc(0)'
  v_mov_b32 v1, 1
  v_mov_b32 v3, v4
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: ds_load_b32 overwrites v4, which v_mov_b32 may not have read yet
  ds_load_b32 v4, v0
  s_wait_dscnt 0
  v_mov_b32 v0, 0
  s_setreg_imm32_b32 hwreg(HW_REG_WAVE_SCHED_MODE, 0, 2), 0
  global_store_b32 v0, v0, s[0:1]
  s_endpgm
