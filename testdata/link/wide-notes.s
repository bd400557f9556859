// Notes may be padded to 8 bytes, and a link may join them with notes that are padded to 4.
// RUN: gfxas -mcpu=gfx900 -c -defsym=WIDE=1 %s -o %t.8.o 2>&1 | count 0
// RUN: gfxas -mcpu=gfx900 -c %s -o %t.4.o
// RUN: gfxas %t.4.o %t.8.o %t.4.o %t.4.o -o %t.hsaco 2>&1 | count 0
// RUN: elfdump --segments --bytes=.note.x %t.hsaco | FileCheck %s
// RUN: gfxas check %t.8.o %t.hsaco 2>&1 | count 0
// RUN: gfxas inspect %t.hsaco | grep -q MessagePack
// RUN: gfxas disassemble %t.hsaco -o %t.s 2>&1 | count 0
// RUN: grep 'a note of type' %t.s | count 5
// RUN: gfxas disassemble %t.8.o -o %t.s 2>&1 | count 0

// RUN: gfxas -mcpu=gfx900 -c -defsym=WIDE=1 -defsym=SHARED=1 %s -o %t.shared.o 2>&1 | FileCheck %s --check-prefix=SHARED
// RUN: gfxas disassemble %t.shared.o 2>&1 | grep -c 'amdgpu_metadata\|warning' | grep -q 2
// SHARED: warning: the metadata note is padded to 4 bytes, but section '.note' is aligned to 8

.ifdef SHARED
.section .note, "a", @note
.else
.section .note.x, "a", @note
.endif

.ifdef WIDE
.p2align 3
.long 4, 4, 1
.asciz "GNU"
.long 1
.p2align 3
.long 6, 8, 2
.asciz "wider"
.p2align 3
.quad -1

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels: []
.end_amdgpu_metadata
.else
.p2align 2
.long 4, 4, 3
.asciz "ABC"
.long 7
.endif

// CHECK: segment PHDR flags=R address=0x40 filesize=504 size=504 align=8
// CHECK-NEXT: segment LOAD flags=R address=0x0 filesize=813 size=813 align=4096
// CHECK-NEXT: segment LOAD flags=RW address=0x2330 filesize=112 size=3280 align=4096
// CHECK-NEXT: segment DYNAMIC flags=RW address=0x2330 filesize=112 size=112 align=8
// CHECK-NEXT: segment GNU_RELRO flags=R address=0x2330 filesize=112 size=3280 align=1
// CHECK-NEXT: segment GNU_STACK flags=RW address=0x0 filesize=0 size=0 align=0
// CHECK-NEXT: segment NOTE flags=R address=0x238 filesize=120 size=120 align=8
// CHECK-NEXT: segment NOTE flags=R address=0x2b0 filesize=56 size=56 align=4
// CHECK-NEXT: bytes .note.x
// CHECK-NEXT: 0000: 04 00 00 00 04 00 00 00 03 00 00 00 41 42 43 00
// CHECK-NEXT: 0010: 07 00 00 00 00 00 00 00 04 00 00 00 04 00 00 00
// CHECK-NEXT: 0020: 01 00 00 00 47 4e 55 00 01 00 00 00 00 00 00 00
// CHECK-NEXT: 0030: 06 00 00 00 08 00 00 00 02 00 00 00 77 69 64 65
// CHECK-NEXT: 0040: 72 00 00 00 00 00 00 00 ff ff ff ff ff ff ff ff
// CHECK-NEXT: 0050: 04 00 00 00 04 00 00 00 03 00 00 00 41 42 43 00
// CHECK-NEXT: 0060: 07 00 00 00 04 00 00 00 04 00 00 00 03 00 00 00
// CHECK-NEXT: 0070: 41 42 43 00 07 00 00 00
