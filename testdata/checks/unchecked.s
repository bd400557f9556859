// What no analysis can know is told on request, each with its reason.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx906 -c %s -o %t.o 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx906 -Wunchecked --diagnostics-format=json %s 2>&1 | FileCheck %s --implicit-check-not=severity
// RUN: gfxas check --summary %t.o 2>&1 | FileCheck %s --check-prefix=SUMMARY

// SUMMARY: 0 findings
// SUMMARY: Not checked:
// SUMMARY: 1 1 1 unchecked indexed-operand
// SUMMARY: 1 1 1 unchecked recursion
// SUMMARY: 1 1 1 unchecked unknown-call
// SUMMARY: 1 1 1 unchecked unknown-instruction
// SUMMARY: 1 1 1 unchecked unknown-jump

.macro function name
.type \name, @function
\name:
.endm

function jumps
// CHECK: "severity":"warning",{{.*}}"line":[[@LINE+1]],{{.*}}"check":"unchecked","rule":"unknown-jump"
  s_setpc_b64 s[4:5]

function calls
// CHECK: "severity":"warning",{{.*}}"line":[[@LINE+1]],{{.*}}"check":"unchecked","rule":"unknown-call"
  s_swappc_b64 s[30:31], s[4:5]
  s_endpgm

function recurs
  s_cbranch_vccz 1f
// CHECK: "severity":"warning",{{.*}}"line":[[@LINE+1]],{{.*}}"check":"unchecked","rule":"recursion"
  s_call_b64 s[30:31], recurs
1:
  s_setpc_b64 s[30:31]

function holds_no_instruction
  s_nop 0
// CHECK: "severity":"warning",{{.*}}"line":[[@LINE+1]],{{.*}}"check":"unchecked","rule":"unknown-instruction"
  .long 0xffffffff
  s_endpgm

function indexes
  s_set_gpr_idx_on s4, gpr_idx(SRC0)
// CHECK: "severity":"warning",{{.*}}"line":[[@LINE+1]],{{.*}}"check":"unchecked","rule":"indexed-operand"
  v_mov_b32 v1, v2
  s_set_gpr_idx_off
  v_mov_b32 v1, v2
  s_endpgm

// A return leaves nothing out, and neither does a branch to the function's end.
function returns
  s_call_b64 s[8:9], 1f
  s_cbranch_vccz 2f
  s_setpc_b64 s[30:31]
1:
  s_setpc_b64 s[8:9]
2:
.size returns, . - returns
