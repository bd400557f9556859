// RUN: not gfxas -mcpu=gfx900 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

.amdgpu_metadata
// CHECK-DAG: :[[@LINE+1]]:17: error: amdhsa.version must have 2 items, not 1
amdhsa.version: [1]
amdhsa.kernels:
// CHECK-DAG: :[[@LINE+1]]:5: error: kernel 'é' lacks the required key .vgpr_count
  - .name: é
// CHECK-DAG: :[[@LINE+1]]:13: error: .symbol must be a string, found nothing
    .symbol:
// CHECK-DAG: :[[@LINE+1]]:28: error: .kernarg_segment_size must be an integer, found '8+8'
    .kernarg_segment_size: 8+8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 0
// CHECK-DAG: :[[@LINE+1]]:5: warning: runtimes ignore the unknown kernel key '.vgpr_cuont'; did you mean '.vgpr_count'? [metadata-key]
    .vgpr_cuont: 0
    .max_flat_workgroup_size: 64
// CHECK-DAG: :[[@LINE+1]]:16: error: unknown .language 'Fortran'; it can be OpenCL C, OpenCL C++, HCC, HIP, OpenMP, Assembler
    .language: Fortran
    .args:
// CHECK-DAG: :[[@LINE+2]]:46: error: unknown .value_kind 'byvalue'; did you mean 'by_value'?
// CHECK-DAG: :[[@LINE+1]]:66: error: .is_const must be true or false, found '1'
      - { .offset: 0, .size: 4, .value_kind: byvalue, .is_const: 1 }
// CHECK-DAG: :[[@LINE+1]]:9: error: an item of .args must be keys with values, found 'x'
      - x
.end_amdgpu_metadata

.amdgpu_metadata
a: 1
// CHECK-DAG: :[[@LINE+1]]:1: error: the key 'a' is given twice
a: 2
.end_amdgpu_metadata

.amdgpu_metadata
a: { b: 1
// CHECK-DAG: :[[@LINE+1]]:2: error: invalid YAML: expected ',' or '}', but got :
c: 2
.end_amdgpu_metadata

// CHECK-DAG: :[[@LINE+2]]:1: error: the metadata must be keys with values, found nothing
.amdgpu_metadata
.end_amdgpu_metadata

// CHECK-DAG: :[[@LINE+1]]:1: error: this block has no .end_amdgpu_metadata
.amdgpu_metadata
