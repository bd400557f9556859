// Counters fall in order within a kind, and in any order for scalar loads.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx906 -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx942 -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "function.inc"

function weakest
  global_load_dword v1, v0, s[0:1]
  global_load_dword v2, v0, s[0:1]
  global_store_dword v0, v0, s[0:1]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v1, which global_load_dword may not have written yet; put 's_waitcnt vmcnt(2)' before it [missing-wait]
  v_mov_b32 v3, v1

function enough
  global_load_dword v1, v0, s[0:1]
  global_load_dword v2, v0, s[0:1]
  s_waitcnt vmcnt(1)
  v_mov_b32 v3, v1

function too_weak
  global_load_dword v1, v0, s[0:1]
  s_waitcnt vmcnt(1)
  global_load_dword v2, v0, s[0:1]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} written yet; put 's_waitcnt vmcnt(1)'
  v_mov_b32 v3, v1
// CHECK: note: this wait for vmcnt(1) is too weak

function one_cause
  global_load_dword v1, v0, s[0:1]
  global_load_dword v2, v0, s[0:1]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} reads v1,
  v_mov_b32 v3, v1
  v_mov_b32 v4, v1
// The wait that the message gives leaves the second load in flight.
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} reads v2,
  v_mov_b32 v5, v2

function scalar
  s_load_dword s4, s[0:1], 0
  s_load_dword s5, s[0:1], 4
  s_waitcnt lgkmcnt(1)
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} written yet; put 's_waitcnt lgkmcnt(0)'
  s_mov_b32 s6, s4
// CHECK: note: this wait for lgkmcnt(1) is too weak, since such operations finish in any order

function only_the_same_kind_counts
  ds_read_b32 v1, v0
  s_load_dword s4, s[0:1], 0
  ds_read_b32 v2, v0
  s_waitcnt lgkmcnt(1)
  v_mov_b32 v3, v1
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} reads v2,
  v_mov_b32 v3, v2

function two_counters
  global_load_dword v1, v0, s[0:1]
  s_load_dword s4, s[0:1], 0
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_waitcnt vmcnt(0) lgkmcnt(0)'
  v_add_u32 v1, s4, v1

function flat
  flat_load_dword v2, v[0:1]
  global_load_dword v3, v0, s[0:1]
  s_waitcnt vmcnt(1) lgkmcnt(0)
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_waitcnt vmcnt(0)'
  v_mov_b32 v4, v2

function full_counter
  ds_read_b32 v1, v0
  ds_read_b32 v2, v0
.rept 14
  ds_write_b32 v0, v0
.endr
  v_mov_b32 v3, v1
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_waitcnt lgkmcnt(14)'
  v_mov_b32 v3, v2

function unnamed_register
  s_load_dwordx2 vcc, s[0:1], 0
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: s_cbranch_vccz reads vcc_lo,
  s_cbranch_vccz 0

function a_barrier_waits_for_nothing
  ds_read_b32 v1, v0
  s_barrier
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} reads v1,
  v_mov_b32 v2, v1
  s_endpgm
