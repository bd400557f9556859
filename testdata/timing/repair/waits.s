// Each wait is the weakest, and stands directly before its instruction, after the labels.
// RUN: gfxas -mcpu=gfx942 --repair -E %s -o %t.s
// RUN: FileCheck %s < %t.s
// RUN: gfxas -mcpu=gfx942 --repair -Whazard-strict -c %s -o %t.o 2>&1 | count 0
// RUN: gfxas -mcpu=gfx942 -c %t.s -o %t.expanded.o 2>&1 | count 0
// RUN: cmp %t.o %t.expanded.o
// RUN: gfxas -mcpu=gfx942 --repair -E %t.s -o %t.again.s
// RUN: cmp %t.s %t.again.s
// RUN: gfxas -mcpu=gfx942 --repair --no-checks -c %s -o %t.unchecked.o
// RUN: cmp %t.o %t.unchecked.o
// RUN: gfxas -mcpu=gfx942 -E %s | FileCheck %s --check-prefix=PLAIN --implicit-check-not=s_waitcnt

.macro use register
  v_add_u32 v3, \register, v3
.endm

// PLAIN: f:
// CHECK: f:
.type f,@function
f:
  s_load_dwordx2 s[4:5], s[0:1], 0          // CHECK-NEXT: s_load_dwordx2
                                            // CHECK-NEXT: s_waitcnt lgkmcnt(0)
  global_load_dword v1, v0, s[4:5]          // CHECK-NEXT: global_load_dword v1
  global_load_dword v2, v0, s[4:5] offset:4 // CHECK-NEXT: global_load_dword v2
                                            // CHECK-NEXT: again:
                                            // CHECK-NEXT: s_waitcnt vmcnt(1)
again: use v1                               // CHECK-NEXT: v_add_u32 v3, v1, v3
                                            // CHECK-NEXT: s_waitcnt vmcnt(0)
  use v2                                    // CHECK-NEXT: v_add_u32 v3, v2, v3
  s_cbranch_scc1 again                      // CHECK-NEXT: s_cbranch_scc1 again

// Only the second pass of the loop has a load before it.
.rept 2
  use v4                                    // CHECK-NEXT: v_add_u32 v3, v4, v3
  ds_read_b32 v4, v0                        // CHECK-NEXT: ds_read_b32
.endr                                       // CHECK-NEXT: s_waitcnt lgkmcnt(0)
                                            // CHECK-NEXT: v_add_u32 v3, v4, v3
                                            // CHECK-NEXT: ds_read_b32
  s_endpgm                                  // CHECK-NEXT: s_endpgm

// Code that no function or kernel reaches is repaired too, and subsections count in the order in which they lie.
.subsection 2
  use v5                                    // CHECK: s_waitcnt lgkmcnt(0)
  s_endpgm                                  // CHECK-NEXT: v_add_u32 v3, v5, v3
.subsection 1
  ds_read_b32 v5, v0
