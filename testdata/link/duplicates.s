// RUN: split-file %s %t
// RUN: cd %t && rm -f out
// RUN: not gfxas -mcpu=gfx900 a.s b.s -o out 2>&1 | FileCheck %s --check-prefix=SOURCE --implicit-check-not=error:
// RUN: gfxas -mcpu=gfx900 -c a.s -o a.o && gfxas -mcpu=gfx900 -c b.s -o b.o
// RUN: not gfxas a.o b.o -o out 2>&1 | FileCheck %s --check-prefix=OBJECT --implicit-check-not=error:
// RUN: not test -e out

// SOURCE: b.s:3:1: error: duplicate symbol 'twice': a.s and b.s both define it
// SOURCE: a.s:2:1: note: the first definition is here
// OBJECT: error: duplicate symbol 'twice': a.o and b.o both define it; rename one, or make it local or .weak

//--- a.s
.globl twice
twice: s_nop 0
own: s_endpgm

//--- b.s
.globl twice
own: s_nop 0
twice: s_endpgm
