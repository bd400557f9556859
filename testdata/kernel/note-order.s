// A metadata block lies where it stands among what the source writes to .note itself, also after -E.
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o
// RUN: od -An -v -tx1 %t.o | tr -d '\n' | FileCheck %s
// RUN: gfxas -mcpu=gfx942 -E %s -o %t.s
// RUN: gfxas -mcpu=gfx942 -c %t.s -o %t.expanded.o
// RUN: cmp %t.o %t.expanded.o

// CHECK: 11 00 00 00 41 00 00 00 07 00 00 00 23 00 00 00 20 00 00 00 41 4d 44
// CHECK-SAME: 92 01 02 00 02 00 00 00 04 00 00 00 22 00 00 00 42 00 00 00 38 00 00 00
.section .note, "a", @note
.long 2, 0, 0x11, 'A'
before:
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels: []
.end_amdgpu_metadata
after:
.long 2, 4, 0x22, 'B', after - before
