// Work-items fill the waves along x, then y, then z. From gfx90a on, the three ids share v0.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx900 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1100 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

// Leaves the ids in v3, v4 and v5.
.macro box name, x, y, z
.gfxas_kernel \name()
  .amdhsa_group_segment_fixed_size 4096
  .amdhsa_system_vgpr_workitem_id 2
  .gfxas_metadata .reqd_workgroup_size: [\x, \y, \z]
  .if .amdgcn.gfx_generation_number == 9 && .amdgcn.gfx_generation_minor == 0
    v_mov_b32 v3, v0
    v_mov_b32 v4, v1
    v_mov_b32 v5, v2
  .else
    v_bfe_u32 v3, v0, 0, 10
    v_bfe_u32 v4, v0, 10, 10
    v_bfe_u32 v5, v0, 20, 10
  .endif
.endm

box rows, 16, 16, 1
  v_lshl_or_b32 v6, v4, 4, v3
  ds_write_b8 v6, v0
  v_xor_b32 v6, 16, v6
  ds_read_u8 v7, v6
done

box transposed, 16, 16, 1
  v_lshl_or_b32 v6, v4, 4, v3
  ds_write_b8 v6, v0
  v_lshl_or_b32 v6, v3, 4, v4
  // CHECK: :[[@LINE+1]]:3: warning: ds_{{.*}} with no barrier between
  ds_read_u8 v7, v6
done

box planes, 8, 8, 4
  v_lshl_or_b32 v6, v4, 3, v3
  v_lshl_or_b32 v6, v5, 6, v6
  ds_write_b8 v6, v6
  // CHECK: :[[@LINE+1]]:3: warning: ds_{{.*}} reads byte 192 of LDS, which {{.*}} in wave {{[36]}} writes
  ds_read_u8 v7, v6 offset:192
done

box forgets_z, 8, 8, 2
  v_lshl_or_b32 v6, v4, 3, v3
  // CHECK: :[[@LINE+1]]:3: warning: ds_{{.*}} writes different values
  ds_write_b8 v6, v5
done
