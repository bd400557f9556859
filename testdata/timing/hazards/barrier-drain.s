// Before gfx90a, nothing may be in flight at a barrier.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx908 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx908 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx600 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Wbarrier-drain 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,GFX6
// RUN: gfxas check -mcpu=gfx90a -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx600 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas -mcpu=gfx908 -I %S/Inputs %s -defsym=SHORT=1 --repair -E | FileCheck %s --check-prefix=REPAIR

.include "limit.inc"

case
  buffer_load_dword v1, off, s[4:7], 0
  ds_read_b32 v2, v0
  cure s_waitcnt vmcnt(0) lgkmcnt(0)
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} barrier-drain needs a wait for 0 between them; put 's_waitcnt vmcnt(0) lgkmcnt(0)' before it [hazard-strict]
  s_barrier
  v_add_f32 v1, v1, v2

// That one wait also serves the sum.
// REPAIR:      ds_read_b32
// REPAIR-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
// REPAIR-NEXT: s_barrier
// REPAIR-NEXT: v_add_f32

case
  s_load_dword s8, s[0:1], 0
  cure s_waitcnt lgkmcnt(0)
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} put 's_waitcnt lgkmcnt(0)' before it
  s_barrier

case
  buffer_store_dword v1, off, s[4:7], 0
  s_waitcnt vmcnt(0)
  cure s_waitcnt expcnt(0)
  // GFX6: :[[@LINE+1]]:3: warning: {{.*}} put 's_waitcnt expcnt(0)' before it
  s_barrier
  s_endpgm
