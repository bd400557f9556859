// Two sources that llvm-mc refuses or garbles give the table of their plain twin.
// REFERENCE: none, since llvm-mc drops a file that repeats file 0, and does not sort rows
// RUN: split-file %s %t
// RUN: gfxas -mcpu=gfx942 -c %t/subsections.s -o %t/a.o && gfxas -mcpu=gfx942 -c %t/in-order.s -o %t/b.o
// RUN: elfdump --bytes=.debug_line %t/a.o > %t/a && elfdump --bytes=.debug_line %t/b.o > %t/b
// RUN: cmp %t/a %t/b
// RUN: gfxas -mcpu=gfx942 -c %t/repeated.s -o %t/a.o && gfxas -mcpu=gfx942 -c %t/root-last.s -o %t/b.o
// RUN: cmp %t/a.o %t/b.o

//--- subsections.s
.file 1 "k.c"
.subsection 1
.loc 1 20
  s_endpgm
.subsection 0
.loc 1 10
  s_nop 0

//--- in-order.s
.file 1 "k.c"
.loc 1 10
  s_nop 0
.loc 1 20
  s_endpgm

//--- repeated.s
.file 0 "/build" "k.c"
.file 1 "k.c"
.loc 1 10
  s_endpgm

//--- root-last.s
.file 1 "k.c"
.file 0 "/build" "k.c"
.loc 1 10
  s_endpgm
