// REFERENCE: none, since LLVM has no flip_bits
// RUN: gfxas -mcpu=gfx1250 --raw-text %s -o %t.bin
// RUN: gfxas disassemble -mcpu=gfx1250 --raw-text --show-encoding %t.bin -o %t.s 2>&1 | count 0
// RUN: FileCheck %s < %t.s
// RUN: gfxas --raw-text %t.s -o %t.again && cmp %t.bin %t.again
// RUN: gfxas -mcpu=gfx1250 -E %s | FileCheck %s --check-prefix=PLAIN
// RUN: not gfxas -mcpu=gfx1250 -defsym=BAD=1 -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=BAD --implicit-check-not=error:
// RUN: not gfxas disassemble --raw-text %t.bin 2>&1 | FileCheck %s --check-prefix=WHICH
// WHICH: error: machine code does not tell its processor

// CHECK: // Assemble with: gfxas --raw-text FILE -o OUTPUT
// CHECK: v_nop flip_bits:[0x100] // 000000: 7e000100
// PLAIN: .long 0x7e000100 // v_nop
v_nop flip_bits:[0x100]
// CHECK-NEXT: v_cvt_pk_bf16_f32 v28, v28, v29 flip_bits:[0,0x4000000] // 000004: d76d001c 04023b1c
.long 0xd76d001c, 0x04023b1c
// LLVM refuses op_sel_hi for an SGPR here, which the hardware ignores.
// CHECK-NEXT: v_pk_mul_f32 v[172:173], v[172:173], s[14:15] flip_bits:[
.long 0xcc2800ac, 0x1c001dac

.ifdef BAD
// BAD: :[[@LINE+1]]:18: error: flip_bits is for bits that the instruction has no use for, but these make it 'v_mov_b32_e32 v0, v0'; remove it
v_mov_b32 v0, s0 flip_bits:[0x100]
// BAD: :[[@LINE+1]]:7: error: {{.*}} make it another
v_nop flip_bits:[0,1]
// BAD: :[[@LINE+1]]:18: error: expected a number of 32 bits
v_nop flip_bits:[x]
// BAD: :[[@LINE+1]]:12: error: flip_bits cannot go with an operand that waits for a symbol
s_branch y flip_bits:[0]
y:
.endif
