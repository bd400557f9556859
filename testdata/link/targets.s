// An object that runs with xnack on or off takes the setting of those it is linked with.
// RUN: gfxas -mcpu=gfx90a -c %s -o %t.any.o
// RUN: gfxas -mcpu=gfx90a -mattr=+xnack -c %s -o %t.on.o
// RUN: gfxas -mcpu=gfx90a -mattr=-xnack,-sramecc -c %s -o %t.off.o
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.other.o
// RUN: gfxas -mcpu=gfx90a --amdhsa-code-object-version=4 -c %s -o %t.v4.o
// RUN: gfxas -shared %t.any.o %t.on.o %t.any.o -o %t
// RUN: elfdump --header %t | FileCheck %s

// RUN: not gfxas %t.any.o %t.on.o %t.off.o %t.other.o %t.v4.o -o %t.bad 2>&1 | FileCheck %s --check-prefix=MIXED --implicit-check-not=error:
// MIXED: error: {{.*}}off.o: cannot link code for gfx90a:sramecc-:xnack- with {{.*}}on.o, which is for gfx90a:xnack+
// MIXED: error: {{.*}}other.o: cannot link code for gfx942 with
// MIXED: error: {{.*}}v4.o: cannot link code object v4 with {{.*}}, which is v6; build both with the same -mcode-object-version

  s_endpgm

// CHECK: header type=DYN machine=224 osabi=64 abiversion=4 flags=0x73f
