// Repair waits for exactly what conflicts, and for everything where an address is not known. It adds no barrier.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas --repair -E -mcpu=gfx942 -I %S/Inputs %s -o %t.s && FileCheck %s --input-file=%t.s
// RUN: gfxas --repair -c -mcpu=gfx942 -I %S/Inputs %s -o %t.o 2>&1 | FileCheck %s --check-prefix=LEFT --implicit-check-not=warning:
//
// A second repair changes nothing.
// RUN: gfxas -w --repair -c -mcpu=gfx942 %t.s -o %t.again.o && gfxas -w -c -mcpu=gfx942 %t.s -o %t.once.o && cmp %t.once.o %t.again.o
//
// RUN: gfxas -w --repair -E -mcpu=gfx942 -I %S/Inputs %s -defsym=ALLOW=1 | FileCheck %s --check-prefix=ALLOW
// RUN: gfxas -w --repair -v -c -mcpu=gfx942 -I %S/Inputs %s -o %t.o 2>&1 | FileCheck %s --check-prefix=WHY

.include "kernel.inc"

// CHECK-LABEL: one_of_two_buffers:
kernel one_of_two_buffers
  ds_write_b32 v1, v0
  ds_write_b32 v1, v0 offset:1024  // CHECK:      offset:1024
                                   // CHECK-NEXT: s_waitcnt lgkmcnt(1)
  // WHY: :[[@LINE+1]]:3: remark: repair puts 's_waitcnt lgkmcnt(1)' {{.*}} bytes 0 to 3 of LDS
  s_barrier                        // CHECK-NEXT: s_barrier
  ds_read_b32 v3, v2               // CHECK-NEXT: ds_read_b32
done

// CHECK-LABEL: nothing_shared:
kernel nothing_shared
  ds_write_b32 v1, v0              // CHECK:      ds_write_b32
  s_barrier                        // CHECK-NEXT: s_barrier
  ds_read_b32 v3, v1               // CHECK-NEXT: ds_read_b32
done

// CHECK-LABEL: read_before_refill:
kernel read_before_refill
  ds_read_b32 v3, v2               // CHECK:      ds_read_b32
                                   // CHECK-NEXT: s_waitcnt lgkmcnt(0)
  s_barrier                        // CHECK-NEXT: s_barrier
  ds_write_b32 v1, v0
done

// CHECK-LABEL: unknown_reader:
kernel unknown_reader
  v_add_u32 v2, s6, v2
  ds_write_b32 v1, v0
  ds_write_b32 v1, v0 offset:1024  // CHECK:      offset:1024
                                   // CHECK-NEXT: s_waitcnt lgkmcnt(0)
  s_barrier                        // CHECK-NEXT: s_barrier
  ds_read_b32 v3, v2
done

// CHECK-LABEL: own_copy:
kernel own_copy
  s_lshl_b32 m0, s7, 8
  global_load_lds_dword v1, s[4:5]
  global_load_lds_dword v1, s[4:5] offset:1024  // CHECK:      offset:1024
  ds_read_b32 v3, v1 offset:2048                // CHECK-NEXT: offset:2048
                                                // CHECK-NEXT: s_waitcnt vmcnt(1)
  ds_read_b32 v4, v1                            // CHECK-NEXT: ds_read_b32 v4
done

// CHECK-LABEL: unknown_copy:
kernel unknown_copy
  s_mov_b32 m0, s6
  global_load_lds_dword v1, s[4:5]  // CHECK:      global_load_lds_dword
                                    // CHECK-NEXT: s_waitcnt vmcnt(0)
  ds_read_b32 v3, v1 offset:2048    // CHECK-NEXT: ds_read_b32
done

// Two copies stay in flight at each barrier.
// CHECK-LABEL: four_buffers:
kernel four_buffers
  s_lshl_b32 s8, s7, 8
  .macro fetch
    s_mov_b32 m0, s8
    s_add_u32 s8, s8, 1024
    s_and_b32 s8, s8, 4095
    global_load_lds_dword v1, s[4:5]
  .endm
  fetch
  fetch
  fetch
1:                                  // CHECK-NOT:  s_waitcnt vmcnt
                                    // CHECK:      s_waitcnt vmcnt(2) lgkmcnt(0)
  s_barrier                         // CHECK-NEXT: s_barrier
  fetch                             // CHECK-NOT:  s_waitcnt
  ds_read_b32 v3, v2                // CHECK:      ds_read_b32
  v_add_u32 v2, 1024, v2
  v_and_b32 v2, 4095, v2
  repeat 1b
done

