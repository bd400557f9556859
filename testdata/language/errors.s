// RUN: not gfxas -mcpu=gfx900 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

// CHECK: :[[@LINE+1]]:7: error: 256 does not fit in 8 bits, -128 to 255
.byte 256
// CHECK: :[[@LINE+1]]:9: error: expected the end of the line, found '2'
.long 1 2
// CHECK: :[[@LINE+1]]:9: error: unknown escape
.ascii "\q"
// CHECK: :[[@LINE+1]]:8: error: '"open' has no closing quote
.ascii "open
// CHECK: :[[@LINE+1]]:8: error: expected a real number
.float one
// CHECK: :[[@LINE+1]]:1: error: unknown directive '.glob'; did you mean '.globl'?
.glob x
// CHECK: :[[@LINE+1]]:8: error: 'twice' is already defined
twice: twice:
// CHECK: :[[@LINE+1]]:7: error: no label '7:' comes before this line
.long 7b
// CHECK: :[[@LINE+1]]:7: error: unknown relocation specifier 'rel32@low'; did you mean 'rel32@lo'?
.long x@rel32@low
// CHECK: :[[@LINE+1]]:7: error: alignto() takes 2 arguments, not 1
.long alignto(1)
// CHECK: :[[@LINE+1]]:9: error: this alignment is in bytes, and must be a power of two
.balign 3
// CHECK: :[[@LINE+1]]:10: error: this alignment is an exponent of two, from 0 to 31, not 256
.p2align 256
// CHECK: :[[@LINE+1]]:7: error: the count is -1, and cannot be negative
.zero -1
// CHECK: :[[@LINE+1]]:14: error: unknown section flag 'z'
.section .q, "az"
// CHECK: :[[@LINE+1]]:1: error: section '.text' already has the flags 0x6
.section .text, "aw"
// CHECK: :[[@LINE+1]]:1: error: this .popsection has no .pushsection
.popsection
// CHECK: :[[@LINE+1]]:18: error: gfx900 has 65536 bytes of LDS, not 65537
.amdgpu_lds big, 65537
// CHECK: :[[@LINE+1]]:11: error: unknown relocation 'R_AMDGPU_ABS23'; did you mean 'R_AMDGPU_ABS32'?
.reloc 0, R_AMDGPU_ABS23
// CHECK: :[[@LINE+1]]:10: error: cannot find the file 'absent.inc'
.include "absent.inc"
// CHECK: :[[@LINE+1]]:1: error: this .else has no .if
.else
// CHECK: :[[@LINE+1]]:1: error: this .endr has no .rept
.endr
// CHECK: :[[@LINE+1]]:1: error: this .endm is outside any macro
.endm
// CHECK: :[[@LINE+1]]:5: error: a condition must be a constant, but 'later' is not defined above this line
.if later
  not read
.else
  nor this
.endif
// CHECK: :[[@LINE+1]]:7: error: the count is -1
.rept -1
  not read
.endr
// CHECK: :[[@LINE+1]]:1: error: on purpose
.error "on purpose"
// CHECK: :[[@LINE+1]]:1: error: this condition has no .endif
.if 1
