.globl copy
.p2align 8
.type copy,@function
copy:
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel copy
  .amdhsa_kernarg_size 20
  .amdhsa_group_segment_fixed_size 256
  .amdhsa_next_free_vgpr 4
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: copy
    .symbol: copy.kd
    .kernarg_segment_size: 20
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 256
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 8
    .vgpr_count: 4
    .max_flat_workgroup_size: 128
    .args:
      - { .name: to, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: from, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: constant }
      - { .name: count, .offset: 16, .size: 4, .value_kind: by_value }
.end_amdgpu_metadata
