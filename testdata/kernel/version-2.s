// REFERENCE: llvm-mc-14
// RUN: gfxas -mcpu=gfx906 --amdhsa-code-object-version=2 --no-checks -c %s -o - | elfdump --header --symbols --bytes=.text --bytes=.note - | FileCheck %s

.hsa_code_object_version 2, 1
.hsa_code_object_isa
.hsa_code_object_isa 8, 0, 3, "Some", "GPU"
.amd_amdgpu_isa "amdgcn-amd-amdhsa--gfx907"

.globl fill
.amdgpu_hsa_kernel fill
fill:
.amd_kernel_code_t
  enable_sgpr_kernarg_segment_ptr = 1
  compute_pgm_rsrc2_user_sgpr = 2
  granulated_workitem_vgpr_count = (10 - 1) / 4
  float_mode = 0xc0
  is_ptr64 = 1
  kernarg_segment_byte_size = 8
  kernarg_segment_byte_size = 16
  wavefront_sgpr_count = 12
  max_scratch_backing_memory_byte_size = 99
  runtime_loader_kernel_symbol = -2
.end_amd_kernel_code_t

.amd_amdgpu_hsa_metadata
Kernels:
  - SymbolName: fill@kd
    Name: fill
    Attrs: { ReqdWorkGroupSize: [0x40, 1, 1], VecTypeHint: '' }
    DebugProps: { ReservedNumVGPRs: 4 }
    Args:
      - { Name: 12, TypeName: float*, Size: 8, Align: 8, ValueKind: GlobalBuffer, ValueType: F32, IsConst: yes, IsPipe: false }
