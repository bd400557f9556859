// A result that is on its way replaces what was written meanwhile, unless the two go the same way.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx1030 -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx1100 -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK,LATER --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx1200 -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK,GFX12,LATER --implicit-check-not=warning:

.include "function.inc"

function by_the_alu
  global_load_dword v1, v0, s[0:1]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 writes v1, which global_load_{{.*}} may overwrite when its result arrives
  v_mov_b32 v1, 0

function by_a_load
  global_load_dword v1, v0, s[0:1]
// GFX12: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} put 's_wait_loadcnt 0'
  global_load_dword v1, v0, s[0:1] offset:4

function by_another_kind
  image_sample v1, v0, s[0:7], s[8:11] dmask:1 dim:SQ_RSRC_IMG_1D
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} which image_sample may overwrite
  global_load_dword v1, v0, s[0:1]

function lds_keeps_its_order
  ds_read_b32 v1, v0
  ds_read_b32 v1, v0 offset:4

function dead_load
  global_load_dword v1, v0, s[0:1]
  ds_read_b32 v1, v0
  s_waitcnt 0
  v_mov_b32 v1, 0

function other_lanes
  global_load_dword v1, v0, s[0:1]
  s_not_b32 exec_lo, exec_lo
// LATER: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} writes v1,
  v_mov_b32 v1, 0

function other_lanes_by_a_load
  global_load_dword v1, v0, s[0:1]
  s_not_b32 exec_lo, exec_lo
  ds_read_b32 v1, v0
  s_endpgm
