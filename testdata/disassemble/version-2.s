// Code object v2 has its own directives.
// RUN: gfxas -c %s -o %t.o
// RUN: gfxas disassemble %t.o -o %t.s 2>&1 | count 0
// RUN: FileCheck %s --input-file=%t.s
// RUN: gfxas -c %t.s -o %t.again
// RUN: elfdump %t.o > %t.txt
// RUN: elfdump %t.again | diff %t.txt -
// REFERENCE: none, since LLVM has no such disassembler

// CHECK: .amdhsa_code_object_version 2
.amdhsa_code_object_version 2
.hsa_code_object_version 2, 1
.hsa_code_object_isa 8, 0, 3, "AMD", "AMDGPU"

// CHECK:      .amdgpu_hsa_kernel k
// CHECK-NEXT: k:
// CHECK-NEXT:   .amd_kernel_code_t
// CHECK-NEXT:     user_sgpr_count = 2
// CHECK:        .end_amd_kernel_code_t
// CHECK-NEXT:   s_load_dword s2, s[0:1], 0x0 // n
.globl k
.p2align 8
.amdgpu_hsa_kernel k
k:
  .amd_kernel_code_t
    user_sgpr_count = 2
    enable_sgpr_kernarg_segment_ptr = 1
    kernarg_segment_byte_size = 4
    wavefront_sgpr_count = 8
    workitem_vgpr_count = 1
  .end_amd_kernel_code_t
  s_load_dword s2, s[0:1], 0
  s_endpgm

// CHECK:      .hsa_code_object_version 2, 1
// CHECK-NEXT: .hsa_code_object_isa 8, 0, 3, "AMD", "AMDGPU"
// CHECK-NEXT: .amd_amdgpu_hsa_metadata
.amd_amdgpu_hsa_metadata
Version: [1, 0]
Kernels:
  - Name: k
    SymbolName: 'k@kd'
    Args:
      - { Name: 'n', Size: 4, Align: 4, ValueKind: ByValue }
    CodeProps: { KernargSegmentSize: 4, GroupSegmentFixedSize: 0, PrivateSegmentFixedSize: 0, KernargSegmentAlign: 4,
                 WavefrontSize: 64, MaxFlatWorkGroupSize: 256 }
.end_amd_amdgpu_hsa_metadata
