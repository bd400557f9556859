// Kernels with signatures share one note with a metadata block, wherever it stands. The expanded source means the same.
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o 2>&1 | count 0
// RUN: elfdump --notes --symbols %t.o | FileCheck %s --implicit-check-not=note
// RUN: gfxas -mcpu=gfx942 -E %s > %t.s && not grep gfxas_ %t.s && gfxas -mcpu=gfx942 -c %t.s -o %t.again.o
// RUN: elfdump %t.o > %t.txt && elfdump %t.again.o | diff %t.txt -
// RUN: gfxas -mcpu=gfx942 -defsym=LAST=1 -c %s -o %t.o && elfdump --notes %t.o | FileCheck %s --check-prefix=LAST

.ifndef LAST
.globl plain
.p2align 8
.type plain,@function
plain:
  s_endpgm
.rodata
.amdhsa_kernel plain
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 1
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - { .name: plain, .symbol: plain.kd, .kernarg_segment_size: 0, .kernarg_segment_align: 4, .group_segment_fixed_size: 0,
      .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 7, .vgpr_count: 1, .max_flat_workgroup_size: 64 }
.end_amdgpu_metadata
.endif

.macro load register, offset
  s_load_dword \register, s[0:1], \offset
.endm

GROUP = 128
.macro fill name, type
.gfxas_kernel \name(struct { \type value; int n; } job, int inf)
  load s4, \name\().job.n
  s_mov_b32 s5, FURTHER_ON
  .pushsection .rodata
  .long 7
  .popsection
  s_endpgm
  .gfxas_metadata .reqd_workgroup_size: [GROUP, 1, 1]
  .gfxas_metadata .language: OpenCL C  // a comment
.end_gfxas_kernel
.endm
fill narrow, char
fill wide, double
FURTHER_ON = 1000

.ifdef LAST
.amdgpu_metadata
amdhsa.printf: ["1:1:4:%d; // \n"]
.end_amdgpu_metadata
.endif

// CHECK: note AMDGPU type=32
// CHECK: kernels[0].name: "plain"
// CHECK: kernels[1].args[0].size: 8
// CHECK: kernels[1].args[1].name: "inf"
// CHECK: kernels[1].language: "OpenCL C"
// CHECK: kernels[1].name: "narrow"
// CHECK: kernels[1].reqd_workgroup_size: [128,1,1]
// CHECK: kernels[2].args[0].size: 16
// CHECK: symbol narrow FUNC GLOBAL PROTECTED section=.text value=0x100 size=20
// CHECK: symbol narrow.kd OBJECT GLOBAL DEFAULT section=.rodata value=0x80 size=64
// CHECK: symbol wide FUNC GLOBAL PROTECTED section=.text value=0x200 size=20

// LAST: kernels[0].name: "narrow"
// LAST: kernels[1].name: "wide"
// LAST: amdhsa.printf
// LAST: amdhsa.version: [1,2]
