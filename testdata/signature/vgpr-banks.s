// The derived count covers the banks that s_set_vgpr_msb selects. LLVM's counter does not follow them.
// RUN: gfxas -mcpu=gfx1250 -Wno-unset-register %s -o %t.co 2>&1 | count 0
// RUN: gfxas -mcpu=gfx1250 -E %s -o - | FileCheck %s

// CHECK-LABEL: .amdhsa_kernel result
// CHECK: .amdhsa_next_free_vgpr 260
.gfxas_kernel result()
  s_set_vgpr_msb 0x40
  v_mov_b32 v3, v9
  s_set_vgpr_msb 0
  v_mov_b32 v20, v9
  s_endpgm
.end_gfxas_kernel

// CHECK-LABEL: .amdhsa_kernel source
// CHECK: .amdhsa_next_free_vgpr 518
.gfxas_kernel source()
  s_set_vgpr_msb 0x08
  v_add_f64 v[10:11], v[8:9], v[4:5]
  s_endpgm
.end_gfxas_kernel

// CHECK-LABEL: .amdhsa_kernel next
// CHECK: .amdhsa_next_free_vgpr 2{{$}}
.gfxas_kernel next()
  v_mov_b32 v1, v0
  s_endpgm
.end_gfxas_kernel

.if .amdgcn.next_free_vgpr != 21
.error "the counter follows banks"
.endif
