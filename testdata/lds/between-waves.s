// Two waves share bytes only across a barrier, and the first access must have finished before it.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx950 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx90a -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel handed_over
  ds_write_b32 v1, v0
  sync
  ds_read_b32 v3, v2
done

kernel read_after_write
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 1 reads bytes 0 to 3 of LDS, which ds_write_b32 in wave 0 writes, with no barrier between; put
  ds_read_b32 v3, v2
done

kernel write_after_read
  ds_read_b32 v3, v2
  s_waitcnt lgkmcnt(0)
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} which ds_read_b32 in wave 1 reads, with no barrier between; put 's_barrier' between them
  ds_write_b32 v1, v0
done

kernel write_after_write
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} which ds_write_b32 in wave 0 writes, with no barrier between
  ds_write_b32 v2, v0
done

kernel only_reads
  ds_read_b32 v3, v1
  ds_read_b32 v4, v2
done

kernel write_in_flight
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier, ds_read_b32 {{.*}} may not have written yet{{.*}}lgkmcnt(0)
  s_barrier
  s_waitcnt lgkmcnt(0)
  ds_read_b32 v3, v2
done

kernel read_in_flight
  ds_read_b32 v3, v2
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier, ds_write_b32 {{.*}} may not have read yet{{.*}}lgkmcnt(0)
  s_barrier
  ds_write_b32 v1, v0
done

// What stays in flight goes to another buffer.
kernel partial_wait
  ds_write_b32 v1, v0
  ds_write_b32 v1, v0 offset:1024
  s_waitcnt lgkmcnt(1)
  s_barrier
  ds_read_b32 v3, v2
done

kernel weakest_wait
  ds_write_b32 v1, v0
  ds_write_b32 v1, v0 offset:1024
  ds_write_b32 v1, v0 offset:2048
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier, {{.*}}lgkmcnt(2)
  s_barrier
  ds_read_b32 v3, v2
done

kernel finished_at_second_barrier
  ds_write_b32 v1, v0
  s_barrier
  sync
  ds_read_b32 v3, v2
done

kernel other_lane_of_one_wave
  v_xor_b32 v2, 4, v1
  ds_write_b32 v1, v0
  ds_read_b32 v3, v2
done

kernel one_wave, 64
  ds_write_b32 v1, v0
  ds_read_b32 v3, v2
done

// One barrier cures all four pairs.
kernel one_cause
  ds_write_b32 v1, v0
  ds_write_b32 v1, v0 offset:1024
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2
  ds_read_b32 v4, v2 offset:1024
  ds_read_b32 v5, v2 offset:512
done

kernel one_wait_for_two
  ds_write_b32 v1, v0
  ds_write_b32 v1, v0 offset:1024
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier, {{.*}}lgkmcnt(0)
  s_barrier
  ds_read_b32 v3, v2
  ds_read_b32 v4, v2 offset:1024
done

kernel allowed
  ds_write_b32 v1, v0
  .gfxas_allow lds-race
  ds_read_b32 v3, v2
  sync
  ds_write_b32 v1, v0
  .gfxas_allow lds-race
  s_barrier
  ds_read_b32 v3, v2
done
