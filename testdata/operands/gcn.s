// Registers, modifiers and special operands, in the spellings that people use.
// RUN: gfxas -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -show-encoding %s | FileCheck %s

// CHECK: v_mov_b32_e32 v0, v1 ; encoding: [0x01,0x03,0x00,0x7e]
V_MOV_B32 v0 v1
// CHECK: v_mov_b32_e32 v6, ttmp4 ; encoding: [0x70,0x02,0x0c,0x7e]
v_mov_b32 v[ 2 * 3 ], ttmp[4]
// CHECK: s_mov_b64 s[2:3], exec ; encoding: [0x7e,0x01,0x82,0xbe]
s_mov_b64 [s2,s3], [exec_lo,exec_hi]
// CHECK: v_accvgpr_write_b32 a3, v0 ; encoding: [0x03,0x40,0xd9,0xd3,0x00,0x01,0x00,0x18]
v_accvgpr_write acc3, v0
// CHECK: v_cmp_lt_f32_e32 vcc, v1, v2 ; encoding: [0x01,0x05,0x82,0x7c]
v_cmp_lt_f32 v1, v2
// CHECK: v_cndmask_b32_e32 v0, v1, v2, vcc ; encoding: [0x01,0x05,0x00,0x00]
v_cndmask_b32 v0, v1, v2
// CHECK: v_add_f32_e64 v0, -|v1|, -|v2| clamp mul:2 ; encoding: [0x00,0x83,0x01,0xd1,0x01,0x05,0x02,0x68]
v_add_f32 v0, -|v1|, neg(abs(v2)) clamp mul:2
// CHECK: v_add_u32_sdwa v0, sext(v1), s2 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x04,0x00,0x68,0x01,0x15,0x0e,0x83]
v_add_u32 v0, sext(v1), s2 dst_sel:WORD_1 src1_sel:BYTE_3
// CHECK: v_cmp_eq_u32_sdwa s[4:5], v1, v2 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x04,0x94,0x7d,0x01,0x84,0x00,0x06]
v_cmp_eq_u32 s[4:5], v1, v2 src0_sel:BYTE_0
// CHECK: v_mov_b32_dpp v0, v1 quad_perm:[3,2,1,0] row_mask:0xf bank_mask:0x3 bound_ctrl:1 ; encoding: [0xfa,0x02,0x00,0x7e,0x01,0x1b,0x08,0xf3]
v_mov_b32 v0, v1 quad_perm:[3,2,1,0] bank_mask:0x3 bound_ctrl:0
// CHECK: v_mov_b32_dpp v0, v1 row_bcast:31 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x02,0x00,0x7e,0x01,0x43,0x01,0xff]
v_mov_b32 v0, v1 row_bcast:31
// CHECK: v_ceil_f64_dpp v[0:1], v[2:3] row_newbcast:5 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x30,0x00,0x7e,0x02,0x55,0x01,0xff]
v_ceil_f64 v[0:1], v[2:3] row_newbcast:5
// CHECK: v_mad_u16 v0, v1, v2, v3 op_sel:[1,0,0,1] ; encoding: [0x00,0x48,0x04,0xd2,0x01,0x05,0x0e,0x04]
v_mad_u16 v0, v1, v2, v3 op_sel:[1,0,0,1]
// CHECK: v_pk_mul_f32 v[0:1], v[2:3], v[4:5] op_sel_hi:[0,1] neg_lo:[1,0] ; encoding: [0x00,0x40,0xb1,0xd3,0x02,0x09,0x02,0x30]
v_pk_mul_f32 v[0:1], v[2:3], v[4:5] op_sel_hi:[0,1,1] neg_lo:[1,0]
// CHECK: v_mfma_f32_4x4x1f32 a[0:3], v0, a1, a[4:7] cbsz:1 abid:2 blgp:3 ; encoding: [0x00,0x91,0xc2,0xd3,0x00,0x03,0x12,0x74]
v_mfma_f32_4x4x1f32 a[0:3], v0, a1, a[4:7] cbsz:1 abid:2 blgp:3
// CHECK: v_writelane_b32 v0, s1, m0 ; encoding: [0x00,0x00,0x8a,0xd2,0x01,0xf8,0x00,0x00]
v_writelane_b32 v0, s1, m0
// CHECK: v_nop ; encoding: [0x00,0x00,0x40,0xd1,0x00,0x00,0x00,0x00]
v_nop_e64
// CHECK: s_load_dword s0, s[2:3], 0x0 ; encoding: [0x01,0x00,0x02,0xc0,0x00,0x00,0x00,0x00]
s_load_dword s0, s[2:3]
// CHECK: s_load_dword s0, s[2:3], -0x4 glc ; encoding: [0x01,0x00,0x03,0xc0,0xfc,0xff,0x1f,0x00]
s_load_dword s0, s[2:3], -4 glc
// CHECK: s_load_dword s0, s[2:3], s4 offset:0x8 ; encoding: [0x01,0x40,0x02,0xc0,0x08,0x00,0x00,0x08]
s_load_dword s0, s[2:3], s4 offset:8
// CHECK: ds_read2_b32 a[0:1], v2 offset0:1 offset1:2 ; encoding: [0x01,0x02,0x6e,0xda,0x02,0x00,0x00,0x00]
ds_read2_b32 a[0:1], v2, offset0:1 offset1: 2
// CHECK: ds_swizzle_b32 v0, v1 offset:swizzle(QUAD_PERM,0,1,2,3) ; encoding: [0xe4,0x80,0x7a,0xd8,0x01,0x00,0x00,0x00]
ds_swizzle_b32 v0, v1 offset:swizzle(QUAD_PERM,0,1,2,3)
// CHECK: ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM,"01pip") ; encoding: [0x07,0x09,0x7a,0xd8,0x01,0x00,0x00,0x00]
ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM,"01pip")
// CHECK: ds_swizzle_b32 v0, v1 offset:swizzle(BROADCAST,8,3) ; encoding: [0x78,0x00,0x7a,0xd8,0x01,0x00,0x00,0x00]
ds_swizzle_b32 v0, v1 offset:swizzle(BROADCAST,8,3)
// CHECK: ds_swizzle_b32 v0, v1 offset:swizzle(ROTATE,1,5) ; encoding: [0xa0,0xc4,0x7a,0xd8,0x01,0x00,0x00,0x00]
ds_swizzle_b32 v0, v1 offset:swizzle(ROTATE,1,5)
// CHECK: buffer_load_dword v0, v[2:3], s[4:7], 0 idxen offen offset:16 glc slc ; encoding: [0x10,0x70,0x52,0xe0,0x02,0x00,0x01,0x80]
buffer_load_dword v0, v[2:3], s[4:7], 0 idxen offen offset:16 slc glc
// CHECK: buffer_load_dword off, s[4:7], s0 lds ; encoding: [0x00,0x00,0x51,0xe0,0x00,0x00,0x01,0x00]
buffer_load_dword off, s[4:7], s0 lds
// CHECK: tbuffer_load_format_x v0, off, s[4:7], s0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT] ; encoding: [0x00,0x00,0xa0,0xeb,0x00,0x00,0x01,0x00]
tbuffer_load_format_x v0, off, s[4:7], dfmt:4, nfmt:7, s0
// CHECK: tbuffer_load_format_x v0, off, s[4:7], s0 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SINT] ; encoding: [0x00,0x00,0x90,0xea,0x00,0x00,0x01,0x00]
tbuffer_load_format_x v0, off, s[4:7], s0 format:[BUF_NUM_FORMAT_SINT,BUF_DATA_FORMAT_16]
// CHECK: global_atomic_add v0, v1, v2, s[0:1] offset:-4096 glc ; encoding: [0x00,0x90,0x09,0xdd,0x01,0x02,0x00,0x00]
global_atomic_add v0, v1, v2, s[0:1] offset:-4096 glc noslc
// CHECK: s_waitcnt vmcnt(17) lgkmcnt(1) ; encoding: [0x71,0x41,0x8c,0xbf]
s_waitcnt vmcnt(17) & lgkmcnt(1), expcnt_sat(99)
// CHECK: s_getreg_b32 s0, hwreg(HW_REG_MODE, 4, 2) ; encoding: [0x01,0x09,0x80,0xb8]
s_getreg_b32 s0, hwreg(HW_REG_MODE, 4, 2)
// CHECK: s_getreg_b32 s0, hwreg(HW_REG_MODE, 0, 3) ; encoding: [0x01,0x10,0x80,0xb8]
s_getreg_b32 s0, {id: 1, size: 3}
// CHECK: s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 2) ; encoding: [0x22,0x02,0x90,0xbf]
s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 2)
// CHECK: s_set_gpr_idx_on s0, gpr_idx(SRC0,DST) ; encoding: [0x00,0x09,0x11,0xbf]
s_set_gpr_idx_on s0, gpr_idx(SRC0,DST)
// CHECK: s_branch -2 ; encoding: [0xfe,0xff,0x82,0xbf]
s_branch -2
