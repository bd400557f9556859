// The checks point at the line that overrides a derived value.
// RUN: not gfxas -mcpu=gfx942 %s -o %t.hsaco 2>&1 | FileCheck %s --implicit-check-not=error:

.gfxas_kernel k(float* p, int count)
// CHECK-DAG: :[[@LINE+1]]:13: error: {{.*}} uses v40, but its descriptor allocates 8 VGPRs
  v_mov_b32 v40, 0
  s_endpgm
// CHECK-DAG: :[[@LINE+1]]:26: note: the allocation is this count
  .amdhsa_next_free_vgpr 8
// CHECK-DAG: :[[@LINE+1]]:36: error: {{.*}}[lds-size]
  .amdhsa_group_segment_fixed_size 1 << 20
// CHECK-DAG: :[[@LINE+1]]:45: warning: .max_flat_workgroup_size of kernel 'k' is 2048
  .gfxas_metadata .max_flat_workgroup_size: 2048
.end_gfxas_kernel

// CHECK-DAG: :[[@LINE+1]]:24: warning: 'odd.kd' is the kernel's descriptor
.gfxas_kernel odd(long kd)
  s_endpgm
.end_gfxas_kernel
