// An address is followed through one half of a v_dual instruction, whatever becomes of the other.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1100 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

// Each trip of an outer loop fills 16 rows. The data in v7 never repeats, and would use up the states if it were followed too.
.macro fill name
kernel \name, lds=16384
  v_mov_b32 v4, v0
1:
  v_dual_mov_b32 v6, v1 :: v_dual_mov_b32 v7, v4
  s_mov_b32 s8, 4
2:
  s_mov_b32 s9, 4
3:
  ds_store_b32 v6, v7
  v_add_nc_u32 v6, 1024, v6
  repeat 3b, s9
  repeat 2b, s8
.endm

.macro next_trip
  sync
  v_add_nc_u32 v4, 1, v4
  repeat 1b
.endm

fill own_word
  ds_load_b32 v3, v1 offset:3072
  next_trip
done

fill other_word
  // CHECK: :[[@LINE+1]]:3: warning: ds_load_b32 {{.*}} with no barrier between
  ds_load_b32 v3, v2 offset:3072
  next_trip
done
