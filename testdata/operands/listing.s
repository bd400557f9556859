// A listing shows what is left open, and needs no label to be defined.
// RUN: gfxas -mcpu=gfx900 -show-encoding %s | FileCheck %s --strict-whitespace
// RUN: not gfxas -mcpu=gfx900 -show-encoding -defsym=BAD=1 %s 2> %t.err | FileCheck %s --strict-whitespace

// CHECK: start:
start:
// CHECK: s_branch elsewhere{{ +}}; encoding: [A,A,0x82,0xbf]
// CHECK-NEXT: ;   fixup A - offset: 0, value: elsewhere, kind: fixup_si_sopp_br
  s_branch elsewhere
.ifdef BAD
  s_nop s0
.endif
// CHECK: s_add_u32 s0, s0, table@rel32@lo+4{{ +}}; encoding: [0x00,0xff,0x00,0x80,A,A,A,A]
// CHECK-NEXT: ;   fixup A - offset: 4, value: table@rel32@lo+4, kind: FK_PCRel_4
  s_add_u32 s0, s0, table@rel32@lo + 4
// CHECK: fixup A - offset: 4, value: ((end-start)*2)-3, kind: FK_Data_4
  s_mov_b32 s0, (end - start) * 2 - 3
