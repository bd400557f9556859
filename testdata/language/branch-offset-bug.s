// RUN: gfxas -mcpu=gfx1010 -c %s -o %t.o
// RUN: elfdump --symbols %t.o | FileCheck %s --match-full-lines

// The second branch would have the offset 0x3f, and its nop then gives the first the same offset.
  s_branch first
  s_cbranch_scc0 second
  .fill 0x3d, 4, 0xbf800000
first:
  .fill 2, 4, 0xbf800000
second:
  s_branch third
  .fill 0x3e, 4, 0xbf800000
  .p2align 2
third:

// CHECK: symbol first NOTYPE LOCAL DEFAULT section=.text value=0x104 size=0
// CHECK-NEXT: symbol second NOTYPE LOCAL DEFAULT section=.text value=0x10c size=0
// CHECK-NEXT: symbol third NOTYPE LOCAL DEFAULT section=.text value=0x208 size=0
