// With -g, instructions get their own file's lines, and those of a macro the line of its call.
// REFERENCE: none, since the producer, the directory and the names of included files differ
// RUN: split-file %s %t
// RUN: cd %t && gfxas -mcpu=gfx942 -g -c main.s -o main.o
// RUN: elfdump --relocations --bytes=.debug_abbrev --bytes=.debug_info --bytes=.debug_line --bytes=.debug_ranges --bytes=.debug_aranges main.o | FileCheck %s

// It changes nothing that is loaded.
// RUN: gfxas -mcpu=gfx942 -g --strip-debug main.s -o stripped && gfxas -mcpu=gfx942 main.s -o plain
// RUN: cmp stripped plain

// It gives way to a source that has its own table.
// RUN: gfxas -mcpu=gfx942 -g -c compiled.s -o with.o && gfxas -mcpu=gfx942 -c compiled.s -o without.o
// RUN: cmp with.o without.o

//--- main.s
.macro pause
  s_nop 1
  s_nop 2
.endm
entry:
  s_nop 0
  pause
.include "part.s"
.Lhidden:
.section .text.tail, "ax"
  s_endpgm
.data
table: .long 1

//--- part.s
part: s_nop 3

//--- compiled.s
early:
.file 1 "k.cl"
.loc 1 4
  s_endpgm

//--- checks
// CHECK: relocation .rela.debug_aranges 0x6 ABS32 .debug_info+0
// CHECK-NEXT: relocation .rela.debug_aranges 0x10 ABS64 .text+0
// CHECK-NEXT: relocation .rela.debug_aranges 0x20 ABS64 .text.tail+0
// CHECK-NEXT: relocation .rela.debug_info 0x6 ABS32 .debug_abbrev+0
// CHECK-NEXT: relocation .rela.debug_info 0xc ABS32 .debug_line+0
// CHECK-NEXT: relocation .rela.debug_info 0x10 ABS32 .debug_ranges+0
// CHECK-NEXT: relocation .rela.debug_info 0x34 ABS64 .text+0
// CHECK-NEXT: relocation .rela.debug_info 0x4a ABS64 .text+12
// CHECK-NEXT: relocation .rela.debug_line 0x35 ABS64 .text+0
// CHECK-NEXT: relocation .rela.debug_line 0x4d ABS64 .text.tail+0
// CHECK-NEXT: relocation .rela.debug_ranges 0x8 ABS64 .text+0
// CHECK-NEXT: relocation .rela.debug_ranges 0x28 ABS64 .text.tail+0
// CHECK-NEXT: bytes .debug_abbrev
// CHECK-NEXT: 0000: 01 11 01 10 17 55 17 03 08 1b 08 25 08 13 05 00
// CHECK-NEXT: 0010: 00 02 0a 00 03 08 3a 06 3b 06 11 01 00 00 00
// CHECK-NEXT: bytes .debug_info
// CHECK-NEXT: 0000: 4f 00 00 00 04 00 00 00 00 00 08 01 00 00 00 00
// CHECK-NEXT: 0010: 00 00 00 00 6d 61 69 6e 2e 73 00 2e 00 67 66 78
// CHECK-NEXT: 0020: 61 73 00 01 80 02 65 6e 74 72 79 00 01 00 00 00
// CHECK-NEXT: 0030: 05 00 00 00 00 00 00 00 00 00 00 00 02 70 61 72
// CHECK-NEXT: 0040: 74 00 02 00 00 00 01 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0050: 00 00 00
// CHECK-NEXT: bytes .debug_line
// CHECK-NEXT: 0000: 59 00 00 00 04 00 28 00 00 00 04 01 01 fb 0e 0d
// CHECK-NEXT: 0010: 00 01 01 01 01 00 00 00 01 00 00 01 00 6d 61 69
// CHECK-NEXT: 0020: 6e 2e 73 00 00 00 00 70 61 72 74 2e 73 00 00 00
// CHECK-NEXT: 0030: 00 00 00 09 02 00 00 00 00 00 00 00 00 17 21 20
// CHECK-NEXT: 0040: 04 02 03 7a 20 02 01 00 01 01 00 09 02 00 00 00
// CHECK-NEXT: 0050: 00 00 00 00 00 03 0a 01 02 01 00 01 01
// CHECK-NEXT: bytes .debug_ranges
// CHECK-NEXT: 0000: ff ff ff ff ff ff ff ff 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0010: 00 00 00 00 00 00 00 00 10 00 00 00 00 00 00 00
// CHECK-NEXT: 0020: ff ff ff ff ff ff ff ff 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0030: 00 00 00 00 00 00 00 00 04 00 00 00 00 00 00 00
// CHECK-NEXT: 0040: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: bytes .debug_aranges
// CHECK-NEXT: 0000: 3c 00 00 00 02 00 00 00 00 00 08 00 00 00 00 00
// CHECK-NEXT: 0010: 00 00 00 00 00 00 00 00 10 00 00 00 00 00 00 00
// CHECK-NEXT: 0020: 00 00 00 00 00 00 00 00 04 00 00 00 00 00 00 00
// CHECK-NEXT: 0030: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
