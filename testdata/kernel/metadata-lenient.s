// REFERENCE: none, since LLVM refuses each of these values
// RUN: gfxas -mcpu=gfx900 --no-checks -c %s -o - | elfdump --notes - | FileCheck %s

.amdgpu_metadata
/* A block
   comment */
amdhsa.version: &version [1, 2]
amdhsa.printf: ['1:1:4:a;b // c']
amdhsa.kernels:
  - { .name: "true", .symbol: 12, .language_version: *version, .uses_dynamic_stack: Yes, .kernarg_segment_size: 4 /* bytes */,
      .kernarg_segment_align: 4, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64,
      .sgpr_count: 0, .vgpr_count: 0, .max_flat_workgroup_size: 64 }
.end_amdgpu_metadata

// CHECK: kernarg_segment_size: 4
// CHECK: language_version: [1,2]
// CHECK: name: "true"
// CHECK: symbol: "12"
// CHECK: uses_dynamic_stack: true
// CHECK: amdhsa.printf: ["1:1:4:a;b // c"]
