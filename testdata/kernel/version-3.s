// Code object v3 keeps LLVM 14's defaults for the descriptor, and its types for scalars.
// REFERENCE: llvm-mc-14
// RUN: gfxas -mcpu=gfx1030 --amdhsa-code-object-version=3 --no-checks -c %s -o - | elfdump --header --bytes=.rodata --bytes=.note - | FileCheck %s

.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
.rodata
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 17
  .amdhsa_next_free_sgpr 9
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.version: [1, 0]
amdhsa.kernels: []
own: [True, off, y, 0.5]
.end_amdgpu_metadata

// CHECK: header type=REL machine=224 osabi=64 abiversion=1 flags=0x36
// CHECK-NEXT: bytes .rodata
// CHECK-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0030: 02 00 ac 60 80 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: bytes .note
// CHECK-NEXT: 0000: 07 00 00 00 2c 00 00 00 20 00 00 00 41 4d 44 47
// CHECK-NEXT: 0010: 50 55 00 00 83 ae 61 6d 64 68 73 61 2e 6b 65 72
// CHECK-NEXT: 0020: 6e 65 6c 73 90 ae 61 6d 64 68 73 61 2e 76 65 72
// CHECK-NEXT: 0030: 73 69 6f 6e 92 01 00 a3 6f 77 6e 94 c3 c2 c3 c0
