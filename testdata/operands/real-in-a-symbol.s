// A symbol holds a real as the bits of a double, which fit few places.
// RUN: not gfxas -mcpu=gfx1100 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

.set SCALE, 0.5
.set LARGER, 1.5
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: operand 2 of v_mul_f32_e64 is the 64 bits of the real 0.5, which a symbol or an expression holds as a double; write 0.5 here, or set the symbol to 0x3f000000, its bits as a 32-bit float
v_mul_f32 v1, SCALE, v0
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}} set the symbol to 0x3800, its bits as a 16-bit float
v_mul_f16 v1, SCALE, v0
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}} write 1.5 here, or set the symbol to 0x3ff80000, its high 32 bits
v_add_f64 v[0:1], LARGER, v[0:1]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: offset is the 64 bits of the real 0.5, which a symbol or an expression holds as a double; it must be an integer from 0 to 65535
ds_load_b32 v0, v0 offset:SCALE
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: the value is the 64 bits of the real 0.5, which a symbol or an expression holds as a double, and does not fit in 32 bits; write .float 0.5, or give an integer
.long SCALE
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: operand 2 of v_mov_b32_e64 is 4294967296, but must be from -2147483648 to 4294967295
v_mov_b32 v0, 0x100000000
