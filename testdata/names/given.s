// RUN: gfxas -mcpu=gfx1100 -mattr=+real-true16 -E %s -o %t.s && FileCheck %s < %t.s
// RUN: gfxas -mcpu=gfx1100 -mattr=+real-true16 --no-checks -c %s -o %t.o
// RUN: gfxas -mcpu=gfx1100 -mattr=+real-true16 --no-checks -c %t.s -o %t.plain.o && cmp %t.o %t.plain.o
// RUN: not gfxas -mcpu=gfx1100 -mattr=+real-true16 --no-checks -defsym=BAD=1 -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=BAD --implicit-check-not=error:

N = 1
.gfxas_reg sum, v[4:7]
.gfxas_reg base, s[8:9]
.gfxas_reg one, v9
.gfxas_reg pair, sum[2:3]
.gfxas_reg mask, vcc_lo
.gfxas_reg offset, v3

// CHECK: global_load_b128 v[4:7], v3, s[8:9] offset:16
global_load_b128 sum, offset, base offset:16
// CHECK-NEXT: v_add_f32 v4, -v6, |v7|
v_add_f32 sum[0], -sum[N+1], |pair[1]|
// CHECK-NEXT: v_cndmask_b32 v9, 0, v9, vcc_lo
v_cndmask_b32 one, 0, one, mask
// CHECK-NEXT: v_add_f16 v9.h, v9.l, v9.l
v_add_f16 one.h, one.l, one.l
// CHECK-NEXT: v_dual_mov_b32 v4, v9 :: v_dual_mov_b32 v9, v6
v_dual_mov_b32 sum[0], one :: v_dual_mov_b32 one, sum[2]

.macro clear all, count
  .set i, 0
  .rept \count
    v_mov_b32 \all[i], 0
    .set i, i + 1
  .endr
.endm
// CHECK: v_mov_b32 v6, 0
// CHECK: v_mov_b32 v7, 0
clear pair, 2

.gfxas_reg one, v10
// CHECK: v_mov_b32 v10, 0
v_mov_b32 one, 0

.ifdef BAD
// BAD: :[[@LINE+1]]:15: error: 'sum' is v[4:7], so it has the parts 0 to 3, and not 4
v_mov_b32 sum[4], 0
// BAD: :[[@LINE+1]]:12: error: 'v1' is a register already; choose another name
.gfxas_reg v1, v2
// BAD: :[[@LINE+1]]:12: error: 'N' is a symbol already
.gfxas_reg N, v2
// BAD: :[[@LINE+1]]:12: error: 'off' is a word of the instruction syntax already
.gfxas_reg off, v2
// BAD: :[[@LINE+1]]:15: error: expected a register
.gfxas_reg x, 4
// BAD: :[[@LINE+1]]:15: error: {{.*}}v255
.gfxas_reg x, v[254:256]
// BAD: :[[@LINE+1]]:{{[0-9]+}}: error: .gfxas_vgpr belongs between .gfxas_kernel and .end_gfxas_kernel
.gfxas_vgpr x
// BAD: :[[@LINE+1]]:11: error: 'one' is a register, not its number; write it without v[...]
v_mov_b32 v[one], 0
one = 4
// BAD: :[[@LINE+1]]:15: error: 'one' names both a register and a symbol
v_mov_b32 v0, one
.endif
