// On gfx8 and gfx9 one opcode has two names. A listing keeps the one that was written; what is read from bytes has LLVM's.
// RUN: gfxas -triple=amdgcn-amd-amdhsa -mcpu=gfx803 -show-encoding %s | FileCheck %s
// RUN: gfxas -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -show-encoding %s | FileCheck %s
// RUN: gfxas -mcpu=gfx803 -c %s -o %t.o && gfxas disassemble %t.o | FileCheck %s --check-prefix=ONE
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o && gfxas disassemble %t.o | FileCheck %s --check-prefix=ONE
// RUN: gfxas -mcpu=gfx1010 -c %s -o %t.o && gfxas disassemble %t.o | FileCheck %s --check-prefix=TWO
// RUN: gfxas -mcpu=gfx942 -c -defsym=EARLY=1 %s -o %t.o 2>&1 | FileCheck %s --check-prefix=EARLY

// CHECK: v_mul_lo_i32 v1, v2, v3 ; encoding: [0x01,0x00,0x85,0xd2,0x02,0x07,0x02,0x00]
// CHECK: v_mul_lo_u32 v1, v2, v3 ; encoding: [0x01,0x00,0x85,0xd2,0x02,0x07,0x02,0x00]
// ONE-COUNT-2: v_mul_lo_u32 v1, v2, v3
// TWO: v_mul_lo_i32 v1, v2, v3
// TWO: v_mul_lo_u32 v1, v2, v3
v_mul_lo_i32 v1, v2, v3
v_mul_lo_u32 v1, v2, v3

// The rules hold under either name.
.ifdef EARLY
.type f, @function
f:
  v_mul_lo_i32 v1, v2, v3
  v_mov_b32_dpp v4, v1 row_shr:1
  v_mul_lo_u32 v1, v2, v3
  v_mov_b32_dpp v4, v1 row_shr:1
// EARLY-COUNT-2: warning: {{.*}}v_mul_lo_u32{{.*}}[hazard
  s_setpc_b64 s[30:31]
.endif
