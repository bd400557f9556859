// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:

STRIDE = 4
.globl declared
.extern external
// CHECK: :[[@LINE+1]]:15: warning: 'STRIED' is no register, and this file neither defines nor declares it; did you mean 'STRIDE'? [undefined-operand]
s_mov_b32 s0, STRIED
s_mov_b32 s0, declared
s_mov_b32 s0, external
s_mov_b32 s0, specified@abs32@lo
