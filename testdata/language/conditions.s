// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --strings=.data %t.o | FileCheck %s --match-full-lines

.data
.macro try test:vararg
  \test
    .asciz "yes"
  .else
    .asciz "no"
  .endif
.endm
known = 0
alias = unknown
.irp test, ".if 2", ".ifeq 0", ".ifne 0", ".ifgt 0", ".ifge 0", ".iflt -1", ".ifle 1", ".ifdef known", ".ifdef alias", ".ifndef other", ".ifnotdef known", ".ifb", ".ifnb x", ".ifc a b , a b", ".ifnc a,a"
  try \test
.endr
try .ifeqs "a", "a"
try .ifnes "a", "a"

.IF 0
  .if ( nonsense
  .else
  .endif
  /*
  .endif */
  "/*" ' .endif
.ELSEIF 1
  .asciz "second"
.elseif ( nonsense
.else
  .asciz "never"
.ENDIF
.end
not read

// CHECK: strings .data
// CHECK-NEXT: "yes"
// CHECK-NEXT: "yes"
// CHECK-NEXT: "no"
// CHECK-NEXT: "no"
// CHECK-NEXT: "yes"
// CHECK-NEXT: "yes"
// CHECK-NEXT: "no"
// CHECK-NEXT: "yes"
// CHECK-NEXT: "no"
// CHECK-NEXT: "yes"
// CHECK-NEXT: "no"
// CHECK-NEXT: "yes"
// CHECK-NEXT: "yes"
// CHECK-NEXT: "yes"
// CHECK-NEXT: "no"
// CHECK-NEXT: "yes"
// CHECK-NEXT: "no"
// CHECK-NEXT: "second"
