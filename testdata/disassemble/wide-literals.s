// On gfx125x one wide literal makes the whole address.
// RUN: gfxas %s -o %t.hsaco
// RUN: gfxas disassemble %t.hsaco -o %t.s 2>&1 | count 0
// RUN: FileCheck %s --input-file=%t.s
// RUN: gfxas -c %s -o %t.o
// RUN: gfxas disassemble %t.o -o %t.s 2>&1 | count 0
// RUN: FileCheck %s --input-file=%t.s
// REFERENCE: none, since LLVM has no such disassembler

.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"
// CHECK: s_add_nc_u64 s[0:1], s[0:1], table@rel64+(.+4-.L
  s_get_pc_i64 s[0:1]
  s_add_nc_u64 s[0:1], s[0:1], table@rel64+4
// CHECK: s_add_nc_u64 s[0:1], s[0:1], outside@gotpcrel+(.+4-.L
  s_get_pc_i64 s[0:1]
  s_add_nc_u64 s[0:1], s[0:1], outside@gotpcrel+4
// CHECK: s_add_pc_i64 far-.L
  s_add_pc_i64 far-1f
1:
  s_sleep 1
far:
  s_endpgm
.rodata
table:
  .long 1
