// LLVM takes these lines on gfx1250, and writes bytes that say something else.
// REFERENCE: none, since LLVM has no such check
// RUN: not gfxas -mcpu=gfx1250 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

// A binary that has such a literal is still shown as an instruction.
// RUN: grep '^v_lshl' %s | gfxas -mcpu=gfx1250 -Wno-value-range -c - -o %t.o
// RUN: gfxas disassemble %t.o | FileCheck %s --check-prefix=TEXT
// TEXT: v_lshl_add_u64 v[2:3], lit64(0x7), v2, v[2:3]

// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: lit() turns this 64-bit operand from 0x500000007 into 0x7; leave lit() out, or write lit64(0x500000007) [value-range]
s_mov_b64 s[4:5], lit(0x500000007)
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: lit() turns this 64-bit operand from 0xffffffffffffffff into 0xffffffff;
s_mov_b64 s[4:5], lit(-1)
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: lit() turns this 64-bit operand from 0x3ff8000000000000 into 0x3ff80000;
v_ceil_f64 v[0:1], lit(1.5)
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: lit() turns this 64-bit operand from 0x3ff0000000000000 into 0x3ff00000;
v_ceil_f64 v[0:1], lit(0x3ff00000)
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: lit64() makes a 64-bit literal here, and only an instruction of one word can have one; leave lit64() out, or move the value to a register [value-range]
v_fma_f64 v[2:3], lit64(1.5), v[2:3], v[2:3]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: lit64() makes a 64-bit literal here, {{.*}} to a register{{$}}
v_fma_f64 v[2:3], lit64(0x123456789abcdef0), v[2:3], v[2:3]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: lit() makes a 64-bit literal here
v_lshl_add_u64 v[2:3], lit(7), v2, v[2:3]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: element 2 of neg_hi is lost: this form of v_wmma_f32_16x16x4_f32 has no bit for it, so it must be 0 [value-range]
v_wmma_f32_16x16x4_f32 v[4:11], v[0:1], v[2:3], v[4:11] neg_hi:[0,1,0]

// These keep their values.
s_mov_b64 s[4:5], lit(0x80000007)
s_mov_b64 s[4:5], lit64(-1)
v_ceil_f64 v[0:1], lit(7)
v_ceil_f64 v[0:1], lit64(1.1)
v_fmaak_f64 v[0:1], v[0:1], v[0:1], lit(0x500000007)
v_fma_f32 v2, lit(7), v2, v2
v_wmma_f32_16x16x4_f32 v[4:11], v[0:1], v[2:3], v[4:11] neg_hi:[0,0,1]
