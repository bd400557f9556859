// REFERENCE: none, since LLVM neither reads nor writes the stream
// RUN: gfxas -mcpu=gfx900 -c -defsym=SEGMENT=32 %s -o %t.o 2>&1 | count 0
// RUN: gfxas inspect --json %t.o | FileCheck %s
// CHECK: "metadata_formats": ["key_value_stream"],
// CHECK: "name": "k",
// CHECK: "language": "OpenCL C",
// CHECK-NEXT: "language_version": [1, 2],
// CHECK-NEXT: "args": [
// CHECK-NEXT: {"offset": 0, "size": 4, "value_kind": "dynamic_shared_pointer", "address_space": "local"},
// CHECK-NEXT: {"offset": 16, "size": 16, "type_name": "int3", "value_kind": "by_value", "value_type": "i32"}

// The rules hold the stream against the descriptor and the code.
// RUN: not gfxas -mcpu=gfx900 -defsym=SEGMENT=24 %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=BOUNDS
// BOUNDS: error: argument 2 of kernel 'k' ends at byte 32, past the kernarg segment of 24 bytes
// RUN: gfxas inspect -mcpu=gfx900 -defsym=SEGMENT=24 %s | FileCheck %s --check-prefix=SHOWN
// SHOWN: 16 16 argument 2 by_value int3 <- outside the segment
// RUN: gfxas check -mcpu=gfx900 -defsym=SEGMENT=32 -defsym=STRAY=1 %s 2>&1 | FileCheck %s --check-prefix=LOAD
// LOAD: warning: kernel 'k' loads 4 bytes at kernarg offset 8, where no argument lies

// RUN: not gfxas -mcpu=gfx900 -defsym=SEGMENT=32 -defsym=BAD=1 %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=BAD --implicit-check-not=error:
// RUN: gfxas -mcpu=gfx900 -defsym=SEGMENT=32 -defsym=BAD=1 --no-checks %s -o %t.bad
// RUN: not gfxas inspect %t.bad 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: error: .AMDGPU.runtime_metadata is malformed at offset 58: key 24 has no defined width

// A link joins the streams, and a kernel that has one is not written again.
// RUN: gfxas -mcpu=gfx900 --emit-runtime-metadata %t.o %S/Inputs/noted.s -o %t.both 2>&1 | count 0
// RUN: gfxas check %t.both 2>&1 | count 0
// RUN: gfxas inspect %t.both | FileCheck %s --check-prefix=BOTH
// BOTH: code object with 2 kernels
// BOTH: metadata MessagePack note and key-value stream

.globl k
.type k,@function
.p2align 8
k:
.ifdef STRAY
  s_load_dword s2, s[0:1], 8
.endif
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 4
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size SEGMENT
.end_amdhsa_kernel

.macro word key, value
  .byte \key
  .long \value
.endm

.section .AMDGPU.runtime_metadata
.byte 1, 0, 1,  2, 0,  3, 120, 0
.byte 4
  word 6, 1
  .ascii "k"
  .byte 7
    word 9, 4
    word 10, 4
    .byte 13, 1,  15, 3
  .byte 8, 7
    word 9, 16
    word 10, 16
    word 11, 4
    .ascii "int3"
    .byte 14, 6, 0,  16, 0
  .byte 8
.byte 5
.ifdef BAD
  .byte 24
.endif
