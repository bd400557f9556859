// RUN: gfxas inspect -mcpu=gfx942 %s | FileCheck %s
// RUN: gfxas inspect -mcpu=gfx942 --lds 31744 %s | FileCheck %s --check-prefix=ADDED
// RUN: gfxas inspect -mcpu=gfx942 --lds=65536 %s | FileCheck %s --check-prefix=FULL
// RUN: not gfxas inspect -mcpu=gfx942 --lds=much %s 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: error: {{.*}}--lds

.gfxas_kernel k()
  .amdhsa_next_free_vgpr 64
  .amdhsa_group_segment_fixed_size 1024
  .gfxas_metadata .max_flat_workgroup_size: 256
  v_mov_b32 v9, 0
  s_mov_b32 s20, 0
  s_endpgm
.end_gfxas_kernel

// CHECK: allocated
// CHECK-NEXT: 10 VGPRs, 21 SGPRs used
// CHECK: occupancy 8 of 8 waves
// ADDED: LDS 1024 bytes per work-group{{.*}}31744 bytes that the launch adds
// ADDED: occupancy 2 of 8 waves per SIMD, limited by LDS
// FULL: occupancy none: {{.*}}LDS
