// Each refusal gives the rule that the line breaks, at the operand that breaks it.
// RUN: not gfxas -mcpu=gfx942 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

// CHECK: :[[@LINE+1]]:1: error: unknown instruction 'v_mull_f32'; did you mean 'v_mul_f32'?
v_mull_f32 v0, v1, v2
// CHECK: :[[@LINE+1]]:1: error: gfx942 has no instruction s_load_b64; it exists on gfx11 and gfx12, and is called s_load_dwordx2 here
s_load_b64 s[0:1], s[2:3], 0
// CHECK: :[[@LINE+1]]:1: error: gfx942 has no instruction v_add_nc_u32; it exists on gfx10, gfx11 and gfx12, and is called v_add_u32 here
v_add_nc_u32 v0, v1, v2
// CHECK: :[[@LINE+1]]:1: error: v_fma_f32 has no _e32 form on gfx942; it takes _e64, or no suffix
v_fma_f32_e32 v0, v1, v2, v3
// CHECK: :[[@LINE+1]]:17: error: too few operands: v_add_f32 takes 3 operands
v_add_f32 v0, v1
// CHECK: :[[@LINE+1]]:23: error: too many operands: v_add_f32 takes 3 operands
v_add_f32 v0, v1, v2, v3
// CHECK: :[[@LINE+1]]:11: error: operand 1 of v_add_f32_e64 must be a VGPR, not an SGPR
v_add_f32 s0, v1, v2
// CHECK: :[[@LINE+1]]:19: error: operand 2 of v_add_f64 must be 2 registers wide, not 1
v_add_f64 v[0:1], v2, v[4:5]
// CHECK: :[[@LINE+1]]:11: error: on gfx942, a tuple of vector registers must start at an even register
v_add_f64 v[1:2], v[2:3], v[4:5]
// CHECK: :[[@LINE+1]]:11: error: a tuple of 2 SGPRs must start at an even register
s_mov_b64 s[1:2], 0
// CHECK: :[[@LINE+1]]:11: error: no such register: gfx942 has s0 to s101
s_mov_b32 s102, 0
// CHECK: :[[@LINE+1]]:15: error: gfx942 has no register null; it exists on gfx10, gfx11 and gfx12
s_mov_b32 s0, null
// CHECK: :[[@LINE+1]]:11: error: operand 1 of s_mov_b32 must be an SGPR, not a status bit such as scc
s_mov_b32 scc, 0  // LLVM takes this, and writes another register
// CHECK: :[[@LINE+1]]:11: error: the first register of a tuple, 3, is above its last, 2
v_mov_b32 v[3:2], 0
// CHECK: :[[@LINE+1]]:15: error: the registers in a list must be of one kind and follow one another
v_mov_b64 [v0,v2], 0
// CHECK: :[[@LINE+1]]:19: error: on gfx942, v_add_f32 can read only one SGPR or literal (the constant bus limit); move this one to a VGPR
v_add_f32 v0, s1, s2
// CHECK: :[[@LINE+1]]:20: error: on gfx942, v_div_fmas_f32 can read only one SGPR or literal (the constant bus limit), and it always reads vcc; move this one to a VGPR
v_div_fmas_f32 v0, s1, v2, v3
// CHECK: :[[@LINE+1]]:19: error: on gfx942, v_cndmask_b32 can read only one SGPR or literal (the constant bus limit), and it always reads vcc; move this one to a VGPR
v_cndmask_b32 v0, s1, v2
// CHECK: :[[@LINE+1]]:15: error: operand 2 of v_fma_f32 has no room for a literal on gfx942; it takes the integers from -16 to 64, and 0.5, 1.0, 2.0 and 4.0 of either sign
v_fma_f32 v0, 1.5, v2, v3
// CHECK: :[[@LINE+1]]:21: error: an instruction has room for one literal, and this is a second
s_add_u32 s0, 1000, 2000
// CHECK: :[[@LINE+1]]:23: error: an instruction has room for one literal, and this is a second
s_add_u32 s0, lit(1), 2000  // LLVM takes this, and uses the first literal for both
// CHECK: :[[@LINE+1]]:15: error: operand 2 of v_add_f16_e64 is 70000, but must be from -32768 to 65535
v_add_f16 v0, 70000, v1
// CHECK: :[[@LINE+1]]:15: error: operand 2 of v_add_f16_e64 is too large or too small for a 16-bit float
v_add_f16 v0, 1e10, v1
// CHECK: :[[@LINE+1]]:19: error: operand 2 of s_mov_b64 is an integer, and takes no real but the inline ones
s_mov_b64 s[0:1], 1.5
// CHECK: :[[@LINE+1]]:19: error: operand 2 of v_and_b32_e64 does not take neg
v_and_b32_e64 v0, -v1, v2
// CHECK: :[[@LINE+1]]:28: error: clamp must come before mul
v_add_f32 v0, v1, v2 mul:2 clamp
// CHECK: :[[@LINE+1]]:26: error: mul is 3, but must be 1, 2 or 4
v_add_f32 v0, v1, v2 mul:3
// CHECK: :[[@LINE+1]]:22: error: 'clmap' is no modifier of v_add_f32; did you mean 'clamp'?
v_add_f32 v0, v1, v2 clmap
// CHECK: :[[@LINE+1]]:28: error: row_shr cannot be used with row_shl
v_mov_b32 v0, v1 row_shl:1 row_shr:1
// CHECK: :[[@LINE+1]]:18: error: v_mov_b32 does not take row_share on gfx942; it takes clamp, dst_sel, dst_unused, src0_sel, quad_perm, row_shl, row_shr, row_ror, wave_shl, wave_rol, wave_shr, wave_ror, row_mirror, row_half_mirror, row_bcast, row_newbcast, row_mask, bank_mask, bound_ctrl
v_mov_b32 v0, v1 row_share:1
// CHECK: :[[@LINE+1]]:21: error: with these operands, v_mov_b32_dpp needs quad_perm, row_shl, row_shr, row_ror, wave_shl, wave_rol, wave_shr, wave_ror, row_mirror, row_half_mirror, row_bcast or row_newbcast
v_mov_b32_dpp v0, v1
// CHECK: :[[@LINE+1]]:26: error: dst_sel cannot be 'WORD_2'; did you mean 'WORD_0'?
v_mov_b32 v0, v1 dst_sel:WORD_2
// CHECK: :[[@LINE+1]]:27: error: this form of v_ceil_f64 does not take that row_shl; it takes names such as row_newbcast:0, row_newbcast:1, row_newbcast:2, row_newbcast:3, row_newbcast:4, row_newbcast:5, row_newbcast:6, row_newbcast:7
v_ceil_f64 v[0:1], v[2:3] row_shl:1
// CHECK: :[[@LINE+1]]:35: error: global_load_dword does not take glc; it takes offset, sc0, nt, sc1
global_load_dword v0, v[2:3], off glc
// CHECK: :[[@LINE+1]]:35: error: offset is 4096, but must be from -4096 to 4095
global_load_dword v0, v[2:3], off offset:4096
// CHECK: :[[@LINE+1]]:38: error: with these operands, global_atomic_add needs sc0
global_atomic_add v0, v[2:3], v1, off
// CHECK: :[[@LINE+1]]:39: error: with these operands, global_atomic_add needs sc0
global_atomic_add v0, v[2:3], v1, off nosc0
// CHECK: :[[@LINE+1]]:31: error: this operand must be an AGPR, since one bit picks the register file for it and for another
global_atomic_add a0, v[2:3], v1, off sc0
// CHECK: :[[@LINE+1]]:23: error: going by idxen, offen and addr64, this operand must be off, not 1 register
buffer_load_dword v0, v1, s[0:3], 0
// CHECK: :[[@LINE+1]]:49: error: the accumulator must be the destination itself, or share no register with it
v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[2:17]
// CHECK: :[[@LINE+1]]:17: error: vmcnt is 64, but must be from 0 to 63
s_waitcnt vmcnt(64)
// CHECK: :[[@LINE+1]]:11: error: expected a counter (vmcnt, expcnt or lgkmcnt), found 'vscnt'
s_waitcnt vscnt(0)
// CHECK: :[[@LINE+1]]:24: error: the hardware register cannot be HW_REG_SHADER_CYCLES on gfx942; it takes names such as HW_REG_MODE, HW_REG_STATUS, HW_REG_TRAPSTS, HW_REG_HW_ID, HW_REG_GPR_ALLOC, HW_REG_LDS_ALLOC, HW_REG_IB_STS, HW_REG_SH_MEM_BASES
s_getreg_b32 s0, hwreg(HW_REG_SHADER_CYCLES)
// CHECK: :[[@LINE+1]]:25: error: MSG_GS needs an operation; it takes GS_OP_CUT, GS_OP_EMIT or GS_OP_EMIT_CUT
s_sendmsg sendmsg(MSG_GS)
// CHECK: :[[@LINE+1]]:43: error: the group's size is 3, but must be a power of two
ds_swizzle_b32 v0, v1 offset:swizzle(SWAP,3)
