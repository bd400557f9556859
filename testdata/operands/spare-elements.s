// An element of a list that stands for no operand means nothing, and published kernels write such elements.
// RUN: gfxas -mcpu=gfx90a -Werror -show-encoding %s | FileCheck %s

// CHECK-COUNT-3: [0x00,0x40,0x8f,0xd3,0x01,0x05,0x02,0x18]
v_pk_add_f16 v0, v1, v2
v_pk_add_f16 v0, v1, v2 op_sel:[0,0,1]
v_pk_add_f16 v0, v1, v2 op_sel_hi:[1,1,1] neg_lo:[0,0,1]
// CHECK-COUNT-2: [0x00,0x40,0xa3,0xd3,0x01,0x05,0x0e,0x1c]
v_dot2_f32_f16 v0, v1, v2, v3
v_dot2_f32_f16 v0, v1, v2, v3 neg_lo:[0,0,0,1]
