// One wave of each work-group signals the cluster's barrier.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1250 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel first_wave
  s_cmp_eq_u32 0, 0
  s_barrier_signal_isfirst -1
  s_barrier_wait -1
  s_cbranch_scc0 1f
  s_barrier_signal -3
1:
  s_barrier_wait -3
done

kernel by_wave_id
  s_bfe_u32 s7, ttmp8, 5 << 16 | 25
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 1f
  s_barrier_signal -3
1:
  s_barrier_wait -3
done

kernel one_wave, 32
  s_barrier_signal -3
  s_barrier_wait -3
done

// The first branch is the same for all waves, and those that part at the second meet again.
kernel every_wave
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 2f
  v_cmp_eq_u32 vcc_lo, 0, v0
  s_cbranch_vccz 1f
  v_mov_b32 v1, 0
1:
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_signal -3 is run by every wave, but the barrier counts work-groups
  s_barrier_signal -3
  s_barrier_wait -3
2:
done

kernel no_wave
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_wait -3 never ends, since no wave signals the cluster
  s_barrier_wait -3
done

kernel twice
  v_cmp_eq_u32 vcc_lo, 0, v0
  s_cbranch_vccz 1f
  s_barrier_signal -3
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_signal -3 counts the work-group twice
  s_barrier_signal -3
1:
  s_barrier_wait -3
done
