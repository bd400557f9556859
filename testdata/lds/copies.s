// A copy writes at m0 + the lane's number * its size, and only vmcnt tells when it has landed.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx950 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

// Each wave has 1024 bytes, which start at m0 and at v3.
.macro copier name, size=128
kernel \name, \size
  s_load_dwordx4 s[8:11], s[4:5], 0
  s_lshl_b32 m0, s7, 10
  v_mov_b32 v3, m0
  s_waitcnt lgkmcnt(0)
.endm

copier word
  global_load_lds_dword v1, s[4:5]
  ds_read_b32 v4, v3 offset:256
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 0 reads bytes 252 to 255 of LDS, which that wave's global_load_lds_dword {{.*}}vmcnt(0)
  ds_read_b32 v5, v3 offset:252
done

copier byte
  global_load_lds_ubyte v1, s[4:5]
  ds_read_b32 v4, v3 offset:256
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_u8 in wave 0 reads byte 252 of LDS
  ds_read_u8 v5, v3 offset:252
done

copier half
  buffer_load_ushort v1, s[8:11], 0 offen lds
  ds_read_b32 v4, v3 offset:256
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_u16 in wave 0 reads bytes 252 to 253 of LDS
  ds_read_u16 v5, v3 offset:252
done

// Twelve bytes take sixteen.
copier three_words
  global_load_lds_dwordx3 v1, s[4:5]
  ds_read_b32 v4, v3 offset:1020
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 0 reads bytes 1016 to 1019 of LDS
  ds_read_b32 v5, v3 offset:1016
done

copier four_words
  buffer_load_dwordx4 v1, s[8:11], 0 offen lds
  ds_read_b32 v4, v3 offset:2048
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 0 reads bytes 1020 to 1023 of LDS
  ds_read_b32 v5, v3 offset:1020
done

copier with_offset
  buffer_load_dword v1, s[8:11], 0 offen offset:256 lds
  ds_read_b32 v4, v3 offset:252
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 in wave 0 writes bytes 256 to 259 of LDS
  ds_write_b32 v3, v0 offset:256
done

copier lanes_off
  s_mov_b64 exec, 5
  global_load_lds_dword v1, s[4:5]
  ds_read_b32 v4, v3 offset:4
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 0 reads bytes 8 to 11 of LDS
  ds_read_b32 v5, v3 offset:8
done

copier in_order_with_loads
  global_load_lds_dword v1, s[4:5]
  global_load_dword v6, v1, s[4:5]
  global_load_lds_dword v1, s[4:5] offset:256
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}}vmcnt(2)
  ds_read_b32 v4, v3
done

copier then_flat
  s_mov_b64 s[12:13], src_shared_base
  v_mov_b32 v4, m0
  v_mov_b32 v5, s13
  global_load_lds_dword v1, s[4:5]
  // CHECK: :[[@LINE+1]]:3: warning: flat_load_dword {{.*}}vmcnt(0)
  flat_load_dword v6, v[4:5]
done

copier wrong_counter
  global_load_lds_dword v1, s[4:5]
  v_xor_b32 v3, 1024, v3
  s_waitcnt lgkmcnt(0)
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier, {{.*}}vmcnt(0)
  s_barrier
  ds_read_b32 v4, v3
done

copier prefetch
  global_load_lds_dword v1, s[4:5]
  global_load_lds_dword v1, s[4:5] offset:256
  v_xor_b32 v3, 1024, v3
  s_waitcnt vmcnt(1)
  s_barrier
  ds_read_b32 v4, v3
done

copier same_m0_in_each_wave
  s_mov_b32 m0, 0
  s_nop 0
  // CHECK: :[[@LINE+1]]:3: warning: global_load_lds_dword writes different values to bytes 0 to 3
  global_load_lds_dword v1, s[4:5]
done

copier same_source_too
  s_mov_b32 m0, 0
  v_and_b32 v1, 255, v1
  global_load_lds_dword v1, s[4:5]
done

// One message asks for both counters.
copier copy_and_write
  ds_write_b32 v1, v0 offset:2048
  global_load_lds_dword v1, s[4:5]
  v_xor_b32 v3, 1024, v3
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier, {{.*}} put 's_waitcnt vmcnt(0) lgkmcnt(0)'
  s_barrier
  ds_read_b32 v4, v3
  ds_read_b32 v5, v2 offset:2048
done

// The second copy may be skipped, and is then not counted.
kernel may_be_skipped
  s_lshl_b32 m0, s7, 8
  s_nop 0
  global_load_lds_dword v1, s[4:5]
  s_setvskip s6, 0
  global_load_lds_dword v1, s[4:5] offset:1024
  s_setvskip 0, 0
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier, {{.*}}vmcnt(0)
  s_barrier
  ds_read_b32 v3, v2
done

// The barrier that cures the first race does not finish the copy, so the second is reported too.
kernel behind_another_race
  s_lshl_b32 m0, s7, 8
  s_nop 0
  global_load_lds_dword v1, s[4:5] offset:1024
  ds_read_b32 v3, v2
  wait_lds
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v1, v0
  wait_lds
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier, ds_read_b32 {{.*}}vmcnt(0)
  s_barrier
  ds_read_b32 v4, v2 offset:1024
done
