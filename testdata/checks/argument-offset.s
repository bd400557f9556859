// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx942 -Wno-missing-wait %s -o %t.co 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx942 --repair %s -o %t.co 2>&1 | FileCheck %s --implicit-check-not=warning:

.gfxas_kernel wrong(float* p, uint n, struct { int a; int b; } in)
// CHECK: :[[@LINE+1]]:3: warning: 'wrong.n' is taken for a value, but it is the argument's offset in the kernarg segment; load the argument from wrong.kernarg_ptr at that offset [kernarg-load]
  v_mul_lo_u32 v2, wrong.n, v0
// CHECK: :[[@LINE+1]]:3: warning: 'wrong.in.b' is taken for a value
  v_cmp_lt_u32 vcc, v0, (wrong.in.b - 1)
// CHECK: :[[@LINE+1]]:3: warning: 'wrong.hidden_block_count_x' is taken for a value
  s_cmp_eq_u32 wrong.hidden_block_count_x, 1
// CHECK: :[[@LINE+1]]:3: warning: 'wrong.p' is taken for a value
  s_mov_b64 s[4:5], wrong.p
  global_store_dword v0, v2, s[4:5]

// It is added to a pointer, but not to the kernarg pointer.
  s_load_dwordx2 s[0:1], s[0:1], wrong.p
// CHECK: :[[@LINE+1]]:3: warning: 'wrong.n' is taken for a value
  s_add_u32 s0, s0, wrong.n
  s_addc_u32 s1, s1, 0
  global_store_dword v0, v2, s[0:1]

  .gfxas_allow kernarg-load
  v_add_u32 v2, wrong.n, v0
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel right(float* p, struct { int table[8]; } in, char c, char d)
  s_add_u32 s4, s0, right.in
  s_addc_u32 s5, s1, 0
  s_load_dword s6, s[4:5], 0

  v_lshl_add_u32 v1, v0, 2, right.in.table
  global_load_dword v2, v1, s[0:1]

  v_mov_b32 v4, s0
  v_mov_b32 v5, s1
  v_add_co_u32 v4, vcc, right.c, v4

// A loop over the table, with its bound in an operand and in a register.
  s_mov_b32 s7, right.in
  s_movk_i32 s9, right.c
1:
  s_load_dword s8, s[0:1], s7
  s_add_u32 s7, s7, 4
  s_cmp_eq_u32 s7, s9
  s_cbranch_scc1 2f
  s_cmp_lt_u32 s7, right.c
  s_cbranch_scc1 1b
2:

// Terms of offsets, and a copy that nothing reads.
  s_lshr_b32 s6, s6, (right.d) % 4 * 8
  s_mul_i32 s6, s6, right.c - right.in
  s_mov_b32 s10, right.p
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel passes_it_on(void* function, uint n)
  s_load_dwordx2 s[4:5], s[0:1], passes_it_on.function
  s_mov_b32 s6, passes_it_on.n
  s_swappc_b64 s[8:9], s[4:5]
  s_endpgm

// No wave comes here, and no word starts here.
  .byte 0
  v_add_u32 v1, passes_it_on.n, v0
  .byte 0, 0, 0
.end_gfxas_kernel
