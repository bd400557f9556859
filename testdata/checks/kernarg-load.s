// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx600 -Wno-missing-wait -Wno-hazard -defsym=UNIT=4 -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx700 -Wno-missing-wait -defsym=UNIT=4 -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx803 -Wno-missing-wait -defsym=UNIT=1 -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx906 -Wno-missing-wait -defsym=UNIT=1 -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx1030 -Wno-missing-wait -defsym=UNIT=1 -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx1100 -Wno-missing-wait -defsym=UNIT=1 -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx1200 -Wno-missing-wait -defsym=UNIT=1 -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx1250 -Wno-missing-wait -defsym=UNIT=1 -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -Wno-missing-wait %t.o 2>&1 | FileCheck %s --check-prefix=BINARY
// BINARY: warning: kernel 'k' loads 4 bytes at kernarg offset 12, {{.*}} ({{.*}} at +0x10, address {{[0-9a-f]+}} in .text) [kernarg-load]

// Up to gfx7 an immediate offset counts in units of 4 bytes.
.include "kernel.inc"

begin k
  s_load_dwordx4 s[4:7], s[0:1], 0
  s_load_dwordx2 s[4:5], s[0:1], 8 / UNIT
// CHECK: :[[@LINE+2]]:3: warning: kernel 'k' loads 4 bytes at kernarg offset 12, where no argument lies; correct the offset, or list the argument in .args [kernarg-load]
// CHECK: note: HIP and OpenCL pass only the bytes that .args lists
  s_load_dword s4, s[0:1], 12 / UNIT
// CHECK: :[[@LINE+2]]:3: warning: kernel 'k' loads 4 bytes at kernarg offset 28,
// CHECK: note: code object v6 usually has hidden_group_size_x at 28, hidden_group_size_y at 30, but a hidden argument is filled in only if it is listed
  s_load_dword s4, s[0:1], 28 / UNIT
// CHECK: :[[@LINE+1]]:3: warning: kernel 'k' loads 8 bytes at kernarg offset 512, past its segment of 512 bytes;
  s_load_dwordx2 s[4:5], s[0:1], 512 / UNIT

// Copies and constant sums.
  s_mov_b32 s2, s0
  s_mov_b32 s3, s1
  s_add_u32 s2, 300, s2
  s_mov_b32 s7, 0
  s_addc_u32 s3, s3, s7
// CHECK: :[[@LINE+1]]:3: warning: kernel 'k' loads 4 bytes at kernarg offset 304,
  s_load_dword s4, s[2:3], 4 / UNIT
  s_sub_u32 s2, s2, 292
  s_subb_u32 s3, s3, 0
  s_load_dword s4, s[2:3], 0
  s_add_u32 s2, s2, -16
  s_addc_u32 s3, s3, -1
// CHECK: :[[@LINE+1]]:3: warning: kernel 'k' loads 4 bytes at kernarg offset -8, before the start of the segment;
  s_load_dword s4, s[2:3], 0
  s_movk_i32 s7, 308
// CHECK: :[[@LINE+1]]:3: warning: kernel 'k' loads 4 bytes at kernarg offset 308,
  s_load_dword s4, s[0:1], s7

// Paths that agree, and a loop that leaves the pointer alone.
  s_mov_b64 s[2:3], s[0:1]
  s_cbranch_scc0 1f
  s_mov_b64 s[2:3], s[0:1]
1:
// CHECK: :[[@LINE+1]]:3: warning: kernel 'k' loads 4 bytes at kernarg offset 312,
  s_load_dword s4, s[2:3], 312 / UNIT
  s_cbranch_scc0 1b

// Paths that disagree, and a loop that moves the pointer.
  s_cbranch_scc0 1f
  s_mov_b64 s[2:3], s[4:5]
1:
  s_load_dword s4, s[2:3], 316 / UNIT
  s_mov_b64 s[2:3], s[0:1]
1:
  s_load_dword s4, s[2:3], 320 / UNIT
  s_add_u32 s2, s2, 4
  s_addc_u32 s3, s3, 0
  s_cbranch_scc0 1b

// Sums that are not known: with a variable, a relocated literal, and the carry of another instruction.
  s_load_dword s4, s[0:1], s4
  s_add_u32 s2, s0, elsewhere@abs32@lo
  s_addc_u32 s3, s1, 0
  s_load_dword s4, s[2:3], 324 / UNIT
  s_add_u32 s2, s0, 328
  .gfxas_allow lost-flag
  s_cmp_eq_u32 s4, 0
  s_addc_u32 s3, s1, 0
  s_load_dword s4, s[2:3], 0

// A vector instruction can overwrite the pointer too.
  s_mov_b64 s[2:3], s[0:1]
  v_readfirstlane_b32 s3, v0
  s_load_dword s4, s[2:3], 332 / UNIT

// The pointer goes into a function, and outlives it unless the function writes it.
  s_mov_b64 s[2:3], s[0:1]
  s_getpc_b64 s[4:5]
1:
  s_add_u32 s4, s4, function - 1b
  s_addc_u32 s5, s5, 0
  s_swappc_b64 s[6:7], s[4:5]
// CHECK: :[[@LINE+1]]:3: warning: kernel 'k' loads 4 bytes at kernarg offset 336,
  s_load_dword s4, s[0:1], 336 / UNIT
  s_load_dword s4, s[2:3], 340 / UNIT
  s_swappc_b64 s[6:7], s[2:3]
  s_load_dword s4, s[0:1], 344 / UNIT
  s_endpgm

function:
// CHECK: :[[@LINE+1]]:3: warning: kernel 'k' loads 8 bytes at kernarg offset 352,
  s_load_dwordx2 s[2:3], s[2:3], 352 / UNIT
  s_setpc_b64 s[6:7]

describe k
.include "two-arguments.inc"
