.globl n
.type n,@function
.p2align 8
n: s_endpgm

.rodata
.p2align 6
.amdhsa_kernel n
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 1
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: n, .symbol: n.kd, .kernarg_segment_size: 32, .kernarg_segment_align: 8, .wavefront_size: 64,
     .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .sgpr_count: 1, .vgpr_count: 1,
     .max_flat_workgroup_size: 64, .args: [
       {.offset: 0, .size: 4, .value_kind: by_value, .type_name: int},
       {.offset: 16, .size: 8, .value_kind: global_buffer, .address_space: generic, .is_const: true},
       {.offset: 24, .size: 8, .value_kind: hidden_global_offset_x}]}
.end_amdgpu_metadata
