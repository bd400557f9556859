// Each case is a kernel of its own, with its pointer in s[4:5] and its number in s6.
.macro kernel name, size=256
.gfxas_kernel \name(float* p, uint n)
  .gfxas_metadata .reqd_workgroup_size: [\size, 1, 1]
  s_load_dwordx2 s[4:5], s[0:1], \name\().p
  s_load_dword s6, s[0:1], \name\().n
  .if .amdgcn.gfx_generation_number >= 12
    s_wait_idle
  .else
    s_waitcnt 0
  .endif
.endm

.macro done
  s_endpgm
.end_gfxas_kernel
.endm
