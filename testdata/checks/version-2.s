// In code object v2, offsets follow from sizes and alignments, and the header stands for the descriptor.
// REFERENCE: none, since LLVM has no such checks
// RUN: not gfxas -mcpu=gfx803 -mcode-object-version=2 %s -o %t 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx803 -mcode-object-version=2 --no-checks %s -o %t
// RUN: not gfxas check %t 2>&1 | FileCheck %s --check-prefix=BINARY
// BINARY: error: argument 'out' of kernel 'fill' ends at byte 16, past the kernarg segment of 12 bytes
// BINARY: warning: the LDS size of kernel 'fill' is 64 in its descriptor, but 0 in its metadata

.globl fill
.p2align 8
.amdgpu_hsa_kernel fill
fill:
.amd_kernel_code_t
// CHECK-DAG: :[[@LINE+1]]:39: warning: the LDS size of kernel 'fill' is 64
  workgroup_group_segment_byte_size = 64
.end_amd_kernel_code_t
  .long 0xbf810000

.amd_amdgpu_hsa_metadata
Version: [1, 0]
Kernels:
  - Name: fill
    SymbolName: 'fill@kd'
    CodeProps: { KernargSegmentSize: 12, KernargSegmentAlign: 8, GroupSegmentFixedSize: 0, PrivateSegmentFixedSize: 0, WavefrontSize: 64 }
    Args:
      - { Name: value, Size: 4, Align: 4, ValueKind: ByValue }
// CHECK-DAG: :[[@LINE+1]]:9: error: argument 'out' of kernel 'fill' ends at byte 16
      - { Name: out, Size: 8, Align: 8, ValueKind: GlobalBuffer, AddrSpaceQual: Global }
.end_amd_amdgpu_hsa_metadata
