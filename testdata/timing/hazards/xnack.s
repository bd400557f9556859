// A clause that xnack replays must find its sources as they were.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942:xnack+ -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,VECTOR -DKIND=[hazard]
// RUN: gfxas check -mcpu=gfx942:xnack+ -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,VECTOR -DKIND=[hazard-strict]
// RUN: gfxas check -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx942:xnack- -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx1010:xnack+ -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning: -DKIND=[hazard]

.include "limit.inc"

// An earlier load's address, the second load's own, and the first one's own.
case
  s_load_dword s4, s[0:1], 0
  s_load_dword s5, s[2:3], 0
  cure s_nop 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} xnack-clause needs {{.*}} put 's_nop 0' before it [[KIND]]
  s_load_dword s1, s[2:3], 4

case
  s_load_dword s4, s[0:1], 0
  cure s_nop 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} xnack-clause needs {{.*}} put 's_nop 0' before it [[KIND]]
  s_load_dwordx2 s[2:3], s[2:3], 0

case
  s_load_dwordx2 s[0:1], s[0:1], 0
  cure s_nop 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} xnack-clause needs {{.*}} put 's_nop 0' before it [[KIND]]
  s_load_dword s4, s[2:3], 0

case
  global_load_dword v4, v[0:1], off
  cure s_nop 0
  // VECTOR: :[[@LINE+1]]:3: {{.*}} xnack-clause needs {{.*}} put 's_nop 0' before it [[KIND]]
  global_load_dword v1, v[2:3], off

case
  global_load_dword v4, v[0:1], off
  cure s_nop 0
  // VECTOR: :[[@LINE+1]]:3: {{.*}} xnack-clause needs {{.*}} put 's_nop 0' before it [[KIND]]
  buffer_load_dword v2, v2, s[0:3], 0 offen

case
  global_load_dword v0, v[0:1], off
  cure s_nop 0
  // VECTOR: :[[@LINE+1]]:3: {{.*}} xnack-clause needs {{.*}} put 's_nop 0' before it [[KIND]]
  global_store_dword v[2:3], v4, off

// A load by itself is replayed only if it has not written, and the other unit's loads end a clause.
case
  s_load_dwordx2 s[0:1], s[0:1], 0
  global_load_dword v0, v[0:1], off
  s_load_dwordx2 s[2:3], s[2:3], 0
  global_load_dword v1, v[2:3], off
  s_endpgm
