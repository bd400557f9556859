// REFERENCE: none, since LLVM cannot set the wave size in a source
// RUN: gfxas -mcpu=gfx1030 -c %s -o - | elfdump --words=.text - | FileCheck %s
// RUN: gfxas -mcpu=gfx1030 -E %s | FileCheck %s --check-prefix=EXPANDED
// RUN: not gfxas -mcpu=gfx900 -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=GFX9

// EXPANDED: // .gfxas_wavefront_size 64: llvm-mc needs -mattr=+wavefrontsize64
.gfxas_wavefront_size 64
// CHECK: 0000: 7d840300
v_cmp_eq_u32 vcc, v0, v1
// GFX9: :[[@LINE+1]]:23: error: gfx900 has no wave size 32; use 64
.gfxas_wavefront_size 32
// CHECK-NEXT: 0004: 7d840300
v_cmp_eq_u32 vcc_lo, v0, v1
