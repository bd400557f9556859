// The named barriers of gfx1250.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1250 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

// Some waves only signal, and the others only wait.
kernel producers_and_consumers
  s_mov_b32 m0, 4 << 16
  s_barrier_init 2
  v_readfirstlane_b32 s7, v0
  s_cmp_lt_u32 s7, 128
  s_cbranch_scc1 1f
  s_barrier_signal 2
  s_barrier_signal 2
  s_endpgm
1:
  s_barrier_join 2
  s_barrier_wait 2
  s_barrier_wait 2
  s_barrier_leave
done

// The compiler joins through m0, gives every wait the id 1, and may give the count with a signal.
kernel as_compiled
  s_mov_b32 m0, 3
  s_barrier_init m0
  s_barrier_join m0
  s_mov_b32 m0, 8 << 16 | 3
  s_barrier_signal m0
  s_barrier_wait 1
done

kernel unknown_id
  s_mov_b32 m0, s6
  s_barrier_init m0
  s_barrier_join m0
  s_barrier_wait 7
done

kernel join_is_skipped
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 1f
  s_barrier_join 1
1:
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_wait 1 has nothing to wait for on a path where the wave has joined no named barrier; put s_barrier_join before the wave's signal [barrier]
  s_barrier_wait 1
  s_barrier_wait 1
done

kernel has_left
  s_barrier_join 1
  s_barrier_join 0
  // CHECK: :[[@LINE+2]]:3: warning: s_barrier_leave has nothing to leave
  // CHECK: :[[@LINE-2]]:3: note: the wave leaves its barrier here
  s_barrier_leave
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_wait 1 has nothing to wait for
  s_barrier_wait 1
done

kernel joined_another
  s_barrier_join 1
  s_barrier_join 2
  s_barrier_signal 1
  // CHECK: :[[@LINE+2]]:3: warning: s_barrier_wait 1 waits for barrier 2, which the wave has joined last; put 's_barrier_join 1' before the wave's signal, or correct the id [barrier]
  // CHECK: :[[@LINE-3]]:3: note: the wave joins barrier 2 here
  s_barrier_wait 1
done

kernel counts
  s_mov_b32 m0, 8
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_init 1 takes its count of waves from the upper half of m0, which is 0; put the count there, as in 's_mov_b32 m0, 2 << 16 | 1' [barrier]
  s_barrier_init 1
  s_mov_b32 m0, 256 << 16 | 2
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_init 2 takes its count of waves from the upper half of m0, which is 256, but a work-group has at most 8; count waves, not work-items [barrier]
  s_barrier_init m0
done

kernel enough
  .amdhsa_named_barrier_count 1
  s_barrier_signal 4
done

kernel too_few
  .amdhsa_named_barrier_count 1
  s_mov_b32 m0, 5
  // CHECK: :[[@LINE+2]]:3: warning: s_barrier_join 5 names a barrier past the 4 that kernel 'too_few' has; write '.amdhsa_named_barrier_count 2', which counts in fours [barrier]
  // CHECK: :[[@LINE-3]]:{{[0-9]+}}: note: the descriptor is here
  s_barrier_join m0
  s_barrier_signal 5
done
