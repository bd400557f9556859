// RUN: gfxas inspect -mcpu=gfx942 --workgroup-size 16,16 %s | FileCheck %s
// RUN: gfxas inspect -mcpu=gfx942 --workgroup-size 1024 --kernel free %s | FileCheck %s --check-prefix=LARGE
// LARGE: work-group up to 512 work-items, and not the given 1024 x 1 x 1
// LARGE: occupancy none: the kernel allows 512 work-items, and not 1024

// LDS is allocated in granules. Each size fits one work-group more than the next does, which is one byte larger.
// RUN: gfxas inspect --kernel bare --workgroup-size 256 -mcpu=gfx600 --lds 6400 %s | FileCheck %s --check-prefix=WAVES -DN=5
// RUN: gfxas inspect --kernel bare --workgroup-size 256 -mcpu=gfx600 --lds 6401 %s | FileCheck %s --check-prefix=WAVES -DN=4
// RUN: gfxas inspect --kernel bare --workgroup-size 256 -mcpu=gfx942 --lds 12800 %s | FileCheck %s --check-prefix=WAVES -DN=5
// RUN: gfxas inspect --kernel bare --workgroup-size 256 -mcpu=gfx942 --lds 12801 %s | FileCheck %s --check-prefix=WAVES -DN=4
// RUN: gfxas inspect --kernel bare --workgroup-size 256 -mcpu=gfx950 --lds 32000 %s | FileCheck %s --check-prefix=WAVES -DN=5
// RUN: gfxas inspect --kernel bare --workgroup-size 256 -mcpu=gfx950 --lds 32001 %s | FileCheck %s --check-prefix=WAVES -DN=4
// RUN: gfxas inspect --kernel bare --workgroup-size 128 -mcpu=gfx1100 --lds 25600 %s | FileCheck %s --check-prefix=WAVES -DN=5
// RUN: gfxas inspect --kernel bare --workgroup-size 128 -mcpu=gfx1100 --lds 25601 %s | FileCheck %s --check-prefix=WAVES -DN=4
// RUN: gfxas inspect --kernel bare --workgroup-size 128 -mcpu=gfx1250 --lds 53248 %s | FileCheck %s --check-prefix=WAVES -DN=6
// RUN: gfxas inspect --kernel bare --workgroup-size 128 -mcpu=gfx1250 --lds 53249 %s | FileCheck %s --check-prefix=WAVES -DN=5
// WAVES: occupancy [[N]] of {{[0-9]+}} waves per SIMD, limited by LDS

// CHECK-LABEL: kernel free
// CHECK: work-group up to 512 work-items, launched as 16 x 16 x 1, wave64
// CHECK: occupancy 2 of 8 waves per SIMD, limited by LDS
.gfxas_kernel free()
  .amdhsa_group_segment_fixed_size 32768
  .gfxas_metadata .max_flat_workgroup_size: 512
  s_endpgm
.end_gfxas_kernel

// CHECK-LABEL: kernel exact
// CHECK: work-group exactly 512 x 1 x 1 work-items, and not the given 16 x 16 x 1, wave64
// CHECK: occupancy 4 of 8 waves per SIMD, limited by LDS
.gfxas_kernel exact()
  .amdhsa_group_segment_fixed_size 32768
  .gfxas_metadata .reqd_workgroup_size: [512, 1, 1]
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel bare()
  s_endpgm
.end_gfxas_kernel
