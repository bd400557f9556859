// Sections, symbols and relocations that only an object has.
// RUN: gfxas -c %s -o %t.o
// RUN: gfxas disassemble %t.o -o %t.s 2>&1 | count 0
// RUN: FileCheck %s --input-file=%t.s
// RUN: gfxas -c %t.s -o %t.again
// RUN: elfdump %t.o > %t.txt
// RUN: elfdump %t.again | diff %t.txt -
// REFERENCE: none, since LLVM has no such disassembler

.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
// CHECK: .amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
.globl f
f:
// CHECK: s_mov_b32 s0, shared@abs32@lo
// CHECK: s_mov_b32 s1, "odd name"@abs32@hi+4
// CHECK: s_add_u32 s0, s0, .Ltext@rel32@lo+(
// CHECK: 99: s_branch
// CHECK-NEXT: .reloc 99b, R_AMDGPU_REL16, f
  s_mov_b32 s0, shared@abs32@lo
  s_mov_b32 s1, "odd name"@abs32@hi+4
  s_getpc_b64 s[0:1]
  s_add_u32 s0, s0, .Ltext@rel32@lo+4
  s_branch f

// CHECK: .section .text.once, "axG", @progbits, once, comdat
.section .text.once, "axG", @progbits, once, comdat
.weak once
once:
  s_setpc_b64 s[30:31]

// CHECK:      .section .rodata.str1.1, "aMS", @progbits, 1
// CHECK-NEXT:   .zero 1
// CHECK-NEXT: .Ltext:
// CHECK-NEXT:   .asciz "a\"b"
.section .rodata.str1.1, "aMS", @progbits, 1
  .byte 0
.Ltext:
  .asciz "a\"b"

// CHECK:      .data
// CHECK-NEXT:   .quad once+8
// CHECK-NEXT:   .long f-.
// CHECK-NEXT:   .reloc ., R_AMDGPU_NONE, once
// CHECK-NEXT:   .reloc ., R_AMDGPU_ABS32, f+1
// CHECK-NEXT:   .long 0x00000007
// CHECK:      .section .data, "aw", @progbits, unique,
.data
  .quad once+8
  .long f-.
  .reloc ., R_AMDGPU_NONE, once
  .reloc ., R_AMDGPU_ABS32, f+1
  .long 7
.section .data, "aw", @progbits, unique, 1
  .byte 1

// CHECK-DAG: .amdgpu_lds shared, 64, 16
// CHECK-DAG: .comm common, 12, 2
// CHECK-DAG: .set limit, -3
// CHECK:     .section .sizes, "o", @progbits,
// CHECK:     .addrsig_sym once
.amdgpu_lds shared, 64, 16
.comm common, 12, 2
.set limit, -3
.section .sizes, "o", @progbits, f
  .byte 8
.addrsig
.addrsig_sym once
