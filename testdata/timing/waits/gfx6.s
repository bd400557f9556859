// On gfx6 a store reads its data late, as an export and GDS do on every target.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx600 -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK,GFX6 --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx700 -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK --implicit-check-not=warning:

.include "function.inc"

function store
  buffer_store_dword v1, v0, s[0:3], 0 offen
  v_mov_b32 v0, 0
// GFX6: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 overwrites v1, which buffer_store_dword may not have read  yet{{.*}} 's_waitcnt expcnt(0)'
  v_mov_b32 v1, 0

function export
  exp pos0 v0, v1, v2, v3
  exp param0 v4, v4, v4, v4
  exp pos1 v4, v4, v4, v4
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_waitcnt expcnt(1)'
  v_mov_b32 v1, 0

function lanes_of_an_export
  exp mrt0 v0, v1, v2, v3
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: s_mov_b64 overwrites exec_lo,
  s_mov_b64 exec, -1

function gds
  ds_write_b32 v0, v1 gds
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_waitcnt expcnt(0)'
  v_mov_b32 v1, 0
  s_endpgm
