// A wait must not move past an instruction that needs it without naming the register, if the load lies in an earlier block.
// RUN: gfxas check -mcpu=gfx942 -Wneedless-wait %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.gfxas_kernel unnamed(int* p)
  s_load_dwordx2 vcc, s[0:1], 0
  s_cbranch_execz 1f
1:
  s_waitcnt lgkmcnt(0)
  v_cndmask_b32_e64 v1, 0, 1, exec
  v_div_fmas_f32 v2, v1, v1, v1
  v_add_u32 v1, v1, v2
  v_add_u32 v1, v1, v2
  v_add_u32 v1, v1, v2
  v_add_u32 v1, v1, v2
  global_store_dword v0, v1, s[0:1]
  s_endpgm
.end_gfxas_kernel

// With no such instruction, it may.
.gfxas_kernel named(int* p)
  s_load_dwordx2 vcc, s[0:1], 0
  s_cbranch_execz 1f
1:
// CHECK: [[@LINE+1]]:3: warning: {{.*}}[needless-wait]
  s_waitcnt lgkmcnt(0)
  v_cndmask_b32_e64 v1, 0, 1, exec
  v_fma_f32 v2, v1, v1, v1
  v_add_u32 v1, v1, v2
  v_add_u32 v1, v1, v2
  v_add_u32 v1, v1, v2
  v_add_u32 v1, vcc_lo, v1
  global_store_dword v0, v1, s[0:1]
  s_endpgm
.end_gfxas_kernel
