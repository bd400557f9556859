// An access must stay within the LDS that is allocated, unless the launch adds some or lanes are sent out on purpose.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel fits, lds=1024
  ds_write_b32 v1, v0
done

kernel past_the_end, lds=1024
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 needs 1028 bytes of LDS, but kernel 'past_the_end' has 1024; raise
  ds_write_b32 v1, v0 offset:4
done

// LDS is allocated in pieces of 512 bytes.
kernel within_the_granule, lds=516
  ds_write_b32 v1, v0
done

// The farthest access tells how much is needed.
kernel one_message, lds=512
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 needs 3072 bytes
  ds_write_b32 v1, v0 offset:2048
  ds_write_b32 v1, v0 offset:1024
done

kernel none, lds=0
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 needs 1024 bytes of LDS, but kernel 'none' has none; set
  ds_write_b32 v1, v0
done

kernel none_and_unknown, lds=0
  v_mov_b32 v1, s6
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 uses LDS, but
  ds_read_b32 v3, v1
done

kernel permute_needs_none, lds=0
  ds_bpermute_b32 v3, v1, v0
done

kernel copy, lds=1024
  s_lshl_b32 m0, s7, 9
  s_nop 0
  // CHECK: :[[@LINE+1]]:3: warning: global_load_lds_dword needs 1792 bytes
  global_load_lds_dword v1, s[4:5]
done

kernel last_trip, lds=3072
  s_mov_b32 s6, 4
1:
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 needs 4096 bytes
  ds_write_b32 v1, v0
  v_add_u32 v1, 1024, v1
  repeat 1b
done

kernel lanes_off, lds=512
  v_cmpx_gt_u32 vcc, 128, v0
  ds_write_b32 v1, v0
done

.irp place, 512, 0xf00000, 0xfffffffc
kernel sent_to_\place, lds=512
  v_cmp_gt_u32 vcc, 100, v0
  v_mov_b32 v3, \place
  s_nop 1
  v_cndmask_b32 v1, v3, v1, vcc
  ds_write_b32 v1, v0
done
.endr

// One lane alone is sent out on purpose only if it goes at least twice as far as the allocation.
.macro one_lane_to name, place
kernel \name, lds=1024
  v_cmp_eq_u32 vcc, 0, v0
  v_mov_b32 v3, \place
  s_nop 1
  v_cndmask_b32 v1, v1, v3, vcc
.endm

one_lane_to one_lane_far_out, 2048
  ds_write_b32 v1, v0
done

one_lane_to one_lane_just_out, 2044
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 needs 2048 bytes
  ds_write_b32 v1, v0
done

// Every other lane goes past all the LDS of the processor, each to a place of its own.
kernel sent_past_any_lds, lds=65536
  v_and_b32 v3, 1, v0
  v_lshl_or_b32 v1, v3, 16, v1
  ds_write_b32 v1, v0
done

// The end of an array does so by mistake.
kernel runs_past_any_lds, lds=65536
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 needs 66048 bytes {{.*}} no work-group can have more than 65536
  ds_write_b32 v1, v0 offset:65024
done

kernel dynamic, lds=0
  .gfxas_dynamic_lds
  ds_write_b32 v1, v0
done

kernel allowed_only_there, lds=512
  .gfxas_allow lds-bounds
  ds_write_b32 v1, v0 offset:2048
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 needs 1024 bytes
  ds_write_b32 v1, v0
done

kernel local_races_still, lds=0
  .gfxas_dynamic_lds
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} [lds-race]
  ds_read_b32 v3, v2
done

kernel allowed, lds=512
  .gfxas_allow lds-bounds
  ds_write_b32 v1, v0
done
