// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --strings=.data %t.o | FileCheck %s --match-full-lines

.data
.macro show a, b=default c
  .asciz "\a|\b|\c"
.endm
show 1, 2, 3
show 1 2 3
show 1 - 2 3
show 1, -2, |v3|
show (a, b) "c d"
show ,,last
show "" ""
show c=3, a=1

.macro rest first:req, others:vararg
  .asciz "\first\()x|\others|\@|\+"
.endmacro
rest 1, 2, 3  4// A comment.
rest 5

.macro define name
  .macro .\name value
    .asciz "\name=\value"
  .endm
.endm
define word
label: .word 7
.purgem .word
define word

// CHECK: strings .data
// CHECK-NEXT: "1|2|3"
// CHECK-NEXT: "1|2|3"
// CHECK-NEXT: "1-2|3|"
// CHECK-NEXT: "1|-2||v3|"
// CHECK-NEXT: "(a, b)|c d|"
// CHECK-NEXT: "|default|last"
// CHECK-NEXT: "||"
// CHECK-NEXT: "1|default|3"
// CHECK-NEXT: "1x|2, 3 4|8|0"
// CHECK-NEXT: "5x||9|1"
// CHECK-NEXT: "word=7"
