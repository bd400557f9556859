// f32 denormals are kept where clang keeps them, unless the kernel says otherwise.
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o && gfxas inspect --json %t.o | FileCheck %s -DMODE=3
// RUN: gfxas -mcpu=gfx1030 -c %s -o %t.o && gfxas inspect --json %t.o | FileCheck %s -DMODE=3
// RUN: gfxas -mcpu=gfx801 -c %s -o %t.o && gfxas inspect --json %t.o | FileCheck %s -DMODE=3
// RUN: gfxas -mcpu=gfx803 -c %s -o %t.o && gfxas inspect --json %t.o | FileCheck %s -DMODE=0

// CHECK: "float_denorm_mode_32": [[MODE]]
.gfxas_kernel derived()
  s_endpgm
.end_gfxas_kernel

// CHECK: "float_denorm_mode_32": 1
.gfxas_kernel given()
  .amdhsa_float_denorm_mode_32 1
  s_endpgm
.end_gfxas_kernel
