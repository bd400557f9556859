// A symbol holds a real as the bits of a double, which fit few places. An integer may have the same bits by chance.
// RUN: not gfxas -mcpu=gfx1100 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

.set SCALE, 0.5
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: operand 2 of v_mul_f32_e64 is 4602678819172646912, but must be from -2147483648 to 4294967295; if a real was meant, write it in place: a symbol or an expression holds only its bits as a double, and these are the bits of 0.5
v_mul_f32 v1, SCALE, v0
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}} is -4602678819172646912, but must be from -2147483648 to 4294967295; if a real was meant,
v_mul_f32 v0, -SCALE, v1
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}} is 4611686018427387904, but must be from -2147483648 to 4294967295; if a real was meant,
s_mov_b32 s0, 1<<62
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: offset is 4602678819172646912, but must be from 0 to 65535; if a real was meant, {{.*}} 0.5
ds_load_b32 v0, v0 offset:SCALE
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: 4611686018427387903 does not fit in 32 bits, -2147483648 to 4294967295; if a real was meant,
.long 0x3fffffffffffffff
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: operand 2 of v_mov_b32_e64 is 4294967296, but must be from -2147483648 to 4294967295{{$}}
v_mov_b32 v0, 0x100000000
