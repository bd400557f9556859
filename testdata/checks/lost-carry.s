// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx942 -Wno-unset-register -Wno-hazard -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx942 -Wno-unset-register -Wno-lost-flag -c %s -o %t.o 2>&1 | count 0
// RUN: gfxas check -Wno-unset-register %t.o 2>&1 | FileCheck %s --check-prefix=BINARY
// BINARY: warning: s_add_u32 replaces the carry in scc {{.*}} (kernel 'step_of_m0' at +0x4, address
// BINARY-NEXT: note: s_add_u32 makes the carry here {{.*}}+0x0,
// BINARY-NEXT: note: s_addc_u32 reads scc here, {{.*}}+0xc,

.gfxas_kernel step_of_m0()
  s_add_u32 s4, s4, s6
// CHECK: :[[@LINE+3]]:3: warning: s_add_u32 replaces the carry in scc before s_addc_u32 reads it; move it out from between the two [lost-flag]
// CHECK: :[[@LINE-2]]:3: note: s_add_u32 makes the carry here
// CHECK: :[[@LINE+2]]:3: note: s_addc_u32 reads scc here, as s_add_u32 left it
  s_add_u32 m0, m0, 256
  s_addc_u32 s5, s5, 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel sign_extension()
  s_sub_u32 s4, s8, s6
// CHECK: :[[@LINE+1]]:3: warning: s_ashr_i32 replaces the carry in scc before s_subb_u32 reads it
  s_ashr_i32 s7, s6, 31
  s_subb_u32 s5, s9, s7
  s_endpgm
.end_gfxas_kernel

// Both high halves are wrong, for one cause.
.gfxas_kernel two_sums()
  s_add_u32 s4, s4, s6
// CHECK: :[[@LINE+1]]:3: warning: s_add_u32 replaces the carry in scc
  s_add_u32 s8, s8, s6
  s_addc_u32 s5, s5, 0
  s_addc_u32 s9, s9, 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel nested_sums()
  s_add_u32 s4, s4, s6
// CHECK: :[[@LINE+1]]:3: warning: s_add_u32 replaces the carry in scc
  s_add_u32 s8, s8, s6
  s_addc_u32 s9, s9, 0
// CHECK: :[[@LINE+1]]:3: note: s_addc_u32 reads scc here, as s_addc_u32 left it
  s_addc_u32 s5, s5, 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel on_one_path()
  s_add_u32 s4, s4, s6
  s_cbranch_execz 1f
// CHECK: :[[@LINE+1]]:3: warning: s_lshl_b32 replaces the carry in scc
  s_lshl_b32 s7, s6, 2
1:
  s_addc_u32 s5, s5, 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel in_a_function()
  s_add_u32 s4, s4, s6
  s_call_b64 s[10:11], 1f
  s_addc_u32 s5, s5, 0
  s_endpgm
1:
// CHECK: :[[@LINE+1]]:3: warning: s_and_b32 replaces the carry in scc
  s_and_b32 s7, s7, 3
  s_setpc_b64 s[10:11]
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel third_word()
  s_add_u32 s4, s4, s8
  s_addc_u32 s5, s5, s9
// CHECK: :[[@LINE+1]]:3: warning: s_addk_i32 replaces the carry in scc
  s_addk_i32 m0, 256
  s_addc_u32 s6, s6, s10
  s_endpgm
.end_gfxas_kernel

// After several writers it takes an address to show that s4 and s5 belong together.
.gfxas_kernel address()
  s_add_u32 s4, s4, s6
// CHECK: :[[@LINE+1]]:3: warning: s_lshr_b32 replaces the carry in scc
  s_lshr_b32 s8, s6, 8
  s_and_b32 s7, s6, 255
  s_addc_u32 s5, s5, 0
  s_mov_b64 s[8:9], s[4:5]
  s_load_dword s6, s[8:9], 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel signed_low_half()
// CHECK: :[[@LINE+2]]:3: warning: s_addk_i32 leaves a signed overflow in scc, which s_addc_u32 takes for a carry; use s_add_u32 [lost-flag]
// CHECK: :[[@LINE+2]]:3: note: s_addc_u32 reads scc here
  s_addk_i32 s4, 1024
  s_addc_u32 s5, s5, 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel borrow_of_a_loop()
1:
  s_sub_u32 s6, s6, 1
// CHECK: :[[@LINE+1]]:3: warning: s_add_u32 replaces the carry in scc before s_cbranch_scc0 reads it
  s_add_u32 s4, s4, 4
  s_addc_u32 s5, s5, 0
  v_mov_b32 v1, s6
  s_cbranch_scc0 1b
