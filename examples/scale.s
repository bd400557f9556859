// data[i] *= factor. Launch it with one work-item for each element, in work-groups of equal size.
// The same source builds for gfx942, gfx1100 and gfx1201: name the processor with -mcpu.

.gfxas_repair 1

.gfxas_kernel scale(float* data, float factor)
  .gfxas_sgpr data, 2
  .gfxas_sgpr factor
  .gfxas_sgpr first                 // the work-group's first element
  .gfxas_vgpr place                 // the work-item's element, in bytes
  .gfxas_vgpr value

  s_load_dwordx2 data, scale.kernarg_ptr, scale.data
  s_load_dword factor, scale.kernarg_ptr, scale.factor
  s_load_dword first, scale.kernarg_ptr, scale.hidden_group_size_x
  s_and_b32 first, first, 0xffff
  s_mul_i32 first, first, scale.workgroup_id_x
  v_add_lshl_u32 place, first, scale.workitem_id_x, 2
  global_load_dword value, place, data
  v_mul_f32 value, factor, value
  global_store_dword place, value, data
  s_endpgm
.end_gfxas_kernel
