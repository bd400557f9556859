// The shortest path counts, through branches, loops and calls.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  v_readfirstlane_b32 s4, v0
  s_cbranch_scc1 1f
  s_nop 7
1:
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  global_load_dword v1, v0, s[4:5]

case
1:
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  global_load_dword v1, v0, s[4:5]
  v_readfirstlane_b32 s4, v0
  s_cbranch_scc1 1b

// Into a function, out of it, and through it.
case
  v_readfirstlane_b32 s4, v0
  s_call_b64 s[30:31], 1f
  s_endpgm
1:
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  global_load_dword v1, v0, s[4:5]
  s_setpc_b64 s[30:31]

case
  s_call_b64 s[30:31], 1f
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  global_load_dword v1, v0, s[4:5]
  s_endpgm
1:
  v_readfirstlane_b32 s4, v0
  s_setpc_b64 s[30:31]

case
  v_readfirstlane_b32 s4, v0
  s_call_b64 s[30:31], 1f
  distance 3
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  global_load_dword v1, v0, s[4:5]
  s_endpgm
1:
  s_setpc_b64 s[30:31]

// One cause gives one message.
case
  v_readfirstlane_b32 s4, v0
  distance 5
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  global_load_dword v1, v0, s[4:5]
  global_load_dword v2, v0, s[4:5]
  s_endpgm
