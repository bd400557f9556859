// Each kernel has its own wave size, and what no directive gives is written as data.
// RUN: gfxas --no-checks -c %s -o %t.o
// RUN: gfxas disassemble %t.o -o %t.s 2>&1 | count 0
// RUN: FileCheck %s --input-file=%t.s
// RUN: gfxas --no-checks -c %t.s -o %t.again
// RUN: elfdump %t.o > %t.txt
// RUN: elfdump %t.again | diff %t.txt -
// REFERENCE: none, since LLVM has no such disassembler

.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.macro kernel name, lanes, mask:vararg
.gfxas_wavefront_size \lanes
.text
.globl \name
.type \name, @function
.p2align 8
\name:
  v_cmp_eq_u32_e64 \mask, v0, v1
  s_endpgm
.size \name, .-\name
.rodata
.p2align 6
.amdhsa_kernel \name
  .amdhsa_next_free_vgpr 2
  .amdhsa_next_free_sgpr 2
.end_amdhsa_kernel
.endm

// CHECK: .gfxas_wavefront_size 64
// CHECK: v_cmp_eq_u32_e64 s[0:1], v0, v1
// CHECK: .amdhsa_wavefront_size32 0
kernel wide, 64, s[0:1]
// CHECK: .gfxas_wavefront_size 32
// CHECK: v_cmp_eq_u32_e64 s0, v0, v1
// CHECK: .amdhsa_wavefront_size32 1
kernel narrow, 32, s0

// A function shows its own.
// CHECK: .gfxas_wavefront_size 64
// CHECK: v_cmp_eq_u32_e64 s[2:3], v0, v1
.text
.gfxas_wavefront_size 64
.type callee, @function
callee:
  v_cmp_eq_u32_e64 s[2:3], v0, v1
  s_and_b64 exec, exec, s[2:3]
  s_setpc_b64 s[30:31]
.rodata

// A reserved bit is set.
// CHECK:      odd.kd:
// CHECK-NEXT:   .long 0x00000000, 0x00000000, 0x00000000, 0x00000001 // no .amdhsa_kernel block gives this
// CHECK-NEXT:   .quad narrow@rel64+16
.globl odd.kd
.type odd.kd, @object
odd.kd:
  .long 0, 0, 0, 1
  .quad narrow@rel64+16
  .zero 32
  .long 0x400, 0
.size odd.kd, 64

// The number 1 is not in its shortest form.
// CHECK: .long 0x00000007, 0x00000005, 0x00000020, {{.*}} // metadata that no YAML gives byte for byte
.section .note, "a", @note
.p2align 2
  .long 7, 5, 32
  .ascii "AMDGPU\0\0"
  .byte 0x81, 0xa1, 'a', 0xcc, 1, 0, 0, 0
