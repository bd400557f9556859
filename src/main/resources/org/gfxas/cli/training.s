// What TrainingRun assembles: the common directives and each family of instructions. It computes nothing useful.
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.ifndef STEPS
  .set STEPS, 300
.endif
.set tile, 8

.macro step at, scale=2.0
  .if (\at & 1) && \at < 1000
    v_fma_f32 v[tile+\at%8], -v1, |v2|, \scale clamp
  .else
    v_fmac_f32 v[tile+\at%8], 0x3f000001, v2
  .endif
  v_cndmask_b32 v1, v2, v[tile+1], s[8:9] /* a comment */
  v_cmp_lt_u32 s[8:9], v1, s6 ; another
  v_add_co_u32 v1, vcc, v2, v3
  v_mov_b32 v1, v2 row_shl:1 row_mask:0xf bank_mask:0xf
  v_add_u32_sdwa v1, v2, v3 src0_sel:WORD_1
  v_pk_mul_f32 v[2:3], v[4:5], v[6:7] op_sel_hi:[0,1]
  v_mfma_f32_16x16x16_bf16 a[0:3], v[2:3], v[4:5], a[0:3]
  v_accvgpr_read_b32 v1, a2
  ds_read_b128 v[4:7], v1 offset:16
  buffer_load_dwordx4 v[4:7], v1, s[4:7], 0 offen offset:32
  global_store_dword v0, v1, s[4:5]
  s_and_b64 s[8:9], s[8:9], exec
  s_waitcnt vmcnt(0) lgkmcnt(0)
  s_cbranch_scc1 .Lnext\@
.Lnext\@:
.endm

.text
.globl sample
.protected sample
.p2align 8
.type sample,@function
sample:
  .cfi_startproc
  s_load_dwordx4 s[4:7], s[0:1], 0
  i = 0
  .rept STEPS
    step i
    i = i + 1
  .endr
  .irp register, 1, 2
    v_mov_b32 v\register, 0
  .endr
.ifdef FAULT
  v_mov_b23 v0, 0
.endif
  s_endpgm
  .cfi_endproc
.size sample, . - sample

.section .rodata,"a",@progbits
.long 1
.asciz "text"
.p2align 6
.amdhsa_kernel sample
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size 1024
  .amdhsa_private_segment_fixed_size scratch
  .amdhsa_next_free_vgpr max(32, .amdgcn.next_free_vgpr)
  .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
  .amdhsa_accum_offset 16
.end_amdhsa_kernel
.set scratch, 0

.ifdef SIGNATURE
  .gfxas_repair 1
  .gfxas_kernel derived(float* data)
    .gfxas_metadata .reqd_workgroup_size: [64, 1, 1,] // the last comma is for the full reader of YAML
    .gfxas_sgpr address, 2
    .gfxas_vgpr value
    s_load_dwordx2 address, derived.kernarg_ptr, derived.data
    global_load_dword value, derived.workitem_id_x, address
    global_store_dword derived.workitem_id_x, value, address
    s_endpgm
  .end_gfxas_kernel
.endif

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: sample
    .symbol: 'sample.kd'
    .kernarg_segment_size: 16
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 1024
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 16
    .vgpr_count: 32
    .max_flat_workgroup_size: 256
    .args:
      - { .name: "from", .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global, .is_const: true }
      - .name: count
        .offset: 8
        .size: 8
        .value_kind: by_value
...
.end_amdgpu_metadata
