// Free registers skip those that have a name from outside the kernel.
// RUN: gfxas -mcpu=gfx942 -E %s | FileCheck %s
// RUN: not gfxas -mcpu=gfx942 -defsym=BAD=1 -E %s 2>&1 | FileCheck %s --check-prefix=BAD

.gfxas_reg one, v1
.gfxas_reg moved, v2
.gfxas_reg moved, v5
.gfxas_reg last, v255
.gfxas_reg scalar, s7

.gfxas_kernel k(int n)
  .gfxas_vgpr single
  .gfxas_vgpr pair, 2
  .gfxas_sgpr four, 4
  v_mov_b32 single, 0
  v_mov_b64 pair, 0
  s_mov_b32 four[0], 0
// CHECK: v_mov_b32 v2, 0
// CHECK: v_mov_b64 v[6:7], 0
// CHECK: s_mov_b32 s8, 0
.ifdef BAD
// BAD: :[[@LINE+1]]:{{[0-9]+}}: error: 'rest' needs 248 from v256 on, past those that have a name outside the kernel;
  .gfxas_vgpr rest, 248
.endif
  s_endpgm
.end_gfxas_kernel

// The names of the kernel before have ended.
.gfxas_kernel next()
  .gfxas_vgpr single
  v_mov_b32 single, 1
// CHECK: v_mov_b32 v2, 1
  s_endpgm
.end_gfxas_kernel
