// A call whose address depends on the path is followed into each function, and back.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx942 -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx942 -Wunchecked -Wno-missing-wait -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNKNOWN --implicit-check-not=warning:

.include "function.inc"
.include "address.inc"

function chooses
  address 12, .Lreads
  s_cmp_eq_u32 s4, 0
  s_cbranch_scc1 1f
  address 12, .Lloads
  s_cmp_eq_u32 s4, 1
  s_cbranch_scc1 1f
  address 12, .Lcomputes
1:
  global_load_dword v1, v0, s[0:1]
  s_swappc_b64 s[30:31], s[12:13]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v3, which ds_read_b32
  v_mov_b32 v4, v3
// The pointer outlives the first call.
  s_swappc_b64 s[30:31], s[12:13]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: global_load_dword reads s6 too soon after v_readfirstlane_b32
  global_load_dword v7, v0, s[6:7]
  s_endpgm
.Lreads:
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v1, which global_load_dword
  v_mov_b32 v2, v1
  s_setpc_b64 s[30:31]
.Lloads:
  .gfxas_allow unchecked
  ds_read_b32 v3, v0
  s_setpc_b64 s[30:31]
.Lcomputes:
  v_rcp_f32 v5, v0
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mul_f32 reads v5 too soon after v_rcp_f32
  v_mul_f32 v6, v5, v5
  v_readfirstlane_b32 s6, v0
  s_setpc_b64 s[30:31]

// The path that loads picks the function that waits.
.macro picks after_a_load, otherwise
function picks\@
  address 12, \otherwise
  s_cbranch_vccz 1f
  global_load_dword v1, v0, s[0:1]
  address 12, \after_a_load
1:
  s_swappc_b64 s[30:31], s[12:13]
  v_mov_b32 v2, v1
.endm

picks .Lwaits, .Lreturns
// CHECK: warning: v_mov_b32 reads v1,
// CHECK: :[[@LINE+1]]:1: note: in macro
picks .Lreturns, .Lwaits

// One address is not known.
function half_known
  address 12, .Lreturns
  s_cbranch_vccz 1f
  s_mov_b64 s[12:13], s[20:21]
1:
// UNKNOWN: :[[@LINE+1]]:{{[0-9]+}}: warning: s_swappc_b64 calls an address that is not known
  s_swappc_b64 s[30:31], s[12:13]
  s_endpgm

.Lwaits:
  s_waitcnt vmcnt(0)
.Lreturns:
  s_setpc_b64 s[30:31]
