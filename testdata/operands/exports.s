// A compressed export names each of its two registers twice.
// RUN: gfxas -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -show-encoding %s | FileCheck %s

// CHECK: exp pos0 v1, v2, v3, v4 done vm ; encoding: [0xcf,0x18,0x00,0xc4,0x01,0x02,0x03,0x04]
exp pos0 v1, v2, v3, v4 done vm
// CHECK: exp mrt0 v1, v1, v3, v3 compr ; encoding: [0x0f,0x04,0x00,0xc4,0x01,0x03,0x00,0x00]
exp mrt0 v1, v1, v3, v3 compr
// CHECK: exp param31 off, off, v3, v3 compr ; encoding: [0xfc,0x07,0x00,0xc4,0x00,0x03,0x00,0x00]
exp param31 off, off, v3, v3 compr
// CHECK: v_interp_p2_f16 v0, v1, attr3.y, v2 high clamp op_sel:[0,0,0,1] ; encoding: [0x00,0xc0,0x77,0xd2,0x43,0x03,0x0a,0x04]
v_interp_p2_f16 v0, v1, attr3.y, v2 high clamp op_sel:[0,0,0,1]
// CHECK: buffer_store_lds_dword s[0:3], s0 offset:4 lds glc ; encoding: [0x04,0x40,0xf5,0xe0,0x00,0x00,0x00,0x00]
buffer_store_lds_dword s[0:3], s0 offset:4 lds glc
