// RUN: gfxas inspect -mcpu=gfx900 %s | FileCheck %s --check-prefixes=ALL,GFX9 --match-full-lines
// RUN: grep -v -e amdhsa_user_sgpr_count -e sgpr_private_segment %s | gfxas inspect -mcpu=gfx1200 - | FileCheck %s --check-prefixes=ALL,GFX12 --match-full-lines

k: s_endpgm
.rodata
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 4
  .amdhsa_next_free_sgpr 20
  .amdhsa_user_sgpr_dispatch_ptr 1
  .amdhsa_system_sgpr_workgroup_id_z 1
  .amdhsa_system_vgpr_workitem_id 2
  .amdhsa_user_sgpr_count 8
  .amdhsa_user_sgpr_private_segment_buffer 1
  .amdhsa_system_sgpr_private_segment_wavefront_offset 1
.end_amdhsa_kernel

// ALL: metadata none
// GFX12: work-group no size stated, wave32, WGP mode
// ALL: registers at entry
// GFX9-NEXT: s[0:3] user private_segment_buffer
// GFX9-NEXT: s[4:5] user dispatch_ptr
// GFX9-NEXT: s8 system workgroup_id_x
// GFX9-NEXT: s9 system workgroup_id_z
// GFX9-NEXT: s10 system private_segment_wavefront_offset
// GFX9-NEXT: v0 system workitem_id_x
// GFX9-NEXT: v1 system workitem_id_y
// GFX9-NEXT: v2 system workitem_id_z
// GFX12-NEXT: s[0:1] user dispatch_ptr
// GFX12-NEXT: ttmp9 architected workgroup_id_x
// GFX12-NEXT: ttmp7 bits 31:16 architected workgroup_id_z
// GFX12: v0 bits 29:20 system workitem_id_z
// ALL: kernarg segment: unknown; no metadata lists the arguments
