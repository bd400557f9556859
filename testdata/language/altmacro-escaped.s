// REFERENCE: none, since LLVM 22 has only the second rule
// RUN: gfxas -mcpu=gfx900 -c %s -o - | elfdump --strings=.data - | FileCheck %s
// RUN: gfxas -mcpu=gfx900 --altmacro=gnu -c %s -o - | elfdump --strings=.data - | FileCheck %s --check-prefix=GNU

.data
.altmacro
.macro show escaped, bare
  .asciz "escaped(\escaped) bare"
.endm
// CHECK: "escaped(1) 2"
// GNU: "1(1) 2"
show 1, 2
