// Repair waits on the counters of gfx1250's copies, and before the signal of a split barrier.
// REFERENCE: none, since LLVM has no repair
// RUN: gfxas -Werror --repair -E -mcpu=gfx1250 -I %S/Inputs %s -o %t.s && grep -v xcnt %t.s | FileCheck %s
// RUN: gfxas -Werror --repair -v -c -mcpu=gfx1250 %t.s -o %t.o 2>&1 | count 0

.include "kernel.inc"

kernel prefetch
  global_load_async_to_lds_b32 v1, v1, s[4:5]
  global_load_async_to_lds_b32 v1, v1, s[4:5] offset:1024  // CHECK:      offset:1024
                                                           // CHECK-NEXT: s_wait_asynccnt 1
  s_barrier_signal -1                                      // CHECK-NEXT: s_barrier_signal
  s_barrier_wait -1
  ds_load_b32 v3, v2
done

// The descriptor comes from memory, so the tile may lie anywhere.
kernel unknown_tile
  s_load_b128 s[8:11], s[4:5], 0
  s_load_b256 s[12:19], s[4:5], 16
  tensor_store_from_lds s[8:11], s[12:19]  // CHECK:      tensor_store_from_lds
                                           // CHECK-NEXT: s_wait_tensorcnt 0
  ds_store_b32 v1, v0                      // CHECK-NEXT: ds_store_b32
                                           // CHECK-NEXT: s_wait_dscnt 0
  tensor_load_to_lds s[8:11], s[12:19]     // CHECK-NEXT: tensor_load_to_lds
                                           // CHECK-NEXT: s_wait_tensorcnt 0
  s_barrier_signal -1                      // CHECK-NEXT: s_barrier_signal
  s_barrier_wait -1
  ds_load_b32 v3, v2
done

kernel named_barrier
  .amdhsa_named_barrier_count 1
  s_mov_b32 m0, 8 << 16 | 1
  s_barrier_init m0
  sync
  s_barrier_join 1
  ds_store_b32 v1, v0  // CHECK:      ds_store_b32
                       // CHECK-NEXT: s_wait_dscnt 0
  s_barrier_signal 1   // CHECK-NEXT: s_barrier_signal 1
  s_barrier_wait 1
  ds_load_b32 v3, v2
done
