// Scalars get the types that LLVM gives them, and keys its order.
// RUN: gfxas -mcpu=gfx900 --no-checks -c %s -o - | elfdump --sections --notes --bytes=.note - | FileCheck %s

.macro describe size
.amdgpu_metadata
---
own:
  integers: [0, 127, 128, 65536, 18446744073709551615, -1, -33, 0x1f, 017, 0b11, "12"]
  reals: [0.5, 1e3, 08, 0.0, ""]
  words: [true, false, True, yes, n, null, 1_0, !str 7, é]
  keys: { b: 1, ab: 2, 3: 4, true: 5,, }
  nothing:
amdhsa.version: [1,	2]  // a tab, and a comment of the assembler
amdhsa.kernels:
  - { .name: k, .symbol: 'k.kd', .kernarg_segment_size: \size, .kernarg_segment_align: 4,  ; another
      .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64,  # and one of YAML
      .sgpr_count: 0, .vgpr_count: 0, .max_flat_workgroup_size: 64, .args: }
...
.end_amdgpu_metadata
.endm
describe 24

// CHECK: section .note NOTE flags=A size=396 align=4
// CHECK-NEXT: section .text PROGBITS flags=AX size=0 align=4
// CHECK-NEXT: note AMDGPU type=32 size=376
// CHECK-NEXT: amdhsa.kernels[0].args: []
// CHECK-NEXT: amdhsa.kernels[0].group_segment_fixed_size: 0
// CHECK-NEXT: amdhsa.kernels[0].kernarg_segment_align: 4
// CHECK-NEXT: amdhsa.kernels[0].kernarg_segment_size: 24
// CHECK-NEXT: amdhsa.kernels[0].max_flat_workgroup_size: 64
// CHECK-NEXT: amdhsa.kernels[0].name: "k"
// CHECK-NEXT: amdhsa.kernels[0].private_segment_fixed_size: 0
// CHECK-NEXT: amdhsa.kernels[0].sgpr_count: 0
// CHECK-NEXT: amdhsa.kernels[0].symbol: "k.kd"
// CHECK-NEXT: amdhsa.kernels[0].vgpr_count: 0
// CHECK-NEXT: amdhsa.kernels[0].wavefront_size: 64
// CHECK-NEXT: amdhsa.version: [1,2]
// CHECK-NEXT: own.integers: [0,127,128,65536,18446744073709551615,-1,-33,31,15,3,12]
// CHECK-NEXT: own.keys.3: 4
// CHECK-NEXT: own.keys.true: 5
// CHECK-NEXT: own.keys.ab: 2
// CHECK-NEXT: own.keys.b: 1
// CHECK-NEXT: own.nothing: []
// CHECK-NEXT: own.reals: [0.5,1000.0,8.0,0.0,0.0]
// CHECK-NEXT: own.words: [true,false,"True","yes","n","null","1_0","7","é"]
// CHECK-NEXT: bytes .note
// CHECK-NEXT: 0000: 07 00 00 00 78 01 00 00 20 00 00 00 41 4d 44 47
// CHECK-NEXT: 0010: 50 55 00 00 83 ae 61 6d 64 68 73 61 2e 6b 65 72
// CHECK-NEXT: 0020: 6e 65 6c 73 91 8b a5 2e 61 72 67 73 90 b9 2e 67
// CHECK-NEXT: 0030: 72 6f 75 70 5f 73 65 67 6d 65 6e 74 5f 66 69 78
// CHECK-NEXT: 0040: 65 64 5f 73 69 7a 65 00 b6 2e 6b 65 72 6e 61 72
// CHECK-NEXT: 0050: 67 5f 73 65 67 6d 65 6e 74 5f 61 6c 69 67 6e 04
// CHECK-NEXT: 0060: b5 2e 6b 65 72 6e 61 72 67 5f 73 65 67 6d 65 6e
// CHECK-NEXT: 0070: 74 5f 73 69 7a 65 18 b8 2e 6d 61 78 5f 66 6c 61
// CHECK-NEXT: 0080: 74 5f 77 6f 72 6b 67 72 6f 75 70 5f 73 69 7a 65
// CHECK-NEXT: 0090: 40 a5 2e 6e 61 6d 65 a1 6b bb 2e 70 72 69 76 61
// CHECK-NEXT: 00a0: 74 65 5f 73 65 67 6d 65 6e 74 5f 66 69 78 65 64
// CHECK-NEXT: 00b0: 5f 73 69 7a 65 00 ab 2e 73 67 70 72 5f 63 6f 75
// CHECK-NEXT: 00c0: 6e 74 00 a7 2e 73 79 6d 62 6f 6c a4 6b 2e 6b 64
// CHECK-NEXT: 00d0: ab 2e 76 67 70 72 5f 63 6f 75 6e 74 00 af 2e 77
// CHECK-NEXT: 00e0: 61 76 65 66 72 6f 6e 74 5f 73 69 7a 65 40 ae 61
// CHECK-NEXT: 00f0: 6d 64 68 73 61 2e 76 65 72 73 69 6f 6e 92 01 02
// CHECK-NEXT: 0100: a3 6f 77 6e 85 a8 69 6e 74 65 67 65 72 73 9b 00
// CHECK-NEXT: 0110: 7f cc 80 ce 00 01 00 00 cf ff ff ff ff ff ff ff
// CHECK-NEXT: 0120: ff ff d0 df 1f 0f 03 0c a4 6b 65 79 73 84 03 04
// CHECK-NEXT: 0130: c3 05 a2 61 62 02 a1 62 01 a7 6e 6f 74 68 69 6e
// CHECK-NEXT: 0140: 67 90 a5 72 65 61 6c 73 95 ca 3f 00 00 00 ca 44
// CHECK-NEXT: 0150: 7a 00 00 ca 41 00 00 00 cb 00 00 00 00 00 00 00
// CHECK-NEXT: 0160: 00 cb 00 00 00 00 00 00 00 00 a5 77 6f 72 64 73
// CHECK-NEXT: 0170: 99 c3 c2 a4 54 72 75 65 a3 79 65 73 a1 6e a4 6e
// CHECK-NEXT: 0180: 75 6c 6c a3 31 5f 30 a1 37 a2 c3 a9
