// The sign of an inline constant goes in a bit of the long encoding; that of a literal goes in its value.
// RUN: gfxas -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -show-encoding %s | FileCheck %s

// CHECK: v_dual_max_num_f32 v0, neg(25), v7 :: v_dual_add_f32 v255, s1, v228 ; encoding: [0x99,0x40,0x28,0xcf,0x01,0x02,0x07,0x00,0x00,0xe4,0x00,0xff]
v_dual_max_num_f32 v0, neg(25), v7 :: v_dual_add_f32 v255, s1, v228
// CHECK: v_dual_add_f32 v0, s1, v7 :: v_dual_mul_f32 v1, neg(1.0), v8 ; encoding: [0x01,0x30,0x10,0xcf,0xf2,0x10,0x07,0x00,0x00,0x08,0x00,0x01]
v_dual_add_f32 v0, s1, v7 :: v_dual_mul_f32 v1, neg(1.0), v8
// CHECK: v_dual_add_f32 v0, neg(25), v7 :: v_dual_add_f32 v1, neg(2), v8 ; encoding: [0x99,0x40,0x10,0xcf,0x82,0x12,0x07,0x00,0x00,0x08,0x00,0x01]
v_dual_add_f32 v0, neg(25), v7 :: v_dual_add_f32 v1, neg(2), v8
// CHECK: v_dual_add_f32 v0, 0x800000fa, v7 :: v_dual_add_f32 v1, s1, v8 ; encoding: [0xff,0x0e,0x08,0xc9,0x01,0x10,0x00,0x00,0xfa,0x00,0x00,0x80]
v_dual_add_f32 v0, neg(250), v7 :: v_dual_add_f32 v1, s1, v8
// CHECK: v_dual_add_f32 v0, -1.0, v7 :: v_dual_add_f32 v1, s1, v8 ; encoding: [0xf3,0x0e,0x08,0xc9,0x01,0x10,0x00,0x00]
v_dual_add_f32 v0, -1.0, v7 :: v_dual_add_f32 v1, s1, v8
