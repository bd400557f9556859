// Sections merge by name, sort by access, and share segments.
// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: gfxas -shared --build-id=0xabcdef %t.o -o %t
// RUN: elfdump --segments --sections --relocations --bytes=.rodata --words=.dynamic %t | grep -v comment | FileCheck %s

.section .bss.big, "aw", @nobits
.p2align 13
.zero 100
.section .data.b, "aw"
.byte 1
.section .init_array, "aw", @init_array
.quad late
.section .init_array.101, "aw", @init_array
.quad early
.section .text.late, "ax"
.p2align 8
late: s_endpgm
.section .rodata.str1.1, "aMS", @progbits, 1
.asciz "twice", "twice"
.section .rodata.cst4, "aM", @progbits, 4
.p2align 2
.long 5
.section .data.rel.ro.table, "aw"
.p2align 3
.quad __start_registry, __stop_registry, __init_array_end
.section registry, "a"
.long 1, 2, 3
.section left_out, "ae"
.long 4
.text
early: s_endpgm

// CHECK: segment PHDR flags=R address=0x40 filesize=504 size=504 align=8
// CHECK-NEXT: segment LOAD flags=R address=0x0 filesize=916 size=916 align=4096
// CHECK-NEXT: segment LOAD flags=RX address=0x1400 filesize=260 size=260 align=4096
// CHECK-NEXT: segment LOAD flags=RW address=0x2504 filesize=252 size=2812 align=4096
// CHECK-NEXT: segment LOAD flags=RW address=0x3600 filesize=1 size=2660 align=8192
// CHECK-NEXT: segment DYNAMIC flags=RW address=0x2530 filesize=208 size=208 align=8
// CHECK-NEXT: segment GNU_RELRO flags=R address=0x2504 filesize=252 size=2812 align=1
// CHECK-NEXT: segment GNU_STACK flags=RW address=0x0 filesize=0 size=0 align=0
// CHECK-NEXT: segment NOTE flags=R address=0x238 filesize=19 size=19 align=4
// CHECK-NEXT: section .note.gnu.build-id NOTE flags=A address=0x238 size=19 align=4
// CHECK-NEXT: section .dynsym DYNSYM flags=A address=0x250 size=72 align=8 entsize=24
// CHECK-NEXT: section .gnu.hash GNU_HASH flags=A address=0x298 size=36 align=8
// CHECK-NEXT: section .hash HASH flags=A address=0x2bc size=32 align=4 entsize=4
// CHECK-NEXT: section .dynstr STRTAB flags=A address=0x2dc size=34 align=1
// CHECK-NEXT: section .rela.dyn RELA flags=A address=0x300 size=120 align=8 entsize=24
// CHECK-NEXT: section .rodata PROGBITS flags=AMS address=0x378 size=16 align=4
// CHECK-NEXT: section registry PROGBITS flags=A address=0x388 size=12 align=1
// CHECK-NEXT: section .text PROGBITS flags=AX address=0x1400 size=260 align=256
// CHECK-NEXT: section .init_array INIT_ARRAY flags=WA address=0x2504 size=16 align=1
// CHECK-NEXT: section .data.rel.ro PROGBITS flags=WA address=0x2518 size=24 align=8
// CHECK-NEXT: section .dynamic DYNAMIC flags=WA address=0x2530 size=208 align=8 entsize=16
// CHECK-NEXT: section .relro_padding NOBITS flags=WA address=0x2600 size=2560 align=1
// CHECK-NEXT: section .data PROGBITS flags=WA address=0x3600 size=1 align=1
// CHECK-NEXT: section .bss NOBITS flags=WA address=0x4000 size=100 align=8192
// CHECK-NEXT: relocation .rela.dyn 0x2504 RELATIVE64 +5120
// CHECK-NEXT: relocation .rela.dyn 0x250c RELATIVE64 +5376
// CHECK-NEXT: relocation .rela.dyn 0x2518 RELATIVE64 +904
// CHECK-NEXT: relocation .rela.dyn 0x2520 RELATIVE64 +916
// CHECK-NEXT: relocation .rela.dyn 0x2528 RELATIVE64 +9492
// CHECK-NEXT: bytes .rodata
// CHECK-NEXT: 0000: 74 77 69 63 65 00 74 77 69 63 65 00 05 00 00 00
// CHECK-NEXT: words .dynamic
// CHECK-NEXT: 0000: 00000007
// CHECK-NEXT: 0004: 00000000
// CHECK-NEXT: 0008: 00000300
// CHECK-NEXT: 000c: 00000000
// CHECK-NEXT: 0010: 00000008
// CHECK-NEXT: 0014: 00000000
// CHECK-NEXT: 0018: 00000078
// CHECK-NEXT: 001c: 00000000
// CHECK-NEXT: 0020: 00000009
// CHECK-NEXT: 0024: 00000000
// CHECK-NEXT: 0028: 00000018
// CHECK-NEXT: 002c: 00000000
// CHECK-NEXT: 0030: 6ffffff9
// CHECK-NEXT: 0034: 00000000
// CHECK-NEXT: 0038: 00000005
// CHECK-NEXT: 003c: 00000000
// CHECK-NEXT: 0040: 00000006
// CHECK-NEXT: 0044: 00000000
// CHECK-NEXT: 0048: 00000250
// CHECK-NEXT: 004c: 00000000
// CHECK-NEXT: 0050: 0000000b
// CHECK-NEXT: 0054: 00000000
// CHECK-NEXT: 0058: 00000018
// CHECK-NEXT: 005c: 00000000
// CHECK-NEXT: 0060: 00000005
// CHECK-NEXT: 0064: 00000000
// CHECK-NEXT: 0068: 000002dc
// CHECK-NEXT: 006c: 00000000
// CHECK-NEXT: 0070: 0000000a
// CHECK-NEXT: 0074: 00000000
// CHECK-NEXT: 0078: 00000022
// CHECK-NEXT: 007c: 00000000
// CHECK-NEXT: 0080: 6ffffef5
// CHECK-NEXT: 0084: 00000000
// CHECK-NEXT: 0088: 00000298
// CHECK-NEXT: 008c: 00000000
// CHECK-NEXT: 0090: 00000004
// CHECK-NEXT: 0094: 00000000
// CHECK-NEXT: 0098: 000002bc
// CHECK-NEXT: 009c: 00000000
// CHECK-NEXT: 00a0: 00000019
// CHECK-NEXT: 00a4: 00000000
// CHECK-NEXT: 00a8: 00002504
// CHECK-NEXT: 00ac: 00000000
// CHECK-NEXT: 00b0: 0000001b
// CHECK-NEXT: 00b4: 00000000
// CHECK-NEXT: 00b8: 00000010
// CHECK-NEXT: 00bc: 00000000
// CHECK-NEXT: 00c0: 00000000
// CHECK-NEXT: 00c4: 00000000
// CHECK-NEXT: 00c8: 00000000
// CHECK-NEXT: 00cc: 00000000
