// LLVM's compiler writes scc on float atomics that have no bit for it, so this loss is only a warning.
// RUN: gfxas -mcpu=gfx90a -show-encoding %s 2> %t.err | FileCheck %s
// RUN: FileCheck %s --check-prefix=LOST < %t.err

// CHECK: encoding: [0x00,0x20,0x34,0xe1,0x02,0x01,0x00,0x80]
// LOST: :[[@LINE+1]]:47: warning: scc is lost: buffer_atomic_add_f32 has no bit for it on gfx90a [value-range]
buffer_atomic_add_f32 v1, v2, s[0:3], 0 idxen scc
