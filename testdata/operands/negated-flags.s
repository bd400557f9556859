// A flag that is turned off neither picks the form that needs it, nor rules out one that lacks it.
// RUN: gfxas -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -show-encoding %s | FileCheck %s

// CHECK: image_bvh_intersect_ray v[4:7], v[9:19], s[4:7] ; encoding: [0x80,0x8f,0x64,0xf0,0x09,0x04,0x01,0x00]
image_bvh_intersect_ray v[4:7], v[9:19], s[4:7] noa16
// CHECK: image_bvh_intersect_ray v[4:7], v[9:16], s[4:7] a16 ; encoding: [0x80,0x8f,0x65,0xf0,0x09,0x04,0x01,0x00]
image_bvh_intersect_ray v[4:7], v[9:16], s[4:7] a16
// CHECK: image_bvh64_intersect_ray v[4:7], [v[8:9], v10, v[12:14], v[16:18], v[20:22]], s[4:7] ; encoding: [0x81,0x8f,0x68,0xf0,0x08,0x04,0x01,0x00,0x0a,0x0c,0x10,0x14]
image_bvh64_intersect_ray v[4:7], [v[8:9], v10, v[12:14], v[16:18], v[20:22]], s[4:7] noa16
// CHECK: flat_atomic_add_u32 v[0:1], v2 slc ; encoding: [0x00,0x80,0xd4,0xdc,0x00,0x02,0x7c,0x00]
flat_atomic_add_u32 v[0:1], v2 slc noglc
// CHECK: global_atomic_add_f32 v0, v1, s[0:1] ; encoding: [0x00,0x00,0x5a,0xdd,0x00,0x01,0x00,0x00]
global_atomic_add_f32 v0, v1, s[0:1] noglc
// CHECK: s_load_b32 s0, s[0:1], 0x4 glc ; encoding: [0x00,0x40,0x00,0xf4,0x04,0x00,0x00,0xf8]
s_load_b32 s0, s[0:1], 4 glc noslc
// CHECK: s_load_b32 s0, s[0:1], 0x0 ; encoding: [0x00,0x00,0x00,0xf4,0x00,0x00,0x00,0xf8]
s_load_b32 s0, s[0:1] noslc
// CHECK: v_add_f32_e64 v0, v1, v2 ; encoding: [0x00,0x00,0x03,0xd5,0x01,0x05,0x02,0x00]
v_add_f32 v0, v1, v2 noclamp
