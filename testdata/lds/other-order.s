// Waves that wait for each other in other ways than at the work-group's barrier are not judged.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1250 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel named_barrier
  .amdhsa_named_barrier_count 1
  s_mov_b32 m0, 8 << 16 | 1
  s_barrier_init m0
  sync
  s_barrier_join 1
  ds_store_b32 v1, v0
  s_wait_dscnt 0
  s_barrier_signal 1
  s_barrier_wait 1
  ds_load_b32 v3, v2
done

.macro hand_over_by_flag name
kernel \name, 128
  v_mov_b32 v4, 2048
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 1f
  ds_store_b32 v1, v0
  ds_store_b32 v4, v4
  s_endpgm
1:
.endm

hand_over_by_flag polling
  ds_load_b32 v5, v4
  s_wait_dscnt 0
  v_cmp_eq_u32 vcc_lo, 0, v5
  s_cbranch_vccnz 1b
  ds_load_b32 v3, v2
done

hand_over_by_flag polling_so_many_times
  ds_load_b32 v5, v4
  s_wait_dscnt 0
  v_cmp_eq_u32 vcc_lo, 0, v5
  s_cbranch_vccz 2f
  repeat 1b
  s_endpgm
2:
  ds_load_b32 v3, v2
done

hand_over_by_flag polling_with_an_atomic
  v_mov_b32 v6, 0
  ds_or_rtn_b32 v5, v4, v6
  s_wait_dscnt 0
  v_readfirstlane_b32 s8, v5
  s_cmp_eq_u32 s8, 0
  s_cbranch_scc0 2f
  s_sleep 1
  s_branch 1b
2:
  ds_load_b32 v3, v2
done

.macro hand_over_by_global_flag
  v_mov_b32 v4, 0
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 1f
  ds_store_b32 v1, v0
  s_wait_dscnt 0
  global_store_b32 v4, v2, s[4:5]
  s_endpgm
1:
  global_load_b32 v5, v4, s[4:5] scope:SCOPE_DEV
  s_wait_loadcnt 0
  v_cmp_eq_u32 vcc_lo, 0, v5
  s_cbranch_vccnz 1b
.endm

kernel polling_global_memory, 128
  hand_over_by_global_flag
  ds_load_b32 v3, v2
done

// In a kernel that has a barrier for its own waves, such a flag is taken to be for other work-groups.
kernel polling_beside_a_barrier, 128
  sync
  hand_over_by_global_flag
  // CHECK: :[[@LINE+1]]:3: warning: ds_load_b32 {{.*}} with no barrier between
  ds_load_b32 v3, v2
done

// One look at the flag waits for nothing.
hand_over_by_flag no_loop
  // CHECK: :[[@LINE+1]]:3: warning: ds_load_b32 {{.*}} with no barrier between
  ds_load_b32 v5, v4
done

// The order within one wave is judged all the same.
kernel own_copy
  .amdhsa_named_barrier_count 1
  s_mov_b32 m0, 8 << 16 | 1
  s_barrier_init m0
  s_barrier_signal 1
  global_load_async_to_lds_b32 v1, v1, s[4:5]
  // CHECK: :[[@LINE+1]]:3: warning: ds_load_b32 {{.*}}s_wait_asynccnt 0
  ds_load_b32 v3, v1
done
