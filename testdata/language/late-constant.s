// REFERENCE: none, since LLVM takes these names for addresses
// RUN: gfxas -mcpu=gfx942 -c %s -o - | elfdump --relocations --words=.text - | FileCheck %s --implicit-check-not=relocation
// RUN: gfxas -mcpu=gfx942 -E %s | FileCheck %s --check-prefix=EXPANDED

// CHECK: 0000: be8700ff
// CHECK-NEXT: 0004: 000003e9
// EXPANDED: s_mov_b32 s7, (TILE-0)+1
s_mov_b32 s7, TILE+1
// CHECK-NEXT: 0008: bf820003
// EXPANDED-NEXT: s_branch (3)
s_branch SKIP
TILE = 1000
SKIP = 3
