// A value that would lose bits is an error, and with the check off gives LLVM's bytes.
// RUN: not gfxas -mcpu=gfx1010 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: gfxas -mcpu=gfx1010 -Wno-value-range -Wno-ignored-bits -show-encoding %s 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=warning:

// OFF: encoding: [0x04,0x00,0x30,0xe0,0x00,0x00,0x00,0x80]
// CHECK: :[[@LINE+1]]:38: error: offset is 4100, but must be from 0 to 4095 [value-range]
buffer_load_dword v0, off, s[0:3], 0 offset:4100
// OFF: encoding: [0x00,0x00,0xc8,0xe0,0x00,0x00,0x00,0x80]
// CHECK: :[[@LINE+1]]:38: error: dlc is lost: buffer_atomic_add has no bit for it on gfx1010 [value-range]
buffer_atomic_add v0, off, s[0:3], 0 dlc
// OFF: encoding: [0xfa,0x02,0x00,0x7e,0x01,0x01,0x01,0x2f]
// CHECK: :[[@LINE+1]]:28: error: row_mask is 18, but must be from 0 to 15 [value-range]
v_mov_b32 v0, v1 row_shl:1 row_mask:0x12
// OFF: encoding: [0xea,0x02,0x00,0x7e,0x01,0x00,0x00,0x00]
// CHECK: :[[@LINE+1]]:41: error: fi is 2, but must be from 0 to 1 [value-range]
v_mov_b32 v0, v1 dpp8:[0,0,0,0,0,0,0,0] fi:2
// OFF: encoding: [0x70,0x11,0x80,0xbf]
// CHECK: :[[@LINE+1]]:7: error: the operand is 70000, but must be from -32768 to 65535 [value-range]
s_nop 70000
// OFF: encoding: [0x01,0x00,0x8c,0xbf]
// CHECK: :[[@LINE+1]]:11: error: the operand is 65537, but must be from -32768 to 65535 [value-range]
s_waitcnt 0x10001
// OFF: encoding: [0x01,0xf8,0x80,0xba,0x02,0x00,0x00,0x00]
// CHECK: :[[@LINE+1]]:30: error: the constant is 4294967298, but must be from -2147483648 to 4294967295 [value-range]
s_setreg_imm32_b32 hwreg(1), 0x100000002
// OFF: encoding: [0xff,0x30,0x00,0x7e,0x99,0x99,0xb9,0x3f]
// CHECK: :[[@LINE+1]]:20: warning: a literal holds only the high 32 bits of a 64-bit float, so this one becomes 0.09999996423721313 [value-range]
v_ceil_f64 v[0:1], 0.1
