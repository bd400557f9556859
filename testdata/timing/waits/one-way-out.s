// A branch or call with one known way out tells nothing of values that its registers held earlier.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx906 -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "function.inc"
.include "address.inc"

function branch_to_the_end
  global_load_dword v1, v0, s[0:1]
  s_and_b32 s5, s6, 1
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc1 2f
  s_cmp_eq_u32 s5, 0
  s_cbranch_scc1 1f
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v1,
  v_mov_b32 v2, v1
1:
  s_endpgm
2:
.size branch_to_the_end, . - branch_to_the_end

function call_through_a_reused_pair
  address 4, .Lfirst
  s_mov_b64 s[12:13], s[4:5]
  address 4, .Lsecond
  s_swappc_b64 s[30:31], s[4:5]
  s_cbranch_vccz 1f
  address 12, .Lsecond
1:
  s_swappc_b64 s[30:31], s[12:13]
  global_load_dword v1, v0, s[0:1]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v1,
  v_mov_b32 v2, v1
  s_endpgm
.Lfirst:
  s_setpc_b64 s[30:31]
.Lsecond:
  s_setpc_b64 s[30:31]
