// Each call of a function is judged by what that call has left behind.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

// Only the second call leads to a fault in the function.
case
  s_call_b64 s[30:31], 1f
  v_readfirstlane_b32 s4, v0
  s_call_b64 s[30:31], 1f
  s_endpgm
1:
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  global_load_dword v1, v0, s[4:5]
  s_setpc_b64 s[30:31]

// The function is too short to end what the second call has begun.
case
  s_call_b64 s[30:31], 1f
  v_readfirstlane_b32 s4, v0
  s_call_b64 s[30:31], 1f
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  global_load_dword v1, v0, s[4:5]
  s_endpgm
1:
  distance 3
  s_setpc_b64 s[30:31]

// What a long function begins at its end reaches each caller.
case
  s_call_b64 s[30:31], 1f
  s_nop 7
  s_call_b64 s[30:31], 1f
  distance 4
  // CHECK: :[[@LINE+1]]:3: {{.*}} sgpr-vmem needs 5
  global_load_dword v1, v0, s[4:5]
  s_endpgm
1:
  .rept 40
  v_mov_b32 v2, v3
  .endr
  v_readfirstlane_b32 s4, v0
  s_setpc_b64 s[30:31]
