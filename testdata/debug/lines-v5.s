// A file number 0 selects DWARF 5. The table goes after the label that a compiler puts in its section.
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o
// RUN: elfdump --sections --relocations --strings=.debug_line_str --bytes=.debug_line %t.o | FileCheck %s

.file 0 "/build" "main.cl" md5 0x000102030405060708090a0b0c0d0e0f source "kernel void k();\n"
.file 1 "/build" "ids.h" md5 0xff
.file 2 "/usr/include" "ids.h" md5 0xfedcba9876543210fedcba9876543210

.loc 0 1 0
  s_nop 0
.loc 2 7 3
  s_endpgm

.section .debug_info, "", @progbits
.long .Lline_table_start0
.section .debug_line, "", @progbits
.Lline_table_start0:

// CHECK: section .debug_info PROGBITS flags=- size=4 align=1
// CHECK-NEXT: section .debug_line PROGBITS flags=- size=152 align=1
// CHECK-NEXT: section .debug_line_str PROGBITS flags=MS size=53 align=1 entsize=1
// CHECK-NEXT: section .rela.debug_info RELA flags=I size=24 align=8 entsize=24
// CHECK-NEXT: section .rela.debug_line RELA flags=I size=216 align=8 entsize=24
// CHECK-NEXT: section .text PROGBITS flags=AX size=8 align=4
// CHECK-NEXT: relocation .rela.debug_info 0x0 ABS32 .debug_line+0
// CHECK-NEXT: relocation .rela.debug_line 0x22 ABS32 .debug_line_str+0
// CHECK-NEXT: relocation .rela.debug_line 0x26 ABS32 .debug_line_str+7
// CHECK-NEXT: relocation .rela.debug_line 0x35 ABS32 .debug_line_str+20
// CHECK-NEXT: relocation .rela.debug_line 0x4a ABS32 .debug_line_str+28
// CHECK-NEXT: relocation .rela.debug_line 0x4e ABS32 .debug_line_str+46
// CHECK-NEXT: relocation .rela.debug_line 0x63 ABS32 .debug_line_str+52
// CHECK-NEXT: relocation .rela.debug_line 0x67 ABS32 .debug_line_str+46
// CHECK-NEXT: relocation .rela.debug_line 0x7c ABS32 .debug_line_str+52
// CHECK-NEXT: relocation .rela.debug_line 0x85 ABS64 .text+0
// CHECK-NEXT: strings .debug_line_str
// CHECK-NEXT: "/build"
// CHECK-NEXT: "/usr/include"
// CHECK-NEXT: "main.cl"
// CHECK-NEXT: "kernel void k();\n"
// CHECK-NEXT: "ids.h"
// CHECK-NEXT: bytes .debug_line
// CHECK-NEXT: 0000: 94 00 00 00 05 00 08 00 74 00 00 00 04 01 01 fb
// CHECK-NEXT: 0010: 0e 0d 00 01 01 01 01 00 00 00 01 00 00 01 01 01
// CHECK-NEXT: 0020: 1f 02 00 00 00 00 00 00 00 00 04 01 1f 02 0f 05
// CHECK-NEXT: 0030: 1e 81 40 1f 03 00 00 00 00 00 00 01 02 03 04 05
// CHECK-NEXT: 0040: 06 07 08 09 0a 0b 0c 0d 0e 0f 00 00 00 00 00 00
// CHECK-NEXT: 0050: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0060: 00 00 ff 00 00 00 00 00 00 00 00 01 fe dc ba 98
// CHECK-NEXT: 0070: 76 54 32 10 fe dc ba 98 76 54 32 10 00 00 00 00
// CHECK-NEXT: 0080: 04 00 00 09 02 00 00 00 00 00 00 00 00 01 04 02
// CHECK-NEXT: 0090: 05 03 26 02 01 00 01 01
