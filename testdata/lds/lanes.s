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

// A skipped instruction is not counted, so it does not push the first write through.
kernel skipped_is_not_counted
  ds_write_b32 v1, v0
  s_setvskip 1, 0
  ds_write_b32 v1, v0 offset:1024
  s_setvskip 0, 0
  s_waitcnt lgkmcnt(1)
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier, {{.*}}lgkmcnt(0)
  s_barrier
  ds_read_b32 v3, v2
done

// The same where skipping may have begun before the first access.
kernel skipping_comes_first
  s_mov_b32 s8, 0
  s_setvskip s8, 0
  ds_write_b32 v1, v0
  ds_write_b32 v1, v0 offset:1024
  s_setvskip 0, 0
  s_waitcnt lgkmcnt(1)
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier, {{.*}}lgkmcnt(0)
  s_barrier
  ds_read_b32 v3, v2
done

kernel not_skipped_is_counted
  ds_write_b32 v1, v0
  s_setvskip 0, 0
  ds_write_b32 v1, v0 offset:1024
  s_waitcnt lgkmcnt(1)
  s_barrier
  ds_read_b32 v3, v2
done

// The host may pass at most 64.
kernel lanes_by_argument
  v_cmpx_gt_u32 vcc, s6, v0
  ds_write_b32 v1, v0
  ds_read_b32 v3, v2
done

// The register has held the id before, but what is compared is data.
kernel test_of_data, 128
  ds_write_b32 v1, v0
  global_load_dword v0, v1, s[4:5]
  s_waitcnt vmcnt(0)
  v_cmp_eq_u32 vcc, 5, v0
  s_and_saveexec_b64 s[8:9], vcc
  ds_read_b32 v3, v2
done
