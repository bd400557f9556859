// REFERENCE: none, since LLVM drops sc1 from an f64 atomic that returns to AGPRs
// RUN: gfxas -mcpu=gfx942 -show-encoding %s | FileCheck %s

// The two differ only in the bit that picks AGPRs.
// CHECK: encoding: [0x01,0x01,0x43,0xdf,0x00,0x06,0x00,0x00]
flat_atomic_min_f64 v[0:1], v[0:1], v[6:7] offset:257 sc0 nt sc1
// CHECK: encoding: [0x01,0x01,0x43,0xdf,0x00,0x06,0x80,0x00]
flat_atomic_min_f64 a[0:1], v[0:1], a[6:7] offset:257 sc0 nt sc1
