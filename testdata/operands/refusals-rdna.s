// Each refusal gives the rule that the line breaks, at the operand that breaks it.
// RUN: not gfxas -mcpu=gfx1200 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

// CHECK: :[[@LINE+1]]:14: error: operand 1 of v_cmp_eq_f32_e64 must be one SGPR in wave32
v_cmp_eq_f32 vcc, v0, v1
// CHECK: :[[@LINE+1]]:15: error: operand 1 of v_add_f16_e32 must be one of v0 to v127; the _e64 form reaches the rest
v_add_f16_e32 v128.l, v1.l, v2.l
// CHECK: :[[@LINE+1]]:32: error: op_sel picks other halves than the .l and .h of the operands; it can be left out
v_add_f16_e64 v0.l, v1.l, v2.l op_sel:[1,0,0]
// CHECK: :[[@LINE+1]]:23: error: on gfx1200, v_fma_f32 can read only 2 different SGPRs or literals (the constant bus limit); move this one to a VGPR
v_fma_f32 v0, s1, s2, s3
// CHECK: :[[@LINE+1]]:27: error: on gfx1200, v_lshlrev_b64 can read only one SGPR or literal (the constant bus limit); move this one to a VGPR
v_lshlrev_b64 v[0:1], s1, s[2:3]
// CHECK: :[[@LINE+1]]:22: error: expected '::' and the second half of the dual instruction before the end of the line
v_dual_mov_b32 v0, v1
// CHECK: :[[@LINE+1]]:45: error: one of these two registers must be even and the other odd
v_dual_add_f32 v0, v1, v2 :: v_dual_add_f32 v2, v6, v7
// CHECK: :[[@LINE+1]]:49: error: these two sources must lie in different banks: their numbers must differ modulo 4
v_dual_add_f32 v0, v1, v2 :: v_dual_add_f32 v3, v5, v7
// CHECK: :[[@LINE+1]]:53: error: on gfx1200, v_dual_cndmask_b32 can read only 2 different SGPRs or literals (the constant bus limit), and it always reads vcc; move this one to a VGPR
v_dual_add_f32 v0, s1, v2 :: v_dual_cndmask_b32 v3, s2, v7
// CHECK: :[[@LINE+1]]:1: error: no encoding has v_dual_and_b32 first and v_dual_add_f32 second with these operands
v_dual_and_b32 v0, v1, v2 :: v_dual_add_f32 v3, v6, v7
// CHECK: :[[@LINE+1]]:12: error: going by dmask, d16 and tfe, this operand must be 3 registers, not 2 registers
image_load v[0:1], v2, s[0:7] dmask:0x7 dim:1D
// CHECK: :[[@LINE+1]]:16: error: going by dim and a16, this operand must be 3 registers, not 2 registers
image_load v0, [v2, v3], s[0:7] dmask:0x1 dim:3D
// CHECK: :[[@LINE+1]]:27: error: with these operands, image_load needs dim
image_load v0, v2, s[0:7] dmask:0x1
// CHECK: :[[@LINE+1]]:43: error: this form of image_gather4 does not take that dmask; it takes 0x1, 0x2, 0x4 or 0x8
image_gather4 v[0:3], v4, s[0:7], s[8:11] dmask:0x3 dim:1D
// CHECK: :[[@LINE+1]]:33: error: this form of global_load_b32 does not take that th; it takes TH_LOAD_RT, TH_LOAD_NT, TH_LOAD_HT, TH_LOAD_LU, TH_LOAD_BYPASS, TH_LOAD_NT_RT, TH_LOAD_RT_NT or TH_LOAD_NT_HT
global_load_b32 v0, v[2:3], off th:TH_STORE_NT
// CHECK: :[[@LINE+1]]:33: error: a BYPASS hint needs scope:SCOPE_SYS
global_load_b32 v0, v[2:3], off th:TH_LOAD_BYPASS
// CHECK: :[[@LINE+1]]:8: error: the target of an export cannot be param0 on gfx1200; it takes names such as mrt0, mrt1, mrt2, mrt3, mrt4, mrt5, mrt6, mrt7
export param0 v0, v0, v0, v0
// CHECK: :[[@LINE+1]]:30: error: depctr_va_vdst is given twice
s_wait_alu depctr_va_vdst(0) depctr_va_vdst(1)
