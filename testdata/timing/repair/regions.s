// The directive holds for the lines that follow, in whichever section they write. The flag only sets how a source begins.
// RUN: gfxas -mcpu=gfx942 -E %s | FileCheck %s --check-prefixes=CHECK,OFF --implicit-check-not=gfxas_ --implicit-check-not=s_waitcnt
// RUN: gfxas -mcpu=gfx942 -E --repair %s | FileCheck %s --check-prefixes=CHECK,ON --implicit-check-not=s_waitcnt
// RUN: gfxas check -mcpu=gfx942 --repair %s 2>&1 | FileCheck %s --check-prefix=LEFT --implicit-check-not=warning:
// RUN: not gfxas check -mcpu=gfx942 -defsym=BAD=1 %s 2>&1 | FileCheck %s --check-prefix=BAD

.macro function name
  .type \name,@function
  \name: ds_read_b32 v1, v0
  v_mov_b32 v2, v1
  s_endpgm
.endm

// CHECK: first:
// OFF: ds_read_b32
// ON: s_waitcnt lgkmcnt(0)
function first

.section .text.other,"ax"
.gfxas_repair 1
.text
// CHECK: second:
// CHECK: s_waitcnt lgkmcnt(0)
function second

.gfxas_repair 0
.section .text.other,"ax"
// CHECK: third:
// LEFT: warning: v_mov_b32 reads v1
// LEFT: :[[@LINE+1]]:1: note: in macro 'function'
function third

.ifdef BAD
// BAD: :[[@LINE+1]]:15: error: .gfxas_repair takes 1 for on or 0 for off, not 2
.gfxas_repair 2
.endif
