// ys[i] = a * xs[i] + ys[i] for each i below count, on gfx942. Launch it with 256 work-items in a work-group.

.amdgcn_target "amdgcn-amd-amdhsa--gfx942"

.set GROUP_SIZE, 256

.text
.globl saxpy
.p2align 8
.type saxpy,@function
saxpy:
  // At entry s[0:1] points at the arguments, s2 is the work-group's number and v0 the work-item's.
  s_load_dwordx2 s[8:9], s[0:1], 0      // count, a
  s_load_dwordx4 s[4:7], s[0:1], 8      // xs, ys
  s_mul_i32 s2, s2, GROUP_SIZE
  v_add_u32 v0, s2, v0                  // i
  s_waitcnt lgkmcnt(0)

  v_cmp_gt_u32 vcc, s8, v0
  s_and_saveexec_b64 s[0:1], vcc
  s_cbranch_execz .Ldone

  v_mov_b32 v1, 0
  v_lshlrev_b64 v[0:1], 2, v[0:1]
  v_lshl_add_u64 v[2:3], s[4:5], 0, v[0:1]
  v_lshl_add_u64 v[0:1], s[6:7], 0, v[0:1]
  global_load_dword v4, v[2:3], off
  global_load_dword v5, v[0:1], off
  s_waitcnt vmcnt(0)
  v_fmac_f32 v5, s9, v4
  global_store_dword v[0:1], v5, off
.Ldone:
  s_endpgm
.size saxpy, . - saxpy

.rodata
.p2align 6
.amdhsa_kernel saxpy
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_system_sgpr_workgroup_id_x 1
  .amdhsa_kernarg_size 24
  .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
  .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
  .amdhsa_accum_offset 8
  .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx942
amdhsa.kernels:
  - .name: saxpy
    .symbol: saxpy.kd
    .kernarg_segment_size: 24
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 16
    .vgpr_count: 6
    .max_flat_workgroup_size: 256
    .reqd_workgroup_size: [256, 1, 1]
    .args:
      - { .name: count, .offset: 0, .size: 4, .value_kind: by_value }
      - { .name: a, .offset: 4, .size: 4, .value_kind: by_value }
      - { .name: xs, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: ys, .offset: 16, .size: 8, .value_kind: global_buffer, .address_space: global }
...
.end_amdgpu_metadata
