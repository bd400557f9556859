// REFERENCE: none, since LLVM has no such checks
// RUN: not gfxas -mcpu=gfx600 -I %S/Inputs -Wno-metadata-missing -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK,SGPR --implicit-check-not=error:
// RUN: not gfxas -mcpu=gfx803 -I %S/Inputs -Wno-metadata-missing -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK,SGPR --implicit-check-not=error:
// RUN: not gfxas -mcpu=gfx906 -I %S/Inputs -Wno-metadata-missing -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK,SGPR --implicit-check-not=error:
// RUN: not gfxas -mcpu=gfx1030 -I %S/Inputs -Wno-metadata-missing -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: not gfxas -mcpu=gfx1100 -I %S/Inputs -Wno-metadata-missing -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: not gfxas -mcpu=gfx1201 -I %S/Inputs -Wno-metadata-missing -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: gfxas -mcpu=gfx906 -I %S/Inputs -Wno-metadata-missing -Wno-register-count -Wno-unset-register -Wno-kernel-end -c %s -o %t.o 2>&1 | count 0

// Without a source, a message names the section and offset. Calls are followed through relocations and without them.
// RUN: not gfxas check -Wno-metadata-missing %t.o 2>&1 | FileCheck %s --check-prefix=BINARY
// RUN: gfxas --no-checks %t.o -o %t.hsaco
// RUN: not gfxas check -Wno-metadata-missing %t.hsaco 2>&1 | FileCheck %s --check-prefix=BINARY
// BINARY: error: kernel 'tuple' uses v24, {{.*}} ({{.*}} at +0x0, address {{[0-9a-f]+}} in .text) [register-count]
// BINARY: error: kernel 'caller' uses v50,
// BINARY: error: kernel 'second_caller' uses v50,
// BINARY: error: kernel 'far' uses v60,

.include "kernel.inc"

.macro address_of label
  s_getpc_b64 s[4:5]
  s_add_u32 s4, s4, \label@rel32@lo+4
  s_addc_u32 s5, s5, \label@rel32@hi+12
.endm

begin tuple
// CHECK: :[[@LINE+2]]:17: error: kernel 'tuple' uses v24, but its descriptor allocates 8 VGPRs; raise .amdhsa_next_free_vgpr to 25 [register-count]
// CHECK: note: the allocation is this count, rounded up
  v_cvt_f64_f32 v[23:24], v0
  s_endpgm
describe tuple

begin inside_the_granule
  v_mov_b32 v7, 0
  s_mov_b32 s15, vcc_hi
  s_mov_b32 ttmp3, m0
  s_endpgm
describe inside_the_granule, vgprs=5, sgprs=9

// From gfx10, a wave has every SGPR.
begin scalar
// SGPR: :[[@LINE+1]]:23: error: kernel 'scalar' uses s60, but its descriptor allocates 16 SGPRs; raise .amdhsa_next_free_sgpr to 61 [register-count]
  v_readfirstlane_b32 s60, v0
  s_endpgm
describe scalar

begin looping
  s_branch 2f
1:
// CHECK: :[[@LINE+1]]:13: error: kernel 'looping' uses v30,
  v_mov_b32 v30, 0
  s_endpgm
  v_mov_b32 v99, 0
2:
  v_mov_b32 v20, 0
  s_cbranch_scc0 2b
  s_cbranch_vccz 1b
  s_endpgm
describe looping

// Three kernels reach the function, and two lack its registers.
.section .text.callee,"ax"
callee:
// CHECK: :[[@LINE+2]]:13: error: kernel 'caller' uses v50,
// CHECK: :[[@LINE+1]]:13: error: kernel 'second_caller' uses v50,
  v_mov_b32 v50, 0
  s_setpc_b64 s[6:7]

.irp name, caller, second_caller, roomy_caller
begin \name
  address_of callee
  s_swappc_b64 s[6:7], s[4:5]
  s_endpgm
.endr
describe caller
describe second_caller
describe roomy_caller, vgprs=51

begin far
  s_getpc_b64 s[4:5]
1:
  s_add_i32 s6, 2f - 1b - 4, 4
  s_add_u32 s4, s4, s6
  s_addc_u32 s5, s5, 0
  s_setpc_b64 s[4:5]
  v_mov_b32 v99, 0
2:
// CHECK: :[[@LINE+1]]:13: error: kernel 'far' uses v60,
  v_mov_b32 v60, 0
  s_endpgm
describe far

begin after_a_call
  s_swappc_b64 s[6:7], s[0:1]
// CHECK: :[[@LINE+1]]:13: error: kernel 'after_a_call' uses v70,
  v_mov_b32 v70, 0
  s_endpgm
describe after_a_call

// Nothing from here on is provable.
begin indirect
  s_setpc_b64 s[0:1]
  v_mov_b32 v99, 0
describe indirect

begin relative
  s_movrels_b32 s0, s90
  s_endpgm
describe relative

// The callee never returns, so what follows the call may be data.
begin no_return
  address_of .Lstop
  s_swappc_b64 s[6:7], s[4:5]
  v_mov_b32 v99, 0
.Lstop:
  s_endpgm
describe no_return

// Compilers let a path that never runs fall off the end of a function.
begin falls_off
  s_cbranch_scc0 1f
  s_nop 0
1:
.size falls_off, . - falls_off
  v_mov_b32 v99, 0
  s_endpgm
describe falls_off

// They write no code at all for a kernel that never runs, which then shares its entry with the next or runs into it.
begin padded
  s_nop 0
describe padded
begin empty
describe empty
begin sized
  v_mov_b32 v99, 0
  s_endpgm
.size sized, . - sized
describe sized, vgprs=100
