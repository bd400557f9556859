// Names are bytes: characters of two, three and four bytes, and the byte 0xff, which is not UTF-8, are written as they came.
// Each ~ stands for that byte.
// RUN: tr '~' '\377' < %s > %t.in.s
// RUN: gfxas -mcpu=gfx900 -c %t.in.s -o %t.o
// RUN: elfdump --bytes=.note %t.o | FileCheck %s --check-prefix=NOTE
// RUN: gfxas %t.o -o %t.hsaco
// RUN: elfdump --bytes=.dynstr --bytes=.hash --bytes=.gnu.hash %t.hsaco | FileCheck %s --check-prefix=LINKED
// RUN: gfxas -mcpu=gfx900 -E %t.in.s -o %t.s
// RUN: gfxas -mcpu=gfx900 -c %t.s -o %t.again.o
// RUN: cmp %t.o %t.again.o
// RUN: gfxas -mcpu=gfx900 -E -defsym=EARLY=1 %s | FileCheck %s --check-prefix=EXPANDED
// RUN: gfxas disassemble %t.o -o %t.s
// RUN: gfxas -c %t.s -o %t.again.o
// RUN: cmp %t.o %t.again.o

.globl "é", "💀", "~"
"é": s_nop 0
"💀": s_nop 0
"~": s_endpgm

.ifdef EARLY
// EXPANDED: s_mov_b32 s0, ("大"-0) + ("小"-0)
s_mov_b32 s0, "大" + "小"
"大" = 100
"小" = 200
.endif

.section "dé💀~", "aG", @progbits, "gé~", comdat
.byte 1

// Keys sort by their bytes, and a digit of another script is no number.
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels: []
x:
  "💀": "\xe9"
  "Ａ": "٣"
  "é": "💀é"
  "z": "ınf"
.end_amdgpu_metadata

// NOTE: bytes .note
// NOTE-NEXT: 0000: 07 00 00 00 46 00 00 00 20 00 00 00 41 4d 44 47
// NOTE-NEXT: 0010: 50 55 00 00 83 ae 61 6d 64 68 73 61 2e 6b 65 72
// NOTE-NEXT: 0020: 6e 65 6c 73 90 ae 61 6d 64 68 73 61 2e 76 65 72
// NOTE-NEXT: 0030: 73 69 6f 6e 92 01 02 a1 78 84 a1 7a a4 c4 b1 6e
// NOTE-NEXT: 0040: 66 a2 c3 a9 a6 f0 9f 92 80 c3 a9 a3 ef bc a1 a2
// NOTE-NEXT: 0050: d9 a3 a4 f0 9f 92 80 a2 c3 a9 00 00

// LINKED: bytes .dynstr
// LINKED-NEXT: 0000: 00 c3 a9 00 f0 9f 92 80 00 ff 00
// LINKED-NEXT: bytes .hash
// LINKED-NEXT: 0000: 04 00 00 00 04 00 00 00 02 00 00 00 01 00 00 00
// LINKED-NEXT: 0010: 00 00 00 00 03 00 00 00 00 00 00 00 00 00 00 00
// LINKED-NEXT: 0020: 00 00 00 00 00 00 00 00
// LINKED-NEXT: bytes .gnu.hash
// LINKED-NEXT: 0000: 01 00 00 00 01 00 00 00 01 00 00 00 1a 00 00 00
// LINKED-NEXT: 0010: 01 00 02 80 50 00 00 00 01 00 00 00 10 84 59 00
// LINKED-NEXT: 0020: 26 62 e3 7c a5 b6 02 00
