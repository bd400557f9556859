// On the work-group's barrier, each path alternates signal and wait.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1201 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1250 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1201 -I %S/Inputs %s -Wno-barrier 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx1201 -I %S/Inputs %s -Wunchecked 2>&1 | FileCheck %s --check-prefix=UNCHECKED

.include "kernel.inc"

kernel no_signal
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_wait -1 never ends on a path where the wave has not signalled; put 's_barrier_signal -1' before it on every path [barrier]
  s_barrier_wait -1
done

kernel signal_outside_the_loop
  s_barrier_signal -1
1:
  // CHECK: :[[@LINE+2]]:3: warning: s_barrier_wait -1 never ends
  // CHECK: :[[@LINE+1]]:3: note: this wait has used up the last signal
  s_barrier_wait 0xffff
  s_sub_u32 s6, s6, 1
  s_cbranch_scc0 1b
done

kernel skipped_wait
  s_barrier_signal_isfirst -1
  s_wait_kmcnt 0
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 1f
  s_barrier_wait -1
1:
  // CHECK: :[[@LINE+2]]:3: warning: s_barrier_signal -1 counts the wave twice on a path where it has signalled already; put 's_barrier_wait -1' between the two on every path [barrier]
  // CHECK: :[[@LINE-7]]:3: note: the earlier signal is here
  s_barrier_signal -1
  s_barrier_wait -1
done

kernel same_test_twice
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 1f
  s_barrier_signal -1
1:
  s_cmp_lg_u32 s6, 0
  s_cbranch_scc0 2f
  s_barrier_wait -1
2:
  s_barrier_signal -1
  s_barrier_wait -1
done

kernel another_test
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 1f
  s_barrier_signal -1
1:
  s_cmp_eq_u32 s6, 1
  s_cbranch_scc1 2f
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_wait -1 never ends
  s_barrier_wait -1
2:
done

// The branch in between chooses no barrier instruction.
kernel unrelated_test
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 1f
  s_barrier_signal -1
1:
  s_cmp_eq_u32 s4, 0
  s_cbranch_scc1 2f
  v_mov_b32 v1, 0
2:
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_wait -1 never ends
  s_barrier_wait -1
done

// It signals if another pass follows, which no path shows.
kernel tied_tests
  s_mov_b32 s7, 0
  s_barrier_signal -1
1:
  s_barrier_wait -1
  s_add_u32 s8, s7, 1
  s_cmp_ge_u32 s8, s6
  s_cbranch_scc1 2f
  s_barrier_signal -1
2:
  s_add_u32 s7, s7, 1
  s_cmp_lg_u32 s7, s6
  // UNCHECKED: :[[@LINE+1]]:3: warning: s_cbranch_scc1 chooses between barrier instructions {{.*}} [unchecked]
  s_cbranch_scc1 1b
done

kernel always_taken
  s_barrier_signal -1
  s_barrier_wait -1
  s_cbranch_execnz 1f
  s_barrier_wait -1
1:
done

kernel wave_with_no_lanes
  v_cmpx_gt_u32 64, v0
  s_cbranch_execz 1f
  s_barrier_signal -1
1:
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_wait -1 never ends
  s_barrier_wait -1
done

kernel pipelined
  s_barrier_signal -1
1:
  s_barrier_wait -1
  s_sub_u32 s6, s6, 1
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 2f
  s_barrier_signal -1
2:
  s_cmp_lg_u32 s6, 0
  s_cbranch_scc1 1b
done

kernel different_places_and_early_ends
  v_readfirstlane_b32 s7, v0
  s_cmp_lt_u32 s7, 128
  s_cbranch_scc1 1f
  s_barrier_signal -1
  s_barrier_wait -1
  s_endpgm
1:
  s_cmp_lt_u32 s7, 64
  s_cbranch_scc1 2f
  s_barrier_signal -1
  s_barrier_wait -1
2:
done

kernel one_wave, 32
  s_barrier_wait -1
  s_barrier_signal -1
  s_barrier_signal -1
done

kernel allowed
  .gfxas_allow barrier
  s_barrier_wait -1
done

// The first call has its signal, and the second has none.
kernel calls
  s_barrier_signal -1
  s_call_b64 s[8:9], waits
  s_call_b64 s[8:9], waits
  s_endpgm
waits:
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_wait -1 never ends
  s_barrier_wait -1
  s_setpc_b64 s[8:9]
done

kernel unseen_call_may_signal
  s_swappc_b64 s[8:9], s[4:5]
  s_barrier_wait -1
done

// A function may be entered between a signal and a wait, but what it does itself counts.
.type function, @function
function:
  s_barrier_wait -1
  s_barrier_signal -1
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_signal -1 counts the wave twice
  s_barrier_signal -1
  s_setpc_b64 s[30:31]
