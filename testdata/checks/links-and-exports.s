// RUN: gfxas check -mcpu=gfx906 -Wunchecked %s 2>&1 | sort -t: -k2n | FileCheck %s --implicit-check-not=warning:
// REFERENCE: none, since LLVM has no such checks

// Another file may call an exported function with other values than this one's kernel does.
.gfxas_kernel k()
  s_mov_b32 s4, 0
  s_call_b64 s[30:31], exported
  s_call_b64 s[30:31], local
  s_endpgm
.end_gfxas_kernel

.globl exported
.type exported, @function
exported:
  s_cmp_lt_u32 s4, 1
  s_cbranch_scc1 1f
  .gfxas_allow unchecked
  ds_read_b32 v1, v0
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [missing-wait]
  v_mov_b32 v2, v1
1:
  s_setpc_b64 s[30:31]

.type local, @function
local:
  s_cmp_lt_u32 s4, 1
  s_cbranch_scc1 1f
  ds_read_b32 v1, v0
  v_mov_b32 v2, v1
1:
  s_setpc_b64 s[30:31]

// A jump through the link is no sure return once the function has computed or loaded it.
.type skips, @function
skips:
  s_call_b64 s[8:9], 1f
  s_nop 0
  s_endpgm
1:
  s_add_u32 s8, s8, 4
  s_addc_u32 s9, s9, 0
  s_cbranch_vccz 2f
  s_nop 0
2:
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: s_setpc_b64 goes to an address that is not known
  s_setpc_b64 s[8:9]

.type loads, @function
loads:
  s_load_dwordx2 s[30:31], s[0:1], 0
  s_waitcnt lgkmcnt(0)
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: s_setpc_b64 goes to an address that is not known
  s_setpc_b64 s[30:31]

.type restores, @function
restores:
  s_mov_b64 s[34:35], s[30:31]
  s_add_u32 s30, s4, 4
  s_mov_b64 s[30:31], s[34:35]
  s_setpc_b64 s[30:31]
