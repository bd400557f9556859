// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx942 -Wno-unset-register -Wno-hazard -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:

.gfxas_kernel loop()
1:
  s_cmp_lt_u32 s6, 9
// CHECK: :[[@LINE+3]]:3: warning: s_add_u32 replaces the comparison in scc before s_cbranch_scc1 reads it; move it out from between the two [lost-flag]
// CHECK: :[[@LINE-2]]:3: note: s_cmp_lt_u32 makes the comparison here
// CHECK: :[[@LINE+2]]:3: note: s_cbranch_scc1 reads scc here, as s_add_u32 left it
  s_add_u32 s6, s6, 1
  s_cbranch_scc1 1b
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel other_readers()
  s_cmpk_eq_u32 s6, 9
// CHECK: :[[@LINE+1]]:3: warning: s_lshl_b32 replaces the comparison in scc before s_cselect_b32 reads it
  s_lshl_b32 s7, s6, 2
  s_cselect_b32 s4, s7, 0
  s_cselect_b32 s8, s7, 0

  s_bitcmp1_b32 s6, 3
// CHECK: :[[@LINE+1]]:3: warning: s_or_b64 replaces the comparison in scc before s_cmov_b32 reads it
  s_or_b64 exec, exec, s[8:9]
  s_cmov_b32 s4, 0

  s_cmp_eq_u32 s6, 0
// CHECK: :[[@LINE+1]]:3: warning: s_sub_i32 replaces the comparison in scc before s_addc_u32 reads it
  s_sub_i32 s7, s7, 1
  s_addc_u32 s4, s4, 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel past_a_whole_sum()
  s_cmp_lt_u32 s6, 9
// CHECK: :[[@LINE+1]]:3: warning: s_add_u32 replaces the comparison in scc before s_cbranch_scc1 reads it
  s_add_u32 s4, s4, 4
  s_addc_u32 s5, s5, 0
// CHECK: :[[@LINE+1]]:3: note: s_cbranch_scc1 reads scc here, as s_addc_u32 left it
  s_cbranch_scc1 1f
1:
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel on_one_path()
  s_cmp_eq_u32 s6, 0
  s_cbranch_execz 1f
// CHECK: :[[@LINE+1]]:3: warning: s_and_b32 replaces the comparison in scc
  s_and_b32 s7, s7, 3
1:
  s_cselect_b32 s4, 1, 2
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel round_a_loop()
  s_cmp_eq_u32 s6, 0
1:
  s_cselect_b32 s4, 1, 2
  s_cmp_eq_u32 s7, 0
// CHECK: :[[@LINE+1]]:3: warning: s_add_i32 replaces the comparison in scc before s_cselect_b32 reads it
  s_add_i32 s7, s7, 1
  s_cbranch_execnz 1b
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel second_reader()
  s_cmp_eq_u32 s6, 0
  s_cselect_b32 s4, s8, 0
// CHECK: :[[@LINE+1]]:3: warning: s_add_u32 replaces the comparison in scc
  s_add_u32 s7, s7, 1
  s_cselect_b32 s5, s9, 0

  s_cmp_eq_u32 s6, 1
  s_cselect_b32 s4, 1, 0
// CHECK: :[[@LINE+1]]:3: warning: s_add_u32 replaces the comparison in scc
  s_add_u32 m0, m0, 256
  s_cselect_b32 s7, 2, 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel one_for_each()
  s_cmp_lt_u32 s6, 9
// CHECK: :[[@LINE+1]]:3: warning: s_cmp_eq_u32 replaces the comparison in scc before s_cbranch_scc1 reads it
  s_cmp_eq_u32 s7, 0
  s_cselect_b32 s4, 1, 2
  s_cbranch_scc1 1f
1:
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel lanes()
  v_cmp_lt_u32 vcc, v0, v1
// CHECK: :[[@LINE+1]]:3: warning: v_add_co_u32 replaces the comparison in vcc before v_cndmask_b32 reads it; move it out from between the two, or use another register [lost-flag]
  v_add_co_u32 v2, vcc, v2, v0
  v_addc_co_u32 v3, vcc, 0, v3, vcc
  v_cndmask_b32 v4, 0, v0, vcc

  v_cmp_lt_u32 vcc, v0, v1
// CHECK: :[[@LINE+1]]:3: warning: v_cmpx_eq_u32 replaces the comparison in vcc before s_cbranch_vccz reads it
  v_cmpx_eq_u32 vcc, v0, v2
  s_cbranch_vccz 1f
1:
  v_cmp_lt_u32 s[8:9], v0, v1
// CHECK: :[[@LINE+1]]:3: warning: v_mad_u64_u32 replaces the comparison in s[8:9] before s_and_saveexec_b64 reads it
  v_mad_u64_u32 v[2:3], s[8:9], v0, v1, 0
  s_and_saveexec_b64 s[10:11], s[8:9]
  s_endpgm
.end_gfxas_kernel

// Nothing below is lost.

.gfxas_kernel flags_of_other_operations()
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 2f
1:
  s_sub_u32 s6, s6, 1
  s_cbranch_scc0 1b
  s_and_b32 s7, s7, 1
  s_cselect_b32 s4, 1, 2
2:
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc1 4f
3:
  s_add_u32 m0, m0, -1
  s_cbranch_scc1 3b
4:
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel dead_comparisons()
  s_cmp_gt_u32 s6, 5
  s_sub_u32 s7, s6, 5
  s_cmp_eq_u32 s7, 0
  s_cselect_b32 s4, 1, 2
  s_cbranch_scc1 1f
1:
  s_cmp_gt_u32 s6, 5
  s_cmp_eq_u32 s7, 0
  s_cselect_b32 s4, 1, 2
  s_cselect_b32 s8, 3, 4

  s_cmp_gt_u32 s6, 5
  s_and_b64 s[8:9], s[8:9], exec
  s_cselect_b32 s4, 1, 2

  s_cmp_gt_u32 s6, 5
  s_add_u32 s4, s4, s6
  s_addc_u32 s5, s5, 0

  v_cmp_lt_u32 vcc, v0, v1
  s_and_b64 vcc, exec, s[8:9]
  s_cbranch_vccz 2f
2:
  v_add_co_u32 v2, vcc, v2, v0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel read_on_another_path()
  s_cmp_eq_u32 s6, 0
  s_cbranch_execz 1f
  s_cselect_b32 s4, 1, 2
  s_endpgm
1:
  s_and_b32 s7, s7, 1
  s_cselect_b32 s4, 3, 4
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel counts_a_condition()
  s_cmp_eq_u32 s6, 0
  s_addc_u32 s4, s4, 0
  v_cmp_lt_u32 vcc, v0, v1
  v_addc_co_u32 v2, vcc, 0, v2, vcc
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel saturates()
  s_cmp_eq_u32 s6, 0
  s_cselect_b32 s4, 0, s4
  s_add_u32 s5, s5, s6
  s_cselect_b32 s5, -1, s5
  s_endpgm
.end_gfxas_kernel

// The function may have set scc on purpose.
.gfxas_kernel unknown_call()
  s_cmp_eq_u32 s6, 0
  s_add_u32 s8, s8, 4
  s_swappc_b64 s[10:11], s[8:9]
  s_cselect_b32 s4, 1, 2
  s_endpgm
.end_gfxas_kernel
