// RUN: not gfxas -mcpu=gfx942 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

// CHECK: :[[@LINE+1]]:10: error: the target is 32768 words away, and a branch reaches from -32768 to 32767
s_branch target
s_branch target
.fill 32767, 4, 0
target:
// CHECK: :[[@LINE+1]]:10: error: undefined label 'tagret'; did you mean 'target'?
s_branch tagret
