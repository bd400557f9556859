// Repair's waits hold for whatever it cannot know.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas --repair -E -mcpu=gfx942 -I %S/Inputs %s | FileCheck %s

.include "kernel.inc"

// No lane passes the test in work-group 0, but others do.
// CHECK-LABEL: other_groups:
kernel other_groups, 128
  v_lshlrev_b32 v1, 2, v0
  ds_write_b32 v1, v0               // CHECK:      ds_write_b32
  v_lshl_add_u32 v0, s2, 7, v0
  v_cmp_le_u32 vcc, 128, v0         // CHECK:      v_cmp_le_u32
                                    // CHECK-NEXT: s_waitcnt lgkmcnt(0)
  s_barrier                         // CHECK-NEXT: s_barrier
  s_and_saveexec_b64 s[8:9], vcc
  ds_read_b32 v3, v2
done

// A group of 32 skips the load, so a wait can count it only where the group is known to be larger.
.macro skips_load name, size
kernel \name, \size
  s_mov_b32 m0, 0
  v_cmp_le_u32 vcc, 16, v0
  s_and_saveexec_b64 s[8:9], vcc
  global_load_lds_dword v1, s[4:5]
  v_cmp_le_u32 vcc, 32, v0
  s_and_b64 exec, exec, vcc
  s_cbranch_execz 1f
  global_load_dword v7, v1, s[4:5]
1:
  s_mov_b64 exec, s[8:9]
  v_mov_b32 v3, 64
  ds_read_b32 v5, v3
done
.endm

// CHECK-LABEL: any_size:
// CHECK:       s_waitcnt vmcnt(0)
// CHECK-NEXT:  ds_read_b32
skips_load any_size, 0

// CHECK-LABEL: one_wave:
// CHECK:       s_waitcnt vmcnt(1)
// CHECK-NEXT:  ds_read_b32
skips_load one_wave, 64

// The same where the branch is on scc.
// CHECK-LABEL: skips_by_scc:
kernel skips_by_scc, 0
  s_mov_b32 m0, 0
  global_load_lds_dword v1, s[4:5]
  v_and_b32 v3, 63, v0
  v_cmp_le_u32 s[8:9], 32, v3
  s_cmp_eq_u64 s[8:9], 0
  s_cbranch_scc1 1f
  global_load_dword v7, v1, s[4:5]
1:                                  // CHECK:      s_waitcnt vmcnt(0)
  ds_read_b32 v5, v1                // CHECK-NEXT: ds_read_b32
done

// CHECK-LABEL: copy_of_bytes:
kernel copy_of_bytes, 64
  s_mov_b32 m0, 0
  global_load_lds_ubyte v1, s[4:5]  // CHECK:      global_load_lds_ubyte
                                    // CHECK-NEXT: s_waitcnt vmcnt(0)
  ds_read_u8 v3, v1 offset:1        // CHECK-NEXT: ds_read_u8
done

// CHECK-LABEL: high_bits_of_m0:
kernel high_bits_of_m0, 64
  s_mov_b32 m0, 0x10000
  global_load_lds_dword v1, s[4:5]  // CHECK:      global_load_lds_dword
                                    // CHECK-NEXT: s_waitcnt vmcnt(0)
  ds_read_b32 v3, v1                // CHECK-NEXT: ds_read_b32
done

// A function that is not seen may let other waves overwrite what was read.
// CHECK-LABEL: unseen_writer:
kernel unseen_writer
  ds_read_b32 v3, v1                // CHECK:      ds_read_b32
                                    // CHECK-NEXT: s_waitcnt {{.*}}lgkmcnt(0)
  s_swappc_b64 s[30:31], s[4:5]     // CHECK-NEXT: s_swappc_b64
done
