// Every way in which a row moves the line machine, in two sections.
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o
// RUN: elfdump --relocations --bytes=.debug_line %t.o | FileCheck %s

.file "ignored.c"
.file 1 "/work" "kernel.py"
.file 2 "library/math.h"
.file 3 "/work/other.py"

.loc 1 10 0
.loc 1 11 4 prologue_end
  s_nop 0
.loc 2 500 300 is_stmt 0 discriminator 200
  s_nop 0
// The row follows the padding.
.loc 2 495
.p2align 7
  s_nop 0
.fill 17, 4, 0
.loc 3 503 1 is_stmt 1 basic_block isa 2
.long 0
.zero 4000
.loc 3 3 1 epilogue_begin
  s_endpgm

// A change of section drops a row that has no instruction yet.
.loc 1 99
.section .text.other, "ax"
  s_nop 0
.loc 1 0
.fill 17, 4, 0

// CHECK: relocation .rela.debug_line 0x52 ABS64 .text+0
// CHECK-NEXT: relocation .rela.debug_line 0x90 ABS64 .text.other+4
// CHECK-NEXT: bytes .debug_line
// CHECK-NEXT: 0000: 99 00 00 00 04 00 45 00 00 00 04 01 01 fb 0e 0d
// CHECK-NEXT: 0010: 00 01 01 01 01 00 00 00 01 00 00 01 2f 77 6f 72
// CHECK-NEXT: 0020: 6b 00 6c 69 62 72 61 72 79 00 00 6b 65 72 6e 65
// CHECK-NEXT: 0030: 6c 2e 70 79 00 01 00 00 6d 61 74 68 2e 68 00 02
// CHECK-NEXT: 0040: 00 00 6f 74 68 65 72 2e 70 79 00 01 00 00 00 00
// CHECK-NEXT: 0050: 09 02 00 00 00 00 00 00 00 00 03 09 01 05 04 0a
// CHECK-NEXT: 0060: 13 04 02 05 ac 02 00 03 04 c8 01 06 03 e9 03 20
// CHECK-NEXT: 0070: 05 00 08 d1 04 03 05 01 0c 02 06 07 08 28 0c 00
// CHECK-NEXT: 0080: 0b 03 8c 7c 02 e9 07 01 02 01 00 01 01 00 09 02
// CHECK-NEXT: 0090: 00 00 00 00 00 00 00 00 11 08 00 01 01
