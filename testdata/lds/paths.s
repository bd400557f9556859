// Waves take their own ways where a branch depends on their number, and all the same way where it depends on an argument.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel by_wave
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 1f
  ds_write_b32 v1, v0
  s_endpgm
1:
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 1 reads bytes 0 to 3 of LDS, which ds_write_b32 in wave 0 writes
  ds_read_b32 v3, v2
done

kernel by_argument
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc0 1f
  ds_write_b32 v1, v0
  s_endpgm
1:
  ds_read_b32 v3, v2
done

// One wave writes, whichever it is.
kernel wave_against_argument
  v_and_b32 v1, 255, v1
  s_cmp_eq_u32 s7, s6
  s_cbranch_scc0 1f
  ds_write_b32 v1, v0
1:
  sync
  ds_read_b32 v3, v1
done

kernel barrier_on_one_path
  ds_write_b32 v1, v0
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc0 1f
  sync
1:
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2
done

kernel same_test_twice
  ds_write_b32 v1, v0
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc0 1f
  sync
1:
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc0 2f
  ds_read_b32 v3, v2
2:
done

// A barrier counts waves, at whichever instruction they are.
kernel producer_and_consumer, 128
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 2f
1:
  ds_write_b32 v1, v0
  sync
  v_xor_b32 v1, 1024, v1
  repeat 1b
  s_endpgm
2:
  sync
  ds_read_b32 v3, v2
  v_xor_b32 v2, 1024, v2
  repeat 2b
done

kernel consumer_keeps_its_buffer, 128
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 2f
1:
  ds_write_b32 v1, v0
  sync
  v_xor_b32 v1, 1024, v1
  repeat 1b
  s_endpgm
2:
  sync
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} with no barrier between
  ds_read_b32 v3, v2
  repeat 2b
done

// Wave 1 runs one barrier behind, so the waves take turns at one buffer.
kernel one_barrier_apart, 128
  v_and_b32 v1, 255, v1
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc1 1f
  s_barrier
1:
  ds_write_b32 v1, v0
  sync
  s_barrier
  repeat 1b
done

// Wave 1 is behind, so its write falls together with wave 0's read.
kernel apart_by_mistake, 128
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc1 1f
  s_barrier
1:
  ds_write_b32 v1, v0
  sync
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} with no barrier between
  ds_read_b32 v3, v2
done

// A wave that ends leaves the barrier.
kernel ends_early
  ds_write_b32 v1, v0
  s_waitcnt lgkmcnt(0)
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 1f
  s_barrier
  ds_read_b32 v3, v2
1:
done

kernel goes_on_alone
  s_cmp_lt_u32 s7, 2
  s_cbranch_scc0 1f
  sync
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2
1:
done

// The second test is the opposite of the first, so the two buffers always differ.
kernel buffers_by_argument
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 1f
  v_add_u32 v1, 1024, v1
1:
  s_cmp_lg_u32 s6, 0
  s_cbranch_scc1 2f
  v_add_u32 v2, 1024, v2
2:
  ds_write_b32 v1, v0
  ds_read_b32 v3, v2
done

// Waves that run apart decide one test alike, also where its branch is in another block.
.macro far_branch branch
  s_cmp_lt_i32 s6, 1
  s_branch 3f
  s_endpgm
3:
  \branch 2f
.endm

.macro near_branch branch
  s_cmp_lt_i32 s6, 1
  \branch 2f
.endm

.macro apart name, test, second
kernel \name, 128
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 1f
  \test s_cbranch_scc1
  ds_write_b32 v1, v0
  s_endpgm
1:
  \test \second
.endm

.irp test, near_branch, far_branch
apart opposite_by_\test, \test, s_cbranch_scc0
  ds_read_b32 v3, v2
2:
done
.endr

apart alike_by_near_branch, near_branch, s_cbranch_scc1
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2
2:
done

apart alike_by_far_branch, far_branch, s_cbranch_scc1
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2
2:
done

// One comparison, word for word, is another test once its register has changed. Wave 0 writes if 100 < n <= 200.
.macro above limit
  s_movk_i32 s8, \limit
  s_cmp_lt_u32 s8, s6
.endm

.macro tests_200 name, skip
kernel \name, 128
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 1f
  above 200
  s_cbranch_scc1 2f
  above 100
  s_cbranch_scc0 2f
  ds_write_b32 v1, v0
  s_endpgm
1:
  above 200
  \skip 2f
.endm

tests_200 reads_above_200, s_cbranch_scc0
  ds_read_b32 v3, v2
2:
done

tests_200 reads_up_to_200, s_cbranch_scc1
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2
2:
done
