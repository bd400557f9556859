// REFERENCE: none, since these directives are newer than LLVM 22
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o
// RUN: gfxas -mcpu=gfx942 -c -defsym=AS_BYTES=1 %s -o %t.bytes.o
// RUN: elfdump --bytes=.eh_frame %t.o > %t.txt
// RUN: elfdump --bytes=.eh_frame %t.bytes.o > %t.bytes.txt
// RUN: diff %t.txt %t.bytes.txt
// RUN: not gfxas -mcpu=gfx942 -c -defsym=BAD=1 %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

.macro rule directive, bytes:vararg
  .ifdef AS_BYTES
    .cfi_escape 0x10, \bytes
  .else
    \directive
  .endif
.endm

.cfi_startproc
rule ".cfi_llvm_register_pair 16, 62, 32, 63, 32", 16, 8, 0x90, 62, 0x93, 4, 0x90, 63, 0x93, 4
rule ".cfi_llvm_register_pair pc, 3, 12, s31, 8", 16, 8, 0x53, 0x9d, 12, 0, 0x90, 63, 0x93, 1
rule ".cfi_llvm_vector_registers 77, 2601, 11, 32", 77, 6, 0x90, 0xa9, 0x14, 0xe9, 5, 44
rule ".cfi_llvm_vector_registers 16, 1663, 0, 32, 1663, 1, 32", 16, 12, 0x90, 0xff, 12, 0x9d, 32, 0, 0x90, 0xff, 12, 0x9d, 32, 32
rule ".cfi_llvm_vector_offset 2600, 32, 17, 64, 256", 0xa8, 0x14, 17, 0x90, 0xa8, 0x14, 0x16, 0xe9, 5, 0x80, 2, 0xe9, 7, 17, 0x94, 8, 0xe9, 12, 32, 64
rule ".cfi_llvm_vector_register_mask 2600, 3072, 32, 1, 32", 0xa8, 0x14, 15, 0x90, 0xa8, 0x14, 0x90, 0x80, 0x18, 0xe9, 7, 1, 0x94, 4, 0xe9, 12, 32, 32
  s_endpgm

.ifdef BAD
// CHECK: :[[@LINE+1]]:39: error: expected a comma and the size in bits before the end of the line
.cfi_llvm_vector_registers 16, 1663, 0
// CHECK: :[[@LINE+1]]:39: error: the mask's size in bits must be 0 to 2040, not 4096
.cfi_llvm_vector_offset 2600, 32, 17, 4096, 0
// CHECK: :[[@LINE+1]]:1: error: .amdgpu_info leaves a kernel's registers and LDS to the linker
.amdgpu_info f
  .amdgpu_num_vgpr 1
.end_amdgpu_info
.endif
.cfi_endproc
