// A kernel with a loop, a call, a table of pointers and GOT entries. PAD inserts code.
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.macro pad
.ifdef PAD
  s_sleep 1
.endif
.endm

.text
.type helper, @function
helper:
  .cfi_startproc
  pad
  v_add_u32 v0, 1, v0
  s_setpc_b64 s[30:31]
  .cfi_endproc
.size helper, .-helper

.globl scale
.p2align 8
.type scale, @function
scale:
  s_load_dwordx2 s[4:5], s[0:1], 0
  s_mov_b64 s[2:3], s[0:1]
  s_load_dwordx2 s[6:7], s[2:3], 8
  s_load_dword s8, s[2:3], 4
.Lagain:
  pad
  v_add_u32 v1, 1, v1
  s_cbranch_scc1 .Lagain
  s_getpc_b64 s[10:11]
  s_add_u32 s10, s10, helper@rel32@lo+4
  s_addc_u32 s11, s11, helper@rel32@hi+12
  s_swappc_b64 s[30:31], s[10:11]
  s_getpc_b64 s[10:11]
  s_add_u32 s10, s10, table@rel32@lo+12
  s_addc_u32 s11, s11, table@rel32@hi+20
  s_getpc_b64 s[10:11]
  s_add_u32 s10, s10, elsewhere@gotpcrel32@lo+4
  s_addc_u32 s11, s11, elsewhere@gotpcrel32@hi+12
  s_getpc_b64 s[10:11]
  s_add_u32 s10, s10, count@gotpcrel32@lo+4
  s_addc_u32 s11, s11, count@gotpcrel32@hi+12
.Lout:
  s_endpgm
.size scale, .-scale

.rodata
.p2align 6
.amdhsa_kernel scale
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 16
  .amdhsa_next_free_vgpr 2
  .amdhsa_next_free_sgpr 32
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
.Lgreeting:
  .asciz "hello, world\n"

.section .data.rel.ro, "aw"
.p2align 3
.type table, @object
table:
  .quad .Lgreeting, .Lout, elsewhere+16
.size table, .-table

.bss
.globl count
.hidden count
.type count, @object
count:
  .zero 4
.size count, 4

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: scale
    .symbol: scale.kd
    .kernarg_segment_size: 16
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 38
    .vgpr_count: 2
    .max_flat_workgroup_size: 256
    .args:
      - { .name: data, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: n, .offset: 8, .size: 4, .value_kind: by_value }
      - { .name: factor, .offset: 12, .size: 4, .value_kind: by_value }
.end_amdgpu_metadata
