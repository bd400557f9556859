// The copies of gfx1250 have queues and counters of their own.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1250 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel load_then_read
  global_load_async_to_lds_b32 v1, v1, s[4:5]
  ds_load_b32 v3, v1 offset:1024
  // CHECK: :[[@LINE+1]]:3: warning: ds_load_b32 in wave 0 reads bytes 0 to 3 of LDS, {{.*}}s_wait_asynccnt 0
  ds_load_b32 v4, v1
done

kernel loads_finish_in_order
  global_load_async_to_lds_b32 v1, v1, s[4:5]
  global_load_async_to_lds_b32 v1, v1, s[4:5] offset:1024
  s_wait_asynccnt 1
  sync
  ds_load_b32 v3, v2
done

kernel sizes, 32
  v_lshlrev_b32 v1, 5, v0
  global_load_async_to_lds_b8 v1, v1, s[4:5]
  global_load_async_to_lds_b64 v1, v1, s[4:5] offset:4
  global_load_async_to_lds_b128 v1, v1, s[4:5] offset:16
  ds_load_u8 v3, v1 offset:1
  ds_load_b32 v4, v1 offset:12
  // CHECK: :[[@LINE+1]]:3: warning: ds_load_u8 in wave 0 reads byte 11 of LDS, {{.*}}s_wait_asynccnt 1
  ds_load_u8 v5, v1 offset:11
done

kernel load_then_load
  global_load_async_to_lds_b32 v1, v1, s[4:5]
  // CHECK: :[[@LINE+1]]:3: warning: global_load_async_to_lds_b32 {{.*}}s_wait_asynccnt 0
  global_load_async_to_lds_b32 v1, v2, s[4:5]
done

kernel load_then_store
  global_load_async_to_lds_b32 v1, v1, s[4:5]
  // CHECK: :[[@LINE+1]]:3: warning: global_store_async_from_lds_b32 {{.*}}s_wait_asynccnt 0
  global_store_async_from_lds_b32 v2, v1, s[4:5]
done

kernel store_then_write
  global_store_async_from_lds_b32 v2, v1, s[4:5]
  ds_load_b32 v3, v1
  // CHECK: :[[@LINE+1]]:3: warning: ds_store_b32 {{.*}} may not have read yet{{.*}}s_wait_asynccnt 0
  ds_store_b32 v1, v0
done

// A store may finish before an earlier load.
kernel mixed_queue
  global_load_async_to_lds_b32 v1, v1, s[4:5]
  global_store_async_from_lds_b32 v2, v1, s[4:5] offset:1024
  s_wait_asynccnt 1
  // CHECK: :[[@LINE+1]]:3: warning: ds_load_b32 {{.*}}s_wait_asynccnt 0
  ds_load_b32 v3, v1
done

kernel cluster_load
  s_mov_b32 m0, 0
  cluster_load_async_to_lds_b32 v1, v1, s[4:5]
  s_wait_dscnt 0
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier_signal, {{.*}}s_wait_asynccnt 0
  s_barrier_signal -1
  s_barrier_wait -1
  ds_load_b32 v3, v2
done

// A tile of 16 by 4 words at byte 1024.
.macro tile
  s_mov_b32 s8, 1
  s_mov_b32 s9, 1024
  s_mov_b64 s[10:11], s[4:5]
  s_mov_b32 s12, 2 << 16
  s_mov_b32 s13, 16 << 16
  s_mov_b32 s14, 4 << 16
  s_mov_b32 s15, 16 << 16
  s_mov_b32 s16, 4
  s_mov_b32 s17, 16
  s_mov_b64 s[18:19], 0
  v_mov_b32 v3, 1024
.endm

// A tensor copy ignores exec.
kernel tensor_then_read, 32
  tile
  s_mov_b32 exec_lo, 0
  tensor_load_to_lds s[8:11], s[12:19]
  s_mov_b32 exec_lo, -1
  ds_load_b32 v4, v3 offset:256
  // CHECK: :[[@LINE+1]]:3: warning: ds_load_b32 in wave 0 reads bytes 1276 to 1279 of LDS, {{.*}}s_wait_tensorcnt 0
  ds_load_b32 v5, v3 offset:252
done

kernel tensors_share_a_queue, 32
  tile
  tensor_load_to_lds s[8:11], s[12:19]
  s_wait_tensorcnt 10
  tensor_store_from_lds s[8:11], s[12:19]
  s_wait_tensorcnt 1
  ds_load_b32 v4, v3
  // CHECK: :[[@LINE+1]]:3: warning: ds_store_b32 {{.*}} may not have read yet{{.*}}s_wait_tensorcnt 0
  ds_store_b32 v3, v0
done

kernel tensor_for_all_waves, 128
  tile
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 1f
  tensor_load_to_lds s[8:11], s[12:19]
1:
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier_signal, {{.*}}s_wait_tensorcnt 0
  s_barrier_signal -1
  s_barrier_wait -1
  ds_load_b32 v4, v3
done

// Each wave loads four rows of 64 bytes, and leaves out 64 bytes after each. The tile of wave 1 starts so many bytes later.
.macro padded_tiles name, distance
kernel \name, 64
  tile
  v_readfirstlane_b32 s20, v0
  s_lshr_b32 s20, s20, 5
  s_mul_i32 s9, s20, \distance
  s_add_co_u32 s10, s10, s9
  s_or_b32 s12, s12, (1 << 20) | (3 << 22) | (15 << 25)
.endm

padded_tiles rows_in_the_padding, 64
  tensor_load_to_lds s[8:11], s[12:19]
done

padded_tiles rows_overlap, 60
  // CHECK: :[[@LINE+1]]:3: warning: tensor_load_to_lds writes different values to bytes 60 to 63 of LDS
  tensor_load_to_lds s[8:11], s[12:19]
done
