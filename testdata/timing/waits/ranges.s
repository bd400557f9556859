// A path that its own tests rule out has no fault. Each silent case has a twin, one number apart, whose path can run.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx906 -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "function.inc"

// v1 is loaded where the first test holds. The line after the macro runs where the second does.
.macro both first, second, between
2:
function f\@
  \first
  s_cbranch_scc0 1f
  global_load_dword v1, v0, s[0:1]
1:
  \between
  \second
  s_cbranch_scc0 2f
.endm

both "s_cmp_lt_u32 s4, 4", "s_cmp_gt_u32 s4, 3"
  v_mov_b32 v2, v1
both "s_cmp_lt_u32 s4, 4", "s_cmp_gt_u32 s4, 2"
// CHECK: :[[@LINE+1]]:3: warning: v_mov_b32 reads v1,
  v_mov_b32 v2, v1

// The constant stands on the left.
both "s_cmp_lt_u32 4, s4", "s_cmp_le_u32 s4, 4"
  v_mov_b32 v2, v1
both "s_cmp_lt_u32 4, s4", "s_cmp_le_u32 s4, 5"
// CHECK: :[[@LINE+1]]:3: warning: v_mov_b32 reads v1,
  v_mov_b32 v2, v1

// A negative number is below 4 with a sign, and above it without.
both "s_cmp_lt_i32 s4, 4", "s_cmp_gt_i32 s4, 8"
  v_mov_b32 v2, v1
both "s_cmp_lt_i32 s4, 4", "s_cmp_gt_u32 s4, 8"
// CHECK: :[[@LINE+1]]:3: warning: v_mov_b32 reads v1,
  v_mov_b32 v2, v1

// A short constant is extended by the kind of its comparison.
both "s_cmpk_eq_u32 s4, 0xffff", "s_cmp_lt_i32 s4, 0"
  v_mov_b32 v2, v1
both "s_cmpk_eq_i32 s4, 0xffff", "s_cmp_lt_i32 s4, 0"
// CHECK: :[[@LINE+1]]:3: warning: v_mov_b32 reads v1,
  v_mov_b32 v2, v1

// 0 less 1 wraps around.
both "s_cmp_eq_u32 s4, 1", "s_cmp_gt_u32 s4, 8", "s_sub_u32 s4, s4, 1"
  v_mov_b32 v2, v1
both "s_cmp_le_u32 s4, 1", "s_cmp_gt_u32 s4, 8", "s_sub_u32 s4, s4, 1"
// CHECK: :[[@LINE+1]]:3: warning: v_mov_b32 reads v1,
  v_mov_b32 v2, v1

both "s_cmp_lt_u32 s4, 16", "s_cmp_lg_u32 s5, 0", "s_lshr_b32 s5, s4, 4"
  v_mov_b32 v2, v1
both "s_cmp_le_u32 s4, 16", "s_cmp_lg_u32 s5, 0", "s_lshr_b32 s5, s4, 4"
// CHECK: :[[@LINE+1]]:3: warning: v_mov_b32 reads v1,
  v_mov_b32 v2, v1

both "s_cmp_lt_u32 s4, s5", "s_cmp_ge_u32 s4, s5"
  v_mov_b32 v2, v1
both "s_cmp_le_u32 s4, s5", "s_cmp_ge_u32 s4, s5"
// CHECK: :[[@LINE+1]]:3: warning: v_mov_b32 reads v1,
  v_mov_b32 v2, v1

// Parity: the first test holds for an odd number.
both "s_and_b32 s5, s4, 1", "s_cmp_eq_u32 s4, 6"
  v_mov_b32 v2, v1
both "s_and_b32 s5, s4, 1", "s_cmp_eq_u32 s4, 7"
// CHECK: :[[@LINE+1]]:3: warning: v_mov_b32 reads v1,
  v_mov_b32 v2, v1
2:

// An odd counter stays odd, however often it is stepped by 2.
.macro counts step
function f\@
  s_mov_b32 s4, 1
  global_load_dword v1, v0, s[0:1]
1:
  s_add_u32 s4, s4, \step
  s_cmp_lt_u32 s4, s5
  s_cbranch_scc1 1b
  s_and_b32 s6, s4, 1
  s_cbranch_scc1 2f
  v_mov_b32 v2, v1
2:
.endm

counts 2
// CHECK: warning: v_mov_b32 reads v1,
// CHECK: :[[@LINE+1]]:1: note: in macro
counts 3

// A loop that is unrolled twice leaves by its first exit only after an odd number of steps, which the code after it tests.
.macro unrolled round_up
function f\@
  s_mov_b32 s4, 0
  s_cmp_lt_i32 s4, s5
  s_cbranch_scc0 3f
1:
  global_load_dword v1, v0, s[0:1]
  s_addk_i32 s4, 32
  s_cmp_lt_i32 s4, s5
  s_cbranch_scc0 2f
  s_waitcnt vmcnt(0)
  s_addk_i32 s4, 32
  s_cmp_lt_i32 s4, s5
  s_cbranch_scc1 1b
2:
  s_add_u32 s6, s5, \round_up
  s_lshr_b32 s6, s6, 5
  s_and_b32 s6, 1, s6
  s_cbranch_scc1 3f
  v_mov_b32 v2, v1
3:
.endm

unrolled 31
// CHECK: warning: v_mov_b32 reads v1,
// CHECK: :[[@LINE+1]]:1: note: in macro
unrolled 30
// CHECK: :[[@LINE+1]]:1: note: the same again from here
unrolled 32

// What the first passes of a loop show does not hold for all.
function late_pass
  s_mov_b32 s4, 0
1:
  global_load_dword v1, v0, s[0:1]
  s_add_u32 s4, s4, 1
  s_cmp_eq_u32 s4, 1000
  s_cbranch_scc1 2f
  s_waitcnt vmcnt(0)
  s_branch 1b
2:
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: v_mov_b32 reads v1,
  v_mov_b32 v2, v1
  s_endpgm
