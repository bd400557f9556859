// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --strings=.data %t.o | FileCheck %s --match-full-lines

.data
.macro show first second
  .asciz "first|second&s"
.endm
show 1 2
.altmacro
show %6*7, <a, b;!> c>
.irp item, %-1, <x y>
  .asciz "item"
.endr
.noaltmacro
show 1 2

// CHECK: strings .data
// CHECK-NEXT: "first|second&s"
// CHECK-NEXT: "42|a, b;> cs"
// CHECK-NEXT: "-1"
// CHECK-NEXT: "x y"
// CHECK-NEXT: "first|second&s"