2:
  s_sub_u32 s7, s7, 1
// CHECK: :[[@LINE+1]]:3: warning: s_add_u32 replaces the carry in scc before s_cbranch_scc0 reads it
  s_add_u32 s8, s8, 4
  s_cbranch_scc0 2b
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel lanes()
  v_add_co_u32 v2, vcc, v2, v0
// CHECK: :[[@LINE+1]]:3: warning: v_cmp_lt_u32 replaces the carry in vcc before v_addc_co_u32 reads it; move it out from between the two, or use another register [lost-flag]
  v_cmp_lt_u32 vcc, v0, v1
  v_addc_co_u32 v3, vcc, 0, v3, vcc

  v_sub_co_u32 v4, s[8:9], v4, v0
// CHECK: :[[@LINE+1]]:3: warning: s_mov_b32 replaces the carry in s[8:9] before v_subb_co_u32 reads it
  s_mov_b32 s9, 0
  v_subb_co_u32 v5, vcc, v5, 0, s[8:9]
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel no_carry()
  v_add_co_u32 v2, vcc, v2, v0
  v_addc_co_u32 v3, vcc, 0, v3, vcc
// CHECK: :[[@LINE+2]]:3: warning: v_add_u32 leaves no carry in vcc, where v_addc_co_u32 takes it for the high half of an address; use a sum that does [lost-flag]
// CHECK: :[[@LINE+2]]:3: note: v_addc_co_u32 reads vcc here, as v_addc_co_u32 left it
  v_add_u32 v4, v4, v0
  v_addc_co_u32 v5, vcc, 0, v5, vcc
  global_store_dword v[4:5], v0, off

// CHECK: :[[@LINE+1]]:3: warning: v_add_co_u32 leaves no carry in vcc
  v_add_co_u32 v6, s[8:9], v6, v0
  v_addc_co_u32 v7, vcc, 0, v7, vcc
  global_store_dword v[6:7], v0, off
  s_endpgm
.end_gfxas_kernel

// Nothing below is lost.

.gfxas_kernel borrow_is_found_first()
  v_cmp_lt_u32 vcc, v2, v0
  v_sub_u32 v2, v2, v0
  v_subb_co_u32 v3, vcc, v3, 0, vcc
  global_store_dword v[2:3], v0, off
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel interleaved()
  v_add_co_u32 v2, vcc, v2, v0
  v_add_co_u32 v4, s[8:9], v4, v0
  s_add_u32 s4, s4, s6
  s_mul_i32 s7, s6, 3
  s_mov_b32 m0, s7
  v_addc_co_u32 v3, vcc, 0, v3, vcc
  s_addc_u32 s5, s5, 0
  v_addc_co_u32 v5, s[8:9], 0, v5, s[8:9]
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel saved_and_restored()
  s_add_u32 s4, s4, s6
  s_cselect_b32 s7, 1, 0
  s_add_u32 m0, m0, 256
  s_cmp_lg_u32 s7, 0
  s_addc_u32 s5, s5, 0
  s_load_dword s6, s[4:5], 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel found_again()
  s_add_u32 s4, s8, s6
  s_cmp_lt_u32 s4, s6
  s_addc_u32 s5, s9, 0
  s_load_dword s6, s[4:5], 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel neighbours_by_chance()
  s_add_u32 s4, s4, s6
  s_lshr_b32 s5, s6, 8
  s_and_b32 s7, s6, 255
  s_addc_u32 s5, s5, 0

  s_add_i32 s8, s8, s6
  s_add_u32 s7, s7, s6
  s_addc_u32 s9, 0, s9

  s_add_u32 s10, s6, 1
  s_add_u32 s7, s12, s6
  s_addc_u32 s11, s13, 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel low_half_is_overwritten()
  s_add_u32 s4, s4, s6
  s_mov_b32 s4, 0
  s_cmp_eq_u32 s6, 0
  s_addc_u32 s5, s5, 0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel counts_up()
1:
  s_sub_u32 s6, s6, 4
  v_mov_b32 v1, s6
  s_add_u32 s7, s7, 1
  s_cbranch_scc0 1b
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel allowed()
  s_add_u32 s4, s4, s6
  .gfxas_allow lost-flag
  s_add_u32 s7, s7, s6
  s_addc_u32 s5, s5, 0
  s_endpgm
.end_gfxas_kernel
