// Each of many kernels is followed through the function that all share.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx942 -Wunchecked -Wno-missing-wait -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -Wno-unset-register %t.o 2>&1 | FileCheck %s --check-prefix=WAIT --implicit-check-not=warning:

// What the function leaves in flight is a fault in each kernel. Its own fault is told once.
// WAIT-COUNT-60: warning: v_mov_b32 reads v2, which ds_read_b32 {{.*}} (kernel 'k{{[0-9]+}}'
// WAIT: warning: v_mov_b32 reads v1, which ds_read_b32 {{.*}} (function 'shared'

// CHECK-COUNT-60: warning: {{.*}} v7{{.*}} [unset-register]

.rept 60
.gfxas_kernel k\+()
  .gfxas_dynamic_lds
  .gfxas_metadata .max_flat_workgroup_size: 64
  s_getpc_b64 s[4:5]
  s_add_u32 s4, s4, shared@rel32@lo+4
  s_addc_u32 s5, s5, shared@rel32@hi+12
  s_swappc_b64 s[30:31], s[4:5]
  v_mov_b32 v3, v2
  ds_write_b32 v0, v3
  s_endpgm
.end_gfxas_kernel
.endr

.type shared, @function
shared:
  ds_read_b32 v1, v0
  v_mov_b32 v3, v1
  v_add_u32 v3, v7, v3
  ds_write_b32 v0, v3
  .rept 20000
  s_nop 0
  .endr
  ds_read_b32 v2, v0
  s_setpc_b64 s[30:31]
.size shared, . - shared
