// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --strings=.data %t.o | FileCheck %s --match-full-lines

.data
.rept 2
  .irp value, a, , "b c"
    .asciz "[\value]"
  .endr
.endr
.irpc digit, 47
  .asciz "\digit\()th"
.endr
.rep 2
  .asciz "pass \+"
.endr
.rept 0
  never read
.endr
.macro countdown n
  .if \n == 0
    .exitm
  .endif
  .asciz "\n"
  countdown (\n-1)
.endm
countdown 2
.rept 3
  .asciz "once"
  .exitm
.endr

// CHECK: strings .data
// CHECK-NEXT: "[a]"
// CHECK-NEXT: "[]"
// CHECK-NEXT: "[b c]"
// CHECK-NEXT: "[a]"
// CHECK-NEXT: "[]"
// CHECK-NEXT: "[b c]"
// CHECK-NEXT: "4th"
// CHECK-NEXT: "7th"
// CHECK-NEXT: "pass 0"
// CHECK-NEXT: "pass 1"
// CHECK-NEXT: "2"
// CHECK-NEXT: "(2-1)"
// CHECK-NEXT: "once"
