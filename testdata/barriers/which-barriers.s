// Only a barrier that hands global memory over gets a wait and an invalidate.
// REFERENCE: none, since LLVM has no repair
// RUN: gfxas -mcpu=gfx1100 -I %S/Inputs --repair -v -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=remark:

.include "kernel.inc"

kernel no_store_before
  global_load_b32 v1, v0, s[4:5]
  s_barrier
  global_load_b32 v2, v0, s[4:5]
  global_store_b32 v0, v0, s[4:5]
done

kernel no_load_after
  global_store_b32 v0, v0, s[4:5]
  s_barrier
  s_load_b32 s7, s[0:1], 0
  global_store_b32 v0, v0, s[4:5]
done

kernel scratch
  .amdhsa_private_segment_fixed_size 4
  scratch_store_b32 off, v0, off
  s_barrier
  global_load_b32 v1, v0, s[4:5]
done

kernel one_wave, 32
  global_store_b32 v0, v0, s[4:5]
  s_barrier
  global_load_b32 v1, v0, s[4:5]
done

kernel allowed
  global_store_b32 v0, v0, s[4:5]
  .gfxas_allow missing-wait
  s_barrier
  global_load_b32 v1, v0, s[4:5]
done

kernel handed_over_by_an_earlier_one
  global_store_b32 v0, v0, s[4:5]
  s_waitcnt_vscnt null, 0
  s_barrier
  buffer_gl0_inv
  s_barrier
  global_load_b32 v1, v0, s[4:5]
done

kernel has_its_wait
  global_store_b32 v0, v0, s[4:5]
  s_waitcnt_vscnt null, 0
  // CHECK: :[[@LINE+1]]:3: remark: repair puts 'buffer_gl0_inv' after this line: a load after s_barrier may find a stale line in its cache, where global_store_b32 of another wave has written
  s_barrier
  global_load_b32 v1, v0, s[4:5]
done

kernel has_its_invalidate
  v_dual_mov_b32 v2, s4 :: v_dual_mov_b32 v3, s5
  flat_store_b32 v[2:3], v0
  s_waitcnt lgkmcnt(0)
  // CHECK: :[[@LINE+2]]:3: remark: repair puts 's_waitcnt_vscnt null, 0' before this line: flat_store_b32 may not have finished at s_barrier, after which another wave may load what it writes
  // CHECK: :[[@LINE-3]]:3: note: flat_store_b32 starts to write global memory here
  s_barrier
  v_mov_b32 v1, 0
  buffer_gl0_inv
  global_load_b32 v1, v0, s[4:5]
done

kernel last_before_the_load
  global_store_b32 v0, v0, s[4:5]
  s_barrier
  // CHECK: :[[@LINE+2]]:3: remark: repair puts 's_waitcnt_vscnt null, 0' before
  // CHECK: :[[@LINE+1]]:3: remark: repair puts 'buffer_gl0_inv' after
  s_barrier
  global_load_b32 v1, v0, s[4:5]
  s_barrier
  global_load_b32 v2, v0, s[4:5]
done

// The wait at the barrier also serves the use of the result.
kernel atomics
  global_atomic_add_u32 v1, v0, v0, s[4:5] glc
  // CHECK: :[[@LINE+2]]:3: remark: repair puts 's_waitcnt vmcnt(0)' before
  // CHECK: :[[@LINE+1]]:3: remark: repair puts 'buffer_gl0_inv' after
  s_barrier
  global_atomic_add_u32 v0, v1, s[4:5]
done

kernel round_a_loop
1:
  // CHECK: :[[@LINE+2]]:3: remark: repair puts 's_waitcnt_vscnt null, 0' before
  // CHECK: :[[@LINE+1]]:3: remark: repair puts 'buffer_gl0_inv' after
  s_barrier
  global_load_b32 v1, v0, s[4:5]
  global_store_b32 v0, v0, s[4:5]
  s_sub_u32 s6, s6, 1
  s_cbranch_scc0 1b
done

// No path has both the store and the load.
kernel waves_meet_at_different_places
  v_readfirstlane_b32 s7, v0
  s_cmp_lt_u32 s7, 128
  s_cbranch_scc1 1f
  global_store_b32 v0, v0, s[4:5]
  // CHECK: :[[@LINE+1]]:3: remark: repair puts 's_waitcnt_vscnt null, 0' before
  s_barrier
  s_endpgm
1:
  // CHECK: :[[@LINE+1]]:3: remark: repair puts 'buffer_gl0_inv' after
  s_barrier
  global_load_b32 v1, v0, s[4:5]
done

kernel all_waves_go_one_way
  s_cmp_lt_u32 s6, 128
  s_cbranch_scc1 1f
  global_store_b32 v0, v0, s[4:5]
  s_barrier
  s_endpgm
1:
  s_barrier
  global_load_b32 v1, v0, s[4:5]
done

// Its caller may have stored, and may go on to load.
.type function, @function
function:
  // CHECK: :[[@LINE+2]]:3: remark: repair puts 's_waitcnt_vscnt null, 0' before this line: a store may not
  // CHECK: :[[@LINE+1]]:3: remark: repair puts 'buffer_gl0_inv' after
  s_barrier
  s_setpc_b64 s[30:31]
