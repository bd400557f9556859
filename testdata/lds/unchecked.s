// What is not known gives no finding, and counts as unchecked.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s -Wunchecked 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel address_from_argument
  v_add_u32 v2, s6, v2
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 may have races that no check sees, since its address is not known
  ds_read_b32 v3, v2
done

kernel lanes_from_data
  ds_write_b32 v1, v0
  global_load_dword v4, v1, s[4:5]
  s_waitcnt vmcnt(0)
  v_cmpx_eq_u32 vcc, 0, v4
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} it is not known which lanes are on
  ds_read_b32 v3, v2
done

kernel wave_from_argument
  s_cmp_eq_u32 s7, s6
  s_cbranch_scc0 1f
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} it is not known which waves come here
  ds_write_b32 v1, v0
1:
done

kernel guessed_size, 0, 1024
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} the size of the work-group is a guess; give --workgroup-size
  ds_write_b32 v1, v0
done

// Its VGPRs leave room for only 512 work-items, and all of those are checked.
kernel size_from_registers, 0, 2048
  v_mov_b32 v200, 0
  ds_write_b32 v1, v0
done
