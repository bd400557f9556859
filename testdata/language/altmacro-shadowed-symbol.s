// A parameter named like a symbol hides it, until the source shows that it was written for LLVM 14's rule.
// REFERENCE: none, since LLVM 22 and LLVM 14 each have one rule for the whole file
// RUN: gfxas -mcpu=gfx900 -c %s -o - | elfdump --strings=.data - | FileCheck %s
// RUN: gfxas -mcpu=gfx900 --altmacro=gnu -c %s -o - | elfdump --strings=.data - | FileCheck %s --check-prefix=GNU

.data
.altmacro
row = 7
.macro shadowing tag, row
  .asciz "\tag row"
.endm
.macro bothWays tag
  .asciz "tag \tag"
.endm
.macro onlyBare row
  .asciz "row"
.endm
.macro noSuchSymbol tag, column
  .asciz "\tag column"
.endm

// CHECK: "1 2"
// GNU: "1 2"
shadowing 1, 2
// CHECK-NEXT: "tag 3"
// GNU-NEXT: "3 3"
bothWays 3
// CHECK-NEXT: "4 row"
// GNU-NEXT: "4 5"
shadowing 4, 5
// CHECK-NEXT: "6"
onlyBare 6
// CHECK-NEXT: "7 8"
noSuchSymbol 7, 8
