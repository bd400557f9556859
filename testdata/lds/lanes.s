// A lane that is off touches nothing.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx900 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel no_lane
  ds_write_b32 v1, v0
  s_mov_b64 exec, 0
  ds_read_b32 v3, v2
done

kernel first_wave_only
  v_cmp_gt_u32 vcc, 64, v0
  s_and_saveexec_b64 s[8:9], vcc
  ds_write_b32 v1, v0
  ds_read_b32 v3, v2
done

kernel one_lane_more
  v_cmpx_ge_u32 vcc, 64, v0
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 1 reads bytes 0 to 3 of LDS
  ds_read_b32 v3, v2
done

kernel restored
  v_cmp_gt_u32 vcc, 64, v0
  s_and_saveexec_b64 s[8:9], vcc
  ds_write_b32 v1, v0
  s_or_b64 exec, exec, s[8:9]
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 1 reads bytes 0 to 3 of LDS
  ds_read_b32 v3, v2
done

// Lanes that are off keep their own address.
kernel merged_addresses
  v_cmp_eq_u32 vcc, 200, v0
  s_and_saveexec_b64 s[8:9], vcc
  v_mov_b32 v1, 8
  s_mov_b64 exec, s[8:9]
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 writes different values to bytes 8 to 11 of LDS in wave 0 and in wave 3
  ds_write_b32 v1, v0
done

// Work-items 0 to 7 and 64 to 71 swap words, and the second wave has no others.
kernel short_last_wave, 72
  ds_write_b32 v1, v0
  ds_read_b32 v3, v1 offset:288
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 1 reads bytes 0 to 3 of LDS
  ds_read_b32 v4, v2
done

// Only wave 0 writes.
kernel skipped
  v_and_b32 v1, 255, v1
  s_cmp_lg_u32 s7, 0
  s_cselect_b32 s8, 1, 0
  s_setvskip s8, 0
  ds_write_b32 v1, v0
  s_setvskip 0, 0
done

kernel no_longer_skipped
  v_and_b32 v1, 255, v1
  s_setvskip 1, 0
  s_setvskip 0, 0
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 writes different values
  ds_write_b32 v1, v0
done

// The host may pass at most 64.
kernel lanes_by_argument
  v_cmpx_gt_u32 vcc, s6, v0
  ds_write_b32 v1, v0
  ds_read_b32 v3, v2
done

// All lanes are on again after an if and an else on data.
kernel after_if_else
  global_load_dword v4, v1, s[4:5]
  s_waitcnt vmcnt(0)
  v_cmp_nlt_f32 vcc, 0, v4
  s_and_saveexec_b64 s[8:9], vcc
  s_xor_b64 s[8:9], exec, s[8:9]
  s_cbranch_execz 1f
  v_mov_b32 v4, 1
1:
  s_andn2_saveexec_b64 s[10:11], s[8:9]
  s_cbranch_execz 2f
  v_mov_b32 v4, 2
2:
  s_or_b64 exec, exec, s[10:11]
  ds_write_b32 v1, v4
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2
done
