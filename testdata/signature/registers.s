// RUN: gfxas -mcpu=gfx942 -defsym=AGPRS=1 -E %s | FileCheck %s --check-prefix=UNIFIED
// RUN: gfxas -mcpu=gfx908 -defsym=AGPRS=1 -E %s | FileCheck %s --check-prefix=SPLIT
// RUN: gfxas -mcpu=gfx1030 -mattr=+cumode -E %s | FileCheck %s --check-prefix=CU

.gfxas_kernel large(int count)
  v_mov_b32 v200, s20
.ifdef AGPRS
  v_accvgpr_write_b32 a99, v0
.endif
  s_endpgm
.end_gfxas_kernel

// The registers that are set up at entry count, and those of other kernels do not.
.gfxas_kernel small(int count)
  .amdhsa_system_vgpr_workitem_id 2
  .amdhsa_system_sgpr_workgroup_id_y 1
  .amdhsa_group_segment_fixed_size LDS
  s_endpgm
.end_gfxas_kernel
LDS = 512

.gfxas_kernel indexed()
  .amdhsa_next_free_vgpr 62
  s_endpgm
.end_gfxas_kernel

// UNIFIED-LABEL: .amdhsa_kernel large
// UNIFIED: .amdhsa_next_free_vgpr 304
// UNIFIED-NEXT: .amdhsa_accum_offset 204
// UNIFIED-NEXT: .amdhsa_next_free_sgpr 21
// UNIFIED-LABEL: .amdhsa_kernel small
// UNIFIED: .amdhsa_next_free_vgpr 1
// UNIFIED: .amdhsa_next_free_sgpr 4
// UNIFIED-LABEL: .amdhsa_kernel indexed
// UNIFIED: .amdhsa_user_sgpr_kernarg_segment_ptr 0
// UNIFIED-NEXT: .amdhsa_accum_offset 64
// UNIFIED: .sgpr_count: 27
// UNIFIED-NEXT: .vgpr_count: 304
// UNIFIED-NEXT: .agpr_count: 100
// UNIFIED-NEXT: .max_flat_workgroup_size: 256
// UNIFIED: .group_segment_fixed_size: 512
// UNIFIED: .max_flat_workgroup_size: 1024

// SPLIT: .amdhsa_next_free_vgpr 201
// SPLIT: .amdhsa_next_free_vgpr 3
// SPLIT: .max_flat_workgroup_size: 256

// CU: .amdhsa_wavefront_size32 1
// CU: .wavefront_size: 32
// CU-NEXT: .workgroup_processor_mode: 0
// CU: .max_flat_workgroup_size: 256
