// Branches, loops, calls and long jumps.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx906 -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "function.inc"

function one_arm
  global_load_dword v1, v0, s[0:1]
  s_cbranch_vccz 1f
  s_waitcnt vmcnt(0)
1:
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} reads v1,
  v_mov_b32 v2, v1

function round_a_loop
1:
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_waitcnt vmcnt(1)'
  v_mov_b32 v2, v1
  global_load_dword v1, v0, s[0:1]
  global_store_dword v0, v2, s[0:1]
  s_cbranch_vccz 1b

function same_test_twice
  s_cmp_eq_u32 s2, 0
  s_cbranch_scc1 1f
  global_load_dword v1, v0, s[0:1]
1:
  s_cmp_lt_u32 s2, 1
  s_cbranch_scc1 2f
  s_waitcnt vmcnt(0)
2:
  v_mov_b32 v2, v1

function tested_register_changes
  s_cmp_eq_u32 s2, 0
  s_cbranch_scc1 1f
  global_load_dword v1, v0, s[0:1]
1:
  s_lshr_b32 s2, s2, 1
  s_cmp_eq_u32 s2, 0
  s_cbranch_scc1 2f
  s_waitcnt vmcnt(0)
2:
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} reads v1,
  v_mov_b32 v2, v1

function test_of_a_derived_register
  s_cmp_eq_u32 s2, 1
  s_cbranch_scc1 2f
  global_load_dword v1, v0, s[0:1]
  s_sub_i32 s3, s2, 1
  s_cmp_eq_i32 s3, 0
  s_cbranch_scc1 2f
  s_waitcnt vmcnt(0)
2:
  v_mov_b32 v2, v1

function flag
  s_mov_b32 s3, 0
  s_cbranch_vccz 1f
  global_load_dword v1, v0, s[0:1]
  s_mov_b32 s3, 1
1:
  s_cmp_eq_u32 s3, 0
  s_cbranch_scc1 2f
  s_waitcnt vmcnt(0)
2:
  v_mov_b32 v2, v1

function skipped_loads_skip_their_wait
  global_load_dword v1, v0, s[0:1]
  s_cmp_eq_u32 s2, 1
  s_cbranch_scc1 1f
  global_load_dword v2, v0, s[0:1]
1:
  s_cmp_eq_u32 s2, 1
  s_cbranch_scc1 2f
  s_waitcnt vmcnt(1)
  v_mov_b32 v3, v1
2:

function long_jump
  global_load_dword v1, v0, s[0:1]
  s_getpc_b64 s[4:5]
1:
  s_add_u32 s4, s4, 2f - 1b
  s_addc_u32 s5, s5, 0
  s_setpc_b64 s[4:5]
2:
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} reads v1,
  v_mov_b32 v2, v1

function over_a_call
  global_load_dword v1, v0, s[0:1]
  s_call_b64 s[8:9], idle
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} reads v1,
  v_mov_b32 v2, v1

function another_caller_is_not_blamed
  s_call_b64 s[8:9], idle
  v_mov_b32 v2, v1
  s_endpgm
idle:
  s_setpc_b64 s[8:9]

function out_of_a_call
  s_call_b64 s[8:9], 1f
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} reads v1,
  v_mov_b32 v2, v1
  s_endpgm
1:
  global_load_dword v1, v0, s[0:1]
  s_setpc_b64 s[8:9]

function unknown_function
  global_load_dword v1, v0, s[0:1]
  s_swappc_b64 s[8:9], s[10:11]
  v_mov_b32 v2, v1

function indexed_register
  global_load_dword v1, v0, s[0:1]
  s_set_gpr_idx_on s2, gpr_idx(SRC0)
  v_mov_b32 v2, v1
  s_set_gpr_idx_off

function skipped_instruction
  global_load_dword v1, v0, s[0:1]
  s_setvskip s2, 0
  global_store_dword v0, v0, s[0:1]
  s_setvskip 0, 0
  s_waitcnt vmcnt(1)
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_waitcnt vmcnt(0)'
  v_mov_b32 v2, v1
// CHECK: note: this wait for vmcnt(1) is too weak
  s_endpgm

.macro twice name, test, branch
function \name
  \test
  \branch 1f
  global_load_dword v1, v0, s[0:1]
1:
  \test
  \branch 2f
  s_waitcnt vmcnt(0)
2:
  v_mov_b32 v1, 0
.endm
twice same_scc, "", s_cbranch_scc1
twice same_exec, "", s_cbranch_execz
twice same_vcc, "", s_cbranch_vccnz
twice same_bit, "s_bitcmp1_b32 s2, 3", s_cbranch_scc0
twice same_pair, "s_cmp_eq_u64 s[2:3], 0", s_cbranch_scc1
twice same_mask, "s_and_b64 vcc, exec, s[2:3]", s_cbranch_vccnz

function mask_changes
  s_cbranch_vccz 1f
  global_load_dword v1, v0, s[0:1]
1:
  v_cmp_eq_u32 vcc, 0, v0
  s_cbranch_vccz 2f
  s_waitcnt vmcnt(0)
2:
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 writes v1
  v_mov_b32 v1, 0

function test_changes_its_input
  s_xor_b32 s2, s2, 1
  s_cbranch_scc1 1f
  global_load_dword v1, v0, s[0:1]
1:
  s_xor_b32 s2, s2, 1
  s_cbranch_scc1 2f
  s_waitcnt vmcnt(0)
2:
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 writes v1
  v_mov_b32 v1, 0

function flipped_lanes
  global_load_dword v1, v0, s[0:1]
  s_andn2_b64 exec, s[2:3], exec
  v_add_f32 v1, 1.0, v1
  s_or_b64 exec, exec, s[2:3]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v1
  v_mov_b32 v2, v1

function fewer_lanes
  global_load_dword v1, v0, s[0:1]
  s_andn2_b64 exec, exec, s[2:3]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v1
  v_mov_b32 v2, v1
  s_endpgm
