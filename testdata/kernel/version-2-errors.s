// REFERENCE: llvm-mc-14
// RUN: not gfxas -mcpu=gfx803 -mcode-object-version=2 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

// CHECK-DAG: :[[@LINE+1]]:27: error: expected ',' before the end of the line
.hsa_code_object_version 2
// CHECK-DAG: :[[@LINE+1]]:31: error: expected a string in double quotes, found 'AMD'
.hsa_code_object_isa 8, 0, 3, AMD, "AMDGPU"

.amd_kernel_code_t
// CHECK-DAG: :[[@LINE+1]]:3: error: expected a key of .amd_kernel_code_t, found 'is_ptr_64'; did you mean 'is_ptr64'?
  is_ptr_64 = 1
// CHECK-DAG: :[[@LINE+1]]:14: error: expected '=', found '192'
  float_mode 192
// CHECK-DAG: :[[@LINE+1]]:21: error: user_sgpr_count is 32, but must be 0 to 31 [value-range]
  user_sgpr_count = 32
// CHECK-DAG: :[[@LINE+1]]:20: error: wavefront_size is 5, but the code is assembled for wave64, which needs 6
  wavefront_size = 5
// CHECK-DAG: :[[@LINE+1]]:21: error: gfx803 has no enable_wgp_mode
  enable_wgp_mode = 1
.end_amd_kernel_code_t

.amd_amdgpu_hsa_metadata
// CHECK-DAG: :[[@LINE+1]]:14: error: an item of Version must be 0 to 4294967295, found '-1'
Version: [1, -1]
// CHECK-DAG: :[[@LINE+1]]:1: error: unknown metadata key 'Kernel'; did you mean 'Kernels'?
Kernel: []
.end_amd_amdgpu_hsa_metadata

// CHECK-DAG: :[[@LINE+1]]:1: error: .amdhsa_kernel needs code object v3 or later
.amdhsa_kernel k
.end_amdhsa_kernel
// CHECK-DAG: :[[@LINE+1]]:29: error: earlier lines were written for code object v2; move this one to the top
.amdhsa_code_object_version 5
