// RUN: gfxas -mcpu=gfx942 -c -defsym=A=4 -defsym=B=4 -defsym=C=4 -defsym=D=4 -defsym=E=4 -defsym=F=4 -defsym=G=4 %s -o %t.o 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx942 -c -defsym=A=4 -defsym=D=4 -defsym=F=4 -defsym=G=4 -Wno-overridden-symbol %s -o %t.o 2>&1 | count 0

// CHECK: :[[@LINE+1]]:6: warning: -defsym gives 'A' the value 4, but this line sets it to 2 before any use; to make it a default, put it between '.ifndef A' and '.endif' [overridden-symbol]
.set A, 2
.set A, 3

// The same value loses nothing, but is no use either.
B = 4
// CHECK: :[[@LINE+1]]:1: warning: -defsym gives 'B' the value 4, but this line sets it to 5
B = 5

.macro default name, value
  .ifnotdef \name
    \name = \value
  .endif
.endm
default C, 1
C = 2

D = !D

.ifdef E
  E = 1
.endif

s_mov_b32 s[F], 0
F = 0

.if G > 2
  G = 2
.endif
