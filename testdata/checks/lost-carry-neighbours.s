// A compiler may keep the halves of a value far apart, and a half of another value next to each. Here one is in v10 and v1.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx90a -Wno-unset-register -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:

.macro store low, high
  v_mov_b32 v4, \low
  v_mov_b32 v5, \high
  global_store_dword v[4:5], v22, off
.endm

.macro two_sums
  v_add_co_u32 v10, vcc, s8, v10
  v_add_co_u32 v0, s[12:13], s10, v0
  v_addc_co_u32 v1, vcc, v1, v22, vcc
  v_addc_co_u32 v11, vcc, v11, v22, s[12:13]
.endm

.gfxas_kernel two_addresses()
  two_sums
  store v10, v1
  store v0, v11
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel added_up()
  two_sums
  v_add_co_u32 v4, vcc, v10, v0
  v_addc_co_u32 v5, vcc, v1, v11, vcc
  global_store_dword v[4:5], v22, off
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel offset_of_32_bits()
  v_add_co_u32 v10, vcc, s8, v10
  v_add_u32 v0, s10, v0
  v_addc_co_u32 v1, vcc, v1, v22, vcc
  v_add_co_u32 v4, vcc, v10, v0
  v_addc_co_u32 v5, vcc, 0, v1, vcc
  global_store_dword v[4:5], v22, off
  s_endpgm
.end_gfxas_kernel

// The carry comes from a comparison, so only the addresses tell.
.gfxas_kernel halves_of_two_addresses()
  v_cmp_lt_u32 vcc, v10, v12
  v_add_u32 v0, s10, v0
  v_addc_co_u32 v1, vcc, v1, v22, vcc
  store v10, v1
  store v0, v11
  s_endpgm
.end_gfxas_kernel

// The same holds of two arguments.
.gfxas_kernel two_arguments(uint low, uint high)
  s_load_dwordx2 s[8:9], two_arguments.kernarg_ptr, two_arguments.low
  s_waitcnt lgkmcnt(0)
  store s8, v1
  store v0, s9
  s_endpgm
.end_gfxas_kernel

// Here the neighbours are the pairs, and each high half takes the other's carry.
.gfxas_kernel carries_are_exchanged()
  v_add_co_u32 v10, vcc, s8, v10
// CHECK: :[[@LINE+1]]:3: warning: v_add_co_u32 leaves no carry in vcc
  v_add_co_u32 v0, s[12:13], s10, v0
  v_addc_co_u32 v1, vcc, v1, v22, vcc
  v_addc_co_u32 v11, vcc, v11, v22, s[12:13]
  store v10, v11
  s_cbranch_scc0 1f
  store v0, v1
1:
  s_endpgm
.end_gfxas_kernel
