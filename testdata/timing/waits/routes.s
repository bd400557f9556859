// The notes of a finding: how far apart its ends are, which branches lead there, and which wait is too weak.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx942 -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning: --implicit-check-not=note:

.include "function.inc"

function weak_wait
  global_load_dword v1, v0, s[0:1]
  global_load_dword v2, v0, s[0:1]
  s_waitcnt vmcnt(2)
  s_nop 3
  v_mov_b32 v3, v1
// CHECK: :[[@LINE-1]]:3: warning: v_mov_b32 reads v1, {{.*}} yet; put 's_waitcnt vmcnt(1)' before it
// CHECK: :[[@LINE-6]]:3: note: global_load_dword starts to write v1 here, with 3 instructions and at least 24 cycles between
// CHECK: :[[@LINE-5]]:3: note: this wait for vmcnt(2) is too weak{{$}}

// That cure leaves the second load in flight.
  v_mov_b32 v3, v2
// CHECK: :[[@LINE-1]]:3: warning: v_mov_b32 reads v2, {{.*}} put 's_waitcnt vmcnt(0)' before it
// CHECK: :[[@LINE-11]]:3: note: global_load_dword starts to write v2 here
// CHECK: :[[@LINE-11]]:3: note: this wait for vmcnt(2) is too weak

function any_order
  s_load_dword s4, s[0:1], 0
  s_load_dword s5, s[0:1], 4
  s_waitcnt lgkmcnt(1)
  s_mov_b32 s6, s4
// CHECK: :[[@LINE-1]]:3: warning: s_mov_b32 reads s4, {{.*}} put 's_waitcnt lgkmcnt(0)' before it
// CHECK: :[[@LINE-5]]:3: note: s_load_dword starts to write s4 here
// CHECK: :[[@LINE-4]]:3: note: this wait for lgkmcnt(1) is too weak, since such operations finish in any order

// The shorter way has a wait, so the notes show the longer one.
function longer_way
  ds_read_b32 v1, v0
  s_cbranch_vccz 1f
  s_nop 0
  s_nop 0
  s_cbranch_execz 2f
1:
  s_waitcnt lgkmcnt(0)
2:
  v_mov_b32 v2, v1
// CHECK: :[[@LINE-1]]:3: warning: v_mov_b32 reads v1,
// CHECK: :[[@LINE-10]]:3: note: ds_read_b32 starts to write v1 here, with 4 instructions and at least 16 cycles between
// CHECK: :[[@LINE-10]]:3: note: the way goes on where this s_cbranch_vccz is not taken
// CHECK: :[[@LINE-8]]:3: note: the way takes this s_cbranch_execz

function next_pass
1:
  v_mov_b32 v2, v1
  ds_read_b32 v1, v0
  s_cbranch_vccz 1b
// CHECK: :[[@LINE-3]]:3: warning: v_mov_b32 reads v1,
// CHECK: :[[@LINE-3]]:3: note: ds_read_b32 starts to write v1 here, with 1 instruction and
// CHECK: :[[@LINE-3]]:3: note: the way takes this s_cbranch_vccz, into the next pass of a loop

function after_a_loop
1:
  ds_read_b32 v1, v0
  s_cbranch_vccz 1b
  v_mov_b32 v2, v1
// CHECK: :[[@LINE-1]]:3: warning: v_mov_b32 reads v1,
// CHECK: :[[@LINE-4]]:3: note: ds_read_b32 starts to write v1 here
// CHECK: :[[@LINE-4]]:3: note: the way goes on where this s_cbranch_vccz is not taken, out of a loop

function through_a_call
  v_readfirstlane_b32 s4, v0
  s_call_b64 s[30:31], 1f
  global_load_dword v1, v0, s[4:5]
// CHECK: :[[@LINE-1]]:3: warning: global_load_dword reads s4 too soon
// CHECK: :[[@LINE-4]]:3: note: v_readfirstlane_b32 writes s4 here, with 2 instructions and at least 8 cycles between
// CHECK: :[[@LINE-4]]:3: note: the way goes into this call
  s_endpgm
1:
  s_setpc_b64 s[30:31]

// Of a long way, two turns at each end are shown.
function many_turns
  ds_read_b32 v1, v0
  s_cbranch_vccz 1f
  s_cbranch_vccz 1f
  s_cbranch_vccz 1f
  s_cbranch_vccz 1f
  s_cbranch_vccz 1f
  s_cbranch_vccz 1f
  v_mov_b32 v2, v1
// CHECK: :[[@LINE-1]]:3: warning: v_mov_b32 reads v1,
// CHECK: :[[@LINE-9]]:3: note: ds_read_b32 starts
// CHECK: :[[@LINE-9]]:3: note: the way goes on
// CHECK: :[[@LINE-9]]:3: note: the way goes on
// CHECK: :[[@LINE-7]]:3: note: after 2 more, the way goes on
// CHECK: :[[@LINE-7]]:3: note: the way goes on
1:
  s_endpgm
