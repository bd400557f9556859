// Jumps that count from the program counter, and words with no exact spelling.
// RUN: gfxas -c %s -o %t.o
// RUN: gfxas disassemble %t.o -o %t.s 2>&1 | count 0
// RUN: FileCheck %s --input-file=%t.s
// RUN: gfxas -c %t.s -o %t.again
// RUN: elfdump %t.o > %t.txt
// RUN: elfdump %t.again | diff %t.txt -
// REFERENCE: none, since LLVM has no such disassembler

.amdgcn_target "amdgcn-amd-amdhsa--gfx1010"
back:
// CHECK:      .gfxas_pc_label .Lpc4
// CHECK-NEXT:   s_add_u32 s0, s0, far-.Lpc4
// CHECK-NEXT:   s_addc_u32 s1, s1, (far-.Lpc4)>>32
  s_getpc_b64 s[0:1]
1:
  s_add_u32 s0, s0, (far-1b)&4294967295
  s_addc_u32 s1, s1, (far-1b)>>32
  s_setpc_b64 s[0:1]

// As Tensile jumps.
// CHECK: s_add_i32 s6, far-.Lpc1c-4, 4
  s_getpc_b64 s[4:5]
  s_add_i32 s6, far, 4
  s_add_u32 s4, s4, s6
  s_addc_u32 s5, s5, 0
  s_setpc_b64 s[4:5]
// CHECK: s_add_i32 s6, back-.Lpc34-4, 4
  s_getpc_b64 s[4:5]
  s_add_i32 s6, back, 4
  s_abs_i32 s6, s6
  s_sub_u32 s4, s4, s6
  s_subb_u32 s5, s5, 0
  s_setpc_b64 s[4:5]

// CHECK:        s_branch [[INSIDE:\.L[0-9a-f]+]]
// CHECK-NEXT: 99: s_mov_b32 s0, 0x12345
// CHECK-NEXT: [[INSIDE]] = 99b+4
// CHECK-NEXT:   s_branch 5000 // leaves the section
// CHECK-NEXT:   s_mov_b32 s0, lit(0x1)
// CHECK-NEXT: s_barrier flip_bits:[0x1]
// CHECK-NEXT:   .long 0xffffffff
  s_branch 1
  s_mov_b32 s0, 0x12345
  s_branch 5000
  s_mov_b32 s0, lit(1)
  .long 0xbf8a0001, 0xffffffff

// A branch to a label at this distance would get an s_nop after it.
// CHECK-NEXT: .long 0xbf820000 | ((far-.-4)/4 & 0xffff) // s_branch far
// CHECK-NEXT: .fill 63, 4, 0xbf800000 // s_nop 0
  s_branch 0x3f
  .fill 63, 4, 0xbf800000
far:
  s_endpgm
// CHECK: .byte 0x01, 0x02
  .byte 1, 2
