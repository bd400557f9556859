// Halves, lists of addresses, dual instructions and the counters of RDNA.
// RUN: gfxas -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -show-encoding %s | FileCheck %s

// CHECK: v_add_f16_e32 v0.h, v1.l, v2.h ; encoding: [0x01,0x05,0x01,0x65]
v_add_f16 v0.h, v1.l, v[2].h
// CHECK: v_add_f16_e64 v200.h, v1.l, v2.l op_sel:[0,0,1] ; encoding: [0xc8,0x40,0x32,0xd5,0x01,0x05,0x02,0x00]
v_add_f16 v200.h, v1.l, v2.l
// CHECK: v_add_f16_e64 v200, v1, v2 ; encoding: [0xc8,0x00,0x32,0xd5,0x01,0x05,0x02,0x00]
v_add_f16 v200, v1, v2
// CHECK: v_add_f16_e64 v0.h, v1.h, v2.l op_sel:[1,0,1] ; encoding: [0x00,0x48,0x32,0xd5,0x01,0x05,0x02,0x00]
v_add_f16_e64 v0.h, v1.h, v2.l op_sel:[1,0,1]
// CHECK: v_add_f32_dpp v0, v1, v2 dpp8:[7,6,5,4,3,2,1,0] fi:1 ; encoding: [0xea,0x04,0x00,0x06,0x01,0x77,0x39,0x05]
v_add_f32 v0, v1, v2 dpp8:[7,6,5,4,3,2,1,0] fi:1
// CHECK: v_fma_f32_e64_dpp v0, -v1, v2, s3 clamp row_xmask:3 row_mask:0xf bank_mask:0xf ; encoding: [0x00,0x80,0x13,0xd6,0xfa,0x04,0x0e,0x20,0x01,0x63,0x01,0xff]
v_fma_f32 v0, -v1, v2, s3 clamp row_xmask:3 bound_ctrl:0
// CHECK: v_add_co_ci_u32_e32 v0, vcc_lo, s1, v2, vcc_lo ; encoding: [0x01,0x04,0x00,0x40]
v_add_co_ci_u32 v0, vcc_lo, s1, v2, vcc_lo
// CHECK: v_dual_fmaak_f32 v0, v1, v2, 0x40400000 :: v_dual_add_f32 v3, 0x40400000, v7 ; encoding: [0x01,0x05,0x48,0xc8,0xff,0x0e,0x02,0x00,0x00,0x00,0x40,0x40]
v_dual_fmaak_f32 v0, v1, v2, 3.0 :: v_dual_add_f32 v3, 3.0, v7
// CHECK: image_sample  v[0:2], [v4, v9, v2], s[0:7], s[8:11] dmask:0x7 dim:SQ_RSRC_IMG_3D ; encoding: [0x09,0x07,0x6c,0xf0,0x04,0x00,0x00,0x08,0x09,0x02,0x00,0x00]
image_sample v[0:2], [v4, v9, v2], s[0:7], s[8:11] dmask:0x7 dim:3D
// CHECK: image_sample_c_d  v[0:1], [v4, v9, v2, v8, v[10:12]], s[0:7], s[8:11] dmask:0x7 dim:SQ_RSRC_IMG_2D d16 ; encoding: [0x05,0x07,0x86,0xf0,0x04,0x00,0x00,0x08,0x09,0x02,0x08,0x0a]
image_sample_c_d v[0:1], [v4, v9, v2, v8, v[10:12]], s[0:7], s[8:11] dmask:0x7 dim:SQ_RSRC_IMG_2D d16
// CHECK: image_gather4 v[0:4], v4, s[0:7], s[8:11] dmask:0x2 dim:SQ_RSRC_IMG_2D a16 tfe ; encoding: [0x04,0x02,0xbd,0xf0,0x04,0x00,0x20,0x08]
image_gather4 v[0:4], v4, s[0:7], s[8:11] dmask:0x2 dim:2D a16 tfe
// CHECK: image_msaa_load v[0:3], v[4:6], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA ; encoding: [0x18,0x01,0x60,0xf0,0x04,0x00,0x00,0x00]
image_msaa_load v[0:3], v[4:6], s[0:7] dmask:0x1 dim:2D_MSAA
// CHECK: image_bvh64_intersect_ray v[0:3], [v[4:5], v6, v[7:9], v[10:12], v[13:15]], s[0:3] ; encoding: [0x81,0x8f,0x68,0xf0,0x04,0x00,0x00,0x00,0x06,0x07,0x0a,0x0d]
image_bvh64_intersect_ray v[0:3], [v[4:5], v6, v[7:9], v[10:12], v[13:15]], s[0:3]
// CHECK: tbuffer_load_format_x v0, off, s[4:7], s0 format:[BUF_FMT_32_FLOAT] ; encoding: [0x00,0x00,0xb0,0xe8,0x00,0x00,0x01,0x00]
tbuffer_load_format_x v0, off, s[4:7], s0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]
// CHECK: exp mrt1 v0, off, v2, off done ; encoding: [0x15,0x08,0x00,0xf8,0x00,0x00,0x02,0x00]
exp mrt1 v0, off, v2, off done
// CHECK: lds_param_load v0, attr32.w wait_vdst:3 ; encoding: [0x00,0x83,0x03,0xce]
lds_param_load v0, attr32.w wait_vdst:3
// CHECK: s_load_b64 s[0:1], s[2:3], 0x10 ; encoding: [0x01,0x00,0x04,0xf4,0x10,0x00,0x00,0xf8]
s_load_dwordx2 s[0:1], s[2:3], 0x10
// CHECK: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(SALU_CYCLE_1) ; encoding: [0x92,0x04,0x87,0xbf]
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(SALU_CYCLE_1)
// CHECK: s_waitcnt_depctr depctr_sa_sdst(0) depctr_va_vdst(0) ; encoding: [0x9e,0x0f,0x88,0xbf]
s_waitcnt_depctr depctr_va_vdst(0) depctr_sa_sdst(0)
// CHECK: s_sendmsg_rtn_b32 s0, sendmsg(MSG_RTN_GET_DOORBELL) ; encoding: [0x80,0x4c,0x80,0xbe]
s_sendmsg_rtn_b32 s0, sendmsg(MSG_RTN_GET_DOORBELL)
