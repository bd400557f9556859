// An escape gives its character in UTF-8, whatever its number, and bytes beside it stay as they are.
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o
// RUN: od -An -v -tx1 %t.o | tr -d '\n' | FileCheck %s

// CHECK: a1 76 a3 ed b2 80
// CHECK-SAME: a1 77 a6 5c 75 65 30 34 31
// CHECK-SAME: a1 78 aa c3 a9 ee 83 83 c3 a9 ee 82 a9
// CHECK-SAME: a2 78 32 a3 ee 81 81
// CHECK-SAME: a1 7a a6 ee 81 81 ee 82 b0
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels: []
v: "\udc80"
w: "\\ue041"
x: "é\ue0c3é\ue0a9"
x2: "\U0000E041"
z: "\ue041\ue0b0"
.end_amdgpu_metadata