Version: [1, 0]
Printf: ["a\n", it's]
.end_amd_amdgpu_hsa_metadata

// CHECK: header type=REL machine=224 osabi=64 abiversion=0 flags=0x32f
// CHECK-NEXT: symbol fill HSA_KERNEL GLOBAL DEFAULT section=.text value=0x0 size=0
// CHECK-NEXT: bytes .text
// CHECK-NEXT: 0000: 01 00 00 00 02 00 00 00 01 00 09 00 00 00 06 00
// CHECK-NEXT: 0010: 00 01 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0030: 02 00 0c 00 04 00 00 00 08 00 08 00 00 00 00 00
// CHECK-NEXT: 0040: 00 00 00 00 00 00 00 00 10 00 00 00 00 00 00 00
// CHECK-NEXT: 0050: 00 00 00 00 0c 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0060: 00 00 00 00 04 04 04 06 ff ff ff ff 00 00 00 00
// CHECK-NEXT: 0070: 00 00 00 00 00 00 00 00 fe ff ff ff ff ff ff ff
// CHECK-NEXT: 0080: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0090: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 00a0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 00b0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 00c0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 00d0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 00e0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 00f0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: bytes .note
// CHECK-NEXT: 0000: 04 00 00 00 08 00 00 00 01 00 00 00 41 4d 44 00
// CHECK-NEXT: 0010: 02 00 00 00 01 00 00 00 04 00 00 00 1b 00 00 00
// CHECK-NEXT: 0020: 03 00 00 00 41 4d 44 00 04 00 07 00 09 00 00 00
// CHECK-NEXT: 0030: 00 00 00 00 07 00 00 00 41 4d 44 00 41 4d 44 47
// CHECK-NEXT: 0040: 50 55 00 00 04 00 00 00 19 00 00 00 03 00 00 00
// CHECK-NEXT: 0050: 41 4d 44 00 05 00 04 00 08 00 00 00 00 00 00 00
// CHECK-NEXT: 0060: 03 00 00 00 53 6f 6d 65 00 47 50 55 00 00 00 00
// CHECK-NEXT: 0070: 04 00 00 00 19 00 00 00 0b 00 00 00 41 4d 44 00
// CHECK-NEXT: 0080: 61 6d 64 67 63 6e 2d 61 6d 64 2d 61 6d 64 68 73
// CHECK-NEXT: 0090: 61 2d 2d 67 66 78 39 30 37 00 00 00 04 00 00 00
// CHECK-NEXT: 00a0: 18 02 00 00 0a 00 00 00 41 4d 44 00 2d 2d 2d 0a
// CHECK-NEXT: 00b0: 56 65 72 73 69 6f 6e 3a 20 20 20 20 20 20 20 20
// CHECK-NEXT: 00c0: 20 5b 20 31 2c 20 30 20 5d 0a 50 72 69 6e 74 66
// CHECK-NEXT: 00d0: 3a 0a 20 20 2d 20 22 61 5c 6e 22 0a 20 20 2d 20
// CHECK-NEXT: 00e0: 27 69 74 27 27 73 27 0a 4b 65 72 6e 65 6c 73 3a
// CHECK-NEXT: 00f0: 0a 20 20 2d 20 4e 61 6d 65 3a 20 20 20 20 20 20
// CHECK-NEXT: 0100: 20 20 20 20 20 20 66 69 6c 6c 0a 20 20 20 20 53
// CHECK-NEXT: 0110: 79 6d 62 6f 6c 4e 61 6d 65 3a 20 20 20 20 20 20
// CHECK-NEXT: 0120: 27 66 69 6c 6c 40 6b 64 27 0a 20 20 20 20 41 74
// CHECK-NEXT: 0130: 74 72 73 3a 0a 20 20 20 20 20 20 52 65 71 64 57
// CHECK-NEXT: 0140: 6f 72 6b 47 72 6f 75 70 53 69 7a 65 3a 20 5b 20
// CHECK-NEXT: 0150: 36 34 2c 20 31 2c 20 31 20 5d 0a 20 20 20 20 41
// CHECK-NEXT: 0160: 72 67 73 3a 0a 20 20 20 20 20 20 2d 20 4e 61 6d
// CHECK-NEXT: 0170: 65 3a 20 20 20 20 20 20 20 20 20 20 20 20 27 31
// CHECK-NEXT: 0180: 32 27 0a 20 20 20 20 20 20 20 20 54 79 70 65 4e
// CHECK-NEXT: 0190: 61 6d 65 3a 20 20 20 20 20 20 20 20 27 66 6c 6f
// CHECK-NEXT: 01a0: 61 74 2a 27 0a 20 20 20 20 20 20 20 20 53 69 7a
// CHECK-NEXT: 01b0: 65 3a 20 20 20 20 20 20 20 20 20 20 20 20 38 0a
// CHECK-NEXT: 01c0: 20 20 20 20 20 20 20 20 41 6c 69 67 6e 3a 20 20
// CHECK-NEXT: 01d0: 20 20 20 20 20 20 20 20 20 38 0a 20 20 20 20 20
// CHECK-NEXT: 01e0: 20 20 20 56 61 6c 75 65 4b 69 6e 64 3a 20 20 20
// CHECK-NEXT: 01f0: 20 20 20 20 47 6c 6f 62 61 6c 42 75 66 66 65 72
// CHECK-NEXT: 0200: 0a 20 20 20 20 20 20 20 20 49 73 43 6f 6e 73 74
// CHECK-NEXT: 0210: 3a 20 20 20 20 20 20 20 20 20 74 72 75 65 0a 20
// CHECK-NEXT: 0220: 20 20 20 43 6f 64 65 50 72 6f 70 73 3a 0a 20 20
// CHECK-NEXT: 0230: 20 20 20 20 4b 65 72 6e 61 72 67 53 65 67 6d 65
// CHECK-NEXT: 0240: 6e 74 53 69 7a 65 3a 20 30 0a 20 20 20 20 20 20
// CHECK-NEXT: 0250: 47 72 6f 75 70 53 65 67 6d 65 6e 74 46 69 78 65
// CHECK-NEXT: 0260: 64 53 69 7a 65 3a 20 30 0a 20 20 20 20 20 20 50
// CHECK-NEXT: 0270: 72 69 76 61 74 65 53 65 67 6d 65 6e 74 46 69 78
// CHECK-NEXT: 0280: 65 64 53 69 7a 65 3a 20 30 0a 20 20 20 20 20 20
// CHECK-NEXT: 0290: 4b 65 72 6e 61 72 67 53 65 67 6d 65 6e 74 41 6c
// CHECK-NEXT: 02a0: 69 67 6e 3a 20 30 0a 20 20 20 20 20 20 57 61 76
// CHECK-NEXT: 02b0: 65 66 72 6f 6e 74 53 69 7a 65 3a 20 20 20 30 0a
// CHECK-NEXT: 02c0: 2e 2e 2e 0a
