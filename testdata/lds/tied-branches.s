// A branch that depends on a loop's count cannot go each way after each trip, so an access that is open there is given up.
// With OTHER, the branches test the pointer instead. That has nothing to do with the count, and each kernel then has a race.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s -defsym=OTHER=1 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

.macro test comparison, register, value
  .ifdef OTHER
    \comparison s4, 16
  .else
    \comparison \register, \value
  .endif
.endm

// for (k = 0; k < n; k++) { if (k != 0) barrier(); ... }
kernel first_trip_skips_the_barrier
  s_mov_b32 s8, 0
1:
  test s_cmp_eq_u32, s8, 0
  s_cbranch_scc1 2f
  sync
2:
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v1, v0
  sync
  ds_read_b32 v3, v2
  s_add_u32 s8, s8, 1
  s_cmp_lt_u32 s8, s6
  s_cbranch_scc1 1b
done

// for (k = 0; k != n; k++) { ...; if (k != n - 1) barrier(); }
kernel last_trip_skips_the_barrier
  s_mov_b32 s8, 0
  s_sub_u32 s9, s6, 1
1:
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v1, v0
  sync
  ds_read_b32 v3, v2
  test s_cmp_eq_u32, s8, s9
  s_cbranch_scc1 2f
  sync
2:
  s_add_u32 s8, s8, 1
  s_cmp_lg_u32 s8, s6
  s_cbranch_scc1 1b
done

// The loop runs n / 32 times, and needs no barrier at its end if n / 16 is less than 2.
kernel only_trip_skips_the_barrier
  s_lshr_b32 s8, s6, 5
  s_lshr_b32 s9, s6, 4
  s_mov_b32 s10, 0
1:
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v1, v0
  sync
  ds_read_b32 v3, v2
  test s_cmp_lt_u32, s9, 2
  s_cbranch_scc1 2f
  sync
2:
  s_add_u32 s10, s10, 1
  s_cmp_lt_u32 s10, s8
  s_cbranch_scc1 1b
done

// The read is still open only if the loop was left in its middle, after an odd count.
kernel tail_of_an_even_count
  s_mov_b32 s8, 0
1:
  ds_read_b32 v3, v2
  s_add_u32 s8, s8, 1
  s_cmp_eq_u32 s8, s6
  s_cbranch_scc1 2f
  sync
  s_add_u32 s8, s8, 1
  s_cmp_eq_u32 s8, s6
  s_cbranch_scc0 1b
2:
  s_and_b32 s9, s6, 1
  test s_cmp_lg_u32, s9, 0
  s_cbranch_scc1 3f
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v1, v0
3:
done

// The first loop takes all whole steps of 64, so the second runs once at most.
kernel rest_runs_once
  s_andn2_b32 s9, s6, 63
  s_mov_b32 s8, 0
1:
  s_cmp_ge_u32 s8, s9
  s_cbranch_scc1 2f
  s_add_u32 s8, s8, 64
  s_branch 1b
2:
  test s_cmp_ge_u32, s8, s6
  s_cbranch_scc1 3f
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v1, v0
  sync
  ds_read_b32 v3, v2
  wait_lds
  s_add_u32 s8, s8, 64
  s_branch 2b
3:
done
