// Each case is a kernel of its own, whose pointer is in s[4:5] and whose number is in s6. A size of 0 requires none.
//
//   v0  the work-item's id, which also serves as data      v1  4 * id, its own word
//   s7  id / 64, the number of a wave of 64                v2  4 * (id ^ 64), a word of another wave
.macro kernel name, size=256, lds=4096, y=1, z=1
.gfxas_kernel \name(float* p, uint n)
  .amdhsa_group_segment_fixed_size \lds
  .if \size
    .gfxas_metadata .reqd_workgroup_size: [\size, \y, \z]
  .endif
  .if .amdgcn.gfx_generation_number <= 8
    s_mov_b32 m0, -1
  .endif
  s_load_dwordx2 s[4:5], s[0:1], 0
  s_load_dword s6, s[0:1], 8 >> 2 * ((.amdgcn.gfx_generation_number <= 7) & 1)
  v_lshlrev_b32 v1, 2, v0
  v_xor_b32 v2, 256, v1
  v_readfirstlane_b32 s7, v0
  s_lshr_b32 s7, s7, 6
  wait_lds
  .if .amdgcn.gfx_generation_number >= 12
    s_wait_kmcnt 0
  .endif
.endm

.macro done
  s_endpgm
.end_gfxas_kernel
.endm

.macro wait_lds
  .if .amdgcn.gfx_generation_number >= 12
    s_wait_dscnt 0
  .else
    s_waitcnt lgkmcnt(0)
  .endif
.endm

// A wait for the ds instructions, and the work-group's barrier.
.macro sync
  wait_lds
  .if .amdgcn.gfx_generation_number >= 12
    s_barrier_signal -1
    s_barrier_wait -1
  .else
    s_barrier
  .endif
.endm

// Ends a loop that runs as often as the register says.
.macro repeat label, counter=s6
  s_sub_u32 \counter, \counter, 1
  s_cmp_lg_u32 \counter, 0
  s_cbranch_scc1 \label
.endm