// The waves share bytes only in trip 1000.
// CHECK-LABEL: late_trip:
kernel late_trip
  s_mov_b32 s8, 0
1:
  s_cmp_eq_u32 s8, 1000
  s_cselect_b32 s9, 256, 0
  v_xor_b32 v2, s9, v1
  ds_write_b32 v1, v0               // CHECK:      ds_write_b32
                                    // CHECK-NEXT: s_waitcnt lgkmcnt(0)
  s_barrier                         // CHECK-NEXT: s_barrier
  ds_read_b32 v3, v2
  sync
  s_add_u32 s8, s8, 1
  repeat 1b
done

// Wave 3 has no second copy behind its first.
// CHECK-LABEL: uneven_waves:
kernel uneven_waves
  s_lshl_b32 m0, s7, 8
  global_load_lds_dword v1, s[4:5]
  s_cmp_eq_u32 s7, 3
  s_cbranch_scc1 1f
  global_load_lds_dword v1, s[4:5] offset:1024
1:                                  // CHECK:      s_waitcnt vmcnt(0)
  s_barrier                         // CHECK-NEXT: s_barrier
  ds_read_b32 v3, v2
done

// The check guesses one wave from so little LDS. Repair trusts no guess.
// CHECK-LABEL: guessed_size:
kernel guessed_size, 0, 256
  ds_write_b32 v1, v0               // CHECK:      ds_write_b32
                                    // CHECK-NEXT: s_waitcnt lgkmcnt(0)
  s_barrier                         // CHECK-NEXT: s_barrier
  ds_read_b32 v3, v2
done

// With no size required, the launch may have several rows, whose waves share the ids of x.
// CHECK-LABEL: several_rows:
kernel several_rows, 0
  ds_add_u32 v1, v0                 // CHECK:      ds_add_u32
                                    // CHECK-NEXT: s_waitcnt lgkmcnt(0)
  s_barrier                         // CHECK-NEXT: s_barrier
  ds_read_b32 v3, v1
done

// CHECK-LABEL: one_row:
kernel one_row
  ds_add_u32 v1, v0                 // CHECK:      ds_add_u32
  s_barrier                         // CHECK-NEXT: s_barrier
  ds_read_b32 v3, v1
done

// Wave 1 reads the copied bytes once it sees the flag.
// CHECK-LABEL: handed_over_by_flag:
kernel handed_over_by_flag, 128
  v_mov_b32 v4, 2048
  s_mov_b32 m0, 0
  s_cmp_eq_u32 s7, 0
  s_cbranch_scc0 1f
  global_load_lds_dword v1, s[4:5]  // CHECK:      global_load_lds_dword
                                    // CHECK-NEXT: s_waitcnt vmcnt(0)
  ds_write_b32 v4, v4               // CHECK-NEXT: ds_write_b32
  s_endpgm
1:
  ds_read_b32 v5, v4
  v_cmp_eq_u32 vcc, 0, v5
  s_cbranch_vccnz 1b
  ds_read_b32 v3, v2
done

// CHECK-LABEL: lacks_a_barrier:
kernel lacks_a_barrier
  ds_write_b32 v1, v0               // CHECK:      ds_write_b32
  // LEFT: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2                // CHECK-NEXT: ds_read_b32
done

.ifdef ALLOW
// ALLOW-LABEL: allowed:
kernel allowed
  ds_write_b32 v1, v0               // ALLOW:      ds_write_b32
  .gfxas_allow lds-race
  s_barrier                         // ALLOW-NEXT: s_barrier
  ds_read_b32 v3, v2
done
.endif

// CHECK-LABEL: barrier_in_function:
kernel barrier_in_function
  ds_write_b32 v1, v0
  ds_write_b32 v1, v0 offset:1024
  s_call_b64 s[10:11], meet
  ds_read_b32 v3, v2
  s_endpgm
meet:                               // CHECK:      meet:
                                    // CHECK-NEXT: s_waitcnt lgkmcnt(1)
  s_barrier                         // CHECK-NEXT: s_barrier
  s_setpc_b64 s[10:11]
done

// Nothing is known of its callers.
.globl exchange
.type exchange, @function
exchange:                           // CHECK-LABEL: exchange:
  ds_write_b32 v0, v1               // CHECK:      ds_write_b32
                                    // CHECK-NEXT: s_waitcnt lgkmcnt(0)
  s_barrier                         // CHECK-NEXT: s_barrier
  global_load_lds_dword v0, s[4:5]  // CHECK-NEXT: global_load_lds_dword
                                    // CHECK-NEXT: s_waitcnt vmcnt(0)
  s_setpc_b64 s[30:31]              // CHECK-NEXT: s_setpc_b64
