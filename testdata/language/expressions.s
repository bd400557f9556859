// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --words=.data %t.o | FileCheck %s --match-full-lines

.data
// Bitwise operators bind tighter than addition, and shifts as tightly as multiplication.
.long 1 + 2 & 2, 1 << 2 * 3, 6 ^ 3 & 1, 5 ! 1, [1 + 2] * 3
// A comparison that holds is -1, a logical operator 1. Division rounds to zero, and >> is unsigned.
.long 3 < 4, 3 <> 3, 2 && 4, !5, -7 / 2, -7 % 2, -1 >> 60
.long 0x1F, 0b101, 017, 'a', '\n', 10ULL, 1.5 >> 32
.long max(3, later, -1), or(1, 4, later), alignto(13, 8), totalnumvgprs(3, 5), extrasgprs(1, 0, 1)
.long occupancy(10, 4, 256, 8, 10, 90, 65)
.long .amdgcn.gfx_generation_number, .amdgcn.gfx_generation_minor, .amdgcn.gfx_generation_stepping, UC_VERSION_GFX11
later = 8

// CHECK: words .data
// CHECK-NEXT: 0000: 00000003
// CHECK-NEXT: 0004: 0000000c
// CHECK-NEXT: 0008: 00000001
// CHECK-NEXT: 000c: ffffffff
// CHECK-NEXT: 0010: 00000009
// CHECK-NEXT: 0014: ffffffff
// CHECK-NEXT: 0018: 00000000
// CHECK-NEXT: 001c: 00000001
// CHECK-NEXT: 0020: 00000000
// CHECK-NEXT: 0024: fffffffd
// CHECK-NEXT: 0028: ffffffff
// CHECK-NEXT: 002c: 0000000f
// CHECK-NEXT: 0030: 0000001f
// CHECK-NEXT: 0034: 00000005
// CHECK-NEXT: 0038: 0000000f
// CHECK-NEXT: 003c: 00000061
// CHECK-NEXT: 0040: 0000000a
// CHECK-NEXT: 0044: 0000000a
// CHECK-NEXT: 0048: 3ff80000
// CHECK-NEXT: 004c: 00000008
// CHECK-NEXT: 0050: 0000000d
// CHECK-NEXT: 0054: 00000010
// CHECK-NEXT: 0058: 00000005
// CHECK-NEXT: 005c: 00000004
// CHECK-NEXT: 0060: 00000003
// CHECK-NEXT: 0064: 00000009
// CHECK-NEXT: 0068: 00000000
// CHECK-NEXT: 006c: 00000000
// CHECK-NEXT: 0070: 00000006
