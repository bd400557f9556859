// Each form of access touches its own bytes. Wave 0 writes bytes 1024 to 1027, and wave 1 comes just short of them or meets them.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx950 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

// Only the first lane of wave 1 runs what follows, with 0 in v1.
.macro after_a_word name
kernel \name, 128
  v_mov_b32 v1, 0
  v_mov_b32 v2, 0
  v_mov_b32 v3, 0
  s_mov_b64 exec, 1
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 1f
  ds_write_b32 v1, v0 offset:1024
  s_endpgm
1:
.endm

after_a_word bytes
  ds_read_u8 v4, v1 offset:1023
  ds_read_i8 v5, v1 offset:1028
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} byte 1027 of LDS
  ds_read_u8 v6, v1 offset:1027
done

after_a_word halves
  ds_read_u16_d16_hi v2, v1 offset:1022
  ds_write_b8_d16_hi v1, v0 offset:1023
  v_mov_b32 v3, -1
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} bytes 1026 to 1027 of LDS
  ds_write_b16_d16_hi v1, v3 offset:1026
done

after_a_word wide
  ds_read_b64 v[4:5], v1 offset:1016
  ds_read_b96 v[8:10], v1 offset:1012
  ds_read_b128 v[12:15], v1 offset:1008
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} bytes 1024 to 1027 of LDS
  ds_read_b128 v[16:19], v1 offset:1012
done

after_a_word pairs
  v_mov_b32 v2, 1000
  ds_read2_b32 v[4:5], v2 offset0:5 offset1:7
  ds_read2_b64 v[8:11], v2 offset0:2 offset1:4
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} bytes 1024 to 1027 of LDS
  ds_write2_b32 v2, v0, v0 offset0:0 offset1:6
done

after_a_word strides
  ds_read2st64_b32 v[4:5], v1 offset0:3 offset1:5
  ds_read2st64_b64 v[8:11], v1 offset0:1 offset1:4
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} bytes 1024 to 1027 of LDS
  ds_read2st64_b64 v[12:15], v1 offset0:2 offset1:3
done

after_a_word by_lane
  s_mov_b32 m0, 1000
  s_mov_b64 exec, 4
  ds_read_addtid_b32 v4 offset:12
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} bytes 1024 to 1027 of LDS
  ds_read_addtid_b32 v5 offset:16
done

after_a_word atomic
  ds_add_u64 v1, v[2:3] offset:1016
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}}ds_max_rtn_u32 in wave 1 updates
  ds_max_rtn_u32 v4, v1, v0 offset:1024
done

// These use the crossbar, and no memory.
after_a_word permutes
  ds_bpermute_b32 v4, v1, v0 offset:1024
  ds_permute_b32 v5, v1, v0 offset:1024
  ds_swizzle_b32 v6, v1 offset:1024
done

after_a_word flat
  s_mov_b64 s[8:9], src_shared_base
  v_mov_b32 v3, s9
  flat_load_dword v4, v[2:3] offset:1020
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} bytes 1024 to 1027 of LDS
  flat_load_dword v5, v[2:3] offset:1024
done

after_a_word flat_to_memory
  v_mov_b32 v3, s5
  flat_load_dword v4, v[2:3] offset:1024
done

kernel atomics_only
  ds_add_u32 v1, v0
  ds_max_u32 v2, v0
done

kernel read_of_a_sum
  ds_add_u32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} which ds_add_u32 in wave 0 updates
  ds_read_b32 v3, v2
done

// Each wave has one byte of every word.
kernel interleaved
  v_and_b32 v1, 255, v1
  v_add_u32 v1, s7, v1
  ds_write_b8 v1, v0
  ds_read_u8 v3, v1
done
