// data[i] *= factor, on gfx942. Launch it with one work-item for each element, in work-groups of equal size.

.amdgcn_target "amdgcn-amd-amdhsa--gfx942"

.gfxas_kernel scale(float* data, float factor)
  // At entry s[0:1] points at the arguments, s2 is the work-group's number and v0 the work-item's.
  s_load_dwordx2 s[4:5], s[0:1], scale.data
  s_load_dword s6, s[0:1], scale.factor
  s_load_dword s7, s[0:1], scale.hidden_group_size_x
  s_waitcnt lgkmcnt(0)
  s_and_b32 s7, s7, 0xffff
  s_mul_i32 s2, s2, s7
  v_add_lshl_u32 v0, s2, v0, 2
  global_load_dword v1, v0, s[4:5]
  s_waitcnt vmcnt(0)
  v_mul_f32 v1, s6, v1
  global_store_dword v0, v1, s[4:5]
  s_endpgm
.end_gfxas_kernel
