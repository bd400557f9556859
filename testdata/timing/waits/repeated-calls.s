// What a function does at its first call does not settle what it does at the next.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "function.inc"

function meets_a_later_load
  global_load_dword v9, v0, s[0:1]
  s_call_b64 s[30:31], 1f
  global_load_dwordx2 v[2:3], v0, s[0:1]
  s_call_b64 s[30:31], 1f
  s_endpgm
1:
// CHECK: :[[@LINE+1]]:3: warning: v_mov_b32 reads v3, which global_load_dwordx2
  v_mov_b32 v4, v3
  s_setpc_b64 s[30:31]

function does_not_name_the_register
  s_call_b64 s[30:31], 1f
  s_load_dwordx2 vcc, s[0:1], 0
  s_call_b64 s[30:31], 1f
  s_endpgm
1:
// CHECK: :[[@LINE+1]]:3: warning: v_div_fmas_f32 reads vcc_lo, which s_load_dwordx2
  v_div_fmas_f32 v1, v2, v3, v4
  s_setpc_b64 s[30:31]

function leaves_a_load_pending
  s_call_b64 s[30:31], 1f
  global_load_dword v1, v0, s[0:1]
  s_call_b64 s[30:31], 1f
// CHECK: :[[@LINE+1]]:3: warning: v_mov_b32 reads v1, which global_load_dword
  v_mov_b32 v2, v1
  s_endpgm
1:
  v_mov_b32 v4, v3
  s_setpc_b64 s[30:31]

function waits_for_its_caller
  s_call_b64 s[30:31], 1f
  global_load_dword v1, v0, s[0:1]
  s_call_b64 s[30:31], 1f
  v_mov_b32 v2, v1
  s_endpgm
1:
  s_waitcnt vmcnt(0)
  s_setpc_b64 s[30:31]

function loads_for_its_caller
  s_call_b64 s[30:31], 1f
  s_waitcnt lgkmcnt(0)
  s_call_b64 s[30:31], 1f
// CHECK: :[[@LINE+1]]:3: warning: v_mov_b32 reads v1, which ds_read_b32
  v_mov_b32 v2, v1
  s_endpgm
1:
  ds_read_b32 v1, v0
  s_setpc_b64 s[30:31]

// The write is then for the lanes that the load left out.
function turns_to_the_other_lanes
  s_call_b64 s[30:31], 1f
  ds_read_b32 v1, v0
  s_call_b64 s[30:31], 1f
  global_load_dword v1, v0, s[0:1]
  s_endpgm
1:
  s_not_b64 exec, exec
  s_setpc_b64 s[30:31]
