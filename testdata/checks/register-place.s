// A message about a register underlines that register, however it is written.
// REFERENCE: none, since LLVM has no such checks
// RUN: not gfxas -mcpu=gfx908 -I %S/Inputs -Wno-metadata-missing -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

.include "kernel.inc"
.set N, 20

.macro finish name
  s_endpgm
describe \name
.endm

begin modified
// CHECK: :[[@LINE+2]]:23: error: kernel 'modified' uses v21,
// CHECK: {{ \^~~~~~$}}
  v_fma_f32 v1, s2, -|v[N+1]|, v21 // not v3
finish modified

begin omitted_carry
// CHECK: :[[@LINE+1]]:20: error: kernel 'omitted_carry' uses v30,
  v_cmp_eq_u32 v1, v30
finish omitted_carry

begin scalar
// CHECK: :[[@LINE+2]]:26: error: kernel 'scalar' uses s41,
// CHECK: {{ \^~~~~~~~$}}
  s_and_b64 vcc, s[0:1], s[40:41]
finish scalar

begin accumulator
// CHECK: :[[@LINE+1]]:26: error: kernel 'accumulator' uses a30,
  v_accvgpr_read_b32 v0, a30
finish accumulator

.macro copy number, from
// CHECK: :[[@LINE+1]]:17: error: kernel 'numbered' uses v40,
  v_mov_b32 v1, v\number
// Where an argument stands for a whole register, the line does not tell which one is meant.
// CHECK: :[[@LINE+1]]:3: error: kernel 'passed' uses v50,
  v_add_f32 v1, \from, v2
.endm

begin numbered
  copy 40, v0
finish numbered

begin passed
  copy 0, v50
finish passed
