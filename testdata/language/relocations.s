// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --relocations --symbols %t.o | FileCheck %s --match-full-lines

.section .rodata.str, "aMS", @progbits, 1
.Lfirst: .asciz "a"
.Lsecond: .asciz "b"
.text
.long 0
local:
.globl global
global:
.data
// A local label goes by its section, except past the start of a mergeable string.
.quad local + 1, global + 1, .Lsecond, .Lsecond + 1
.long outside - ., local - .
here: .quad global@rel64 - here
.long outside@gotpcrel, outside@GOTPCREL32@HI, outside + 4@rel32@lo, SCRATCH_RSRC_DWORD1
.reloc here + 2, R_AMDGPU_NONE, local + 3
.reloc 0, BFD_RELOC_32

// CHECK: relocation .rela.data 0x0 ABS64 .text+5
// CHECK-NEXT: relocation .rela.data 0x0 ABS32 +0
// CHECK-NEXT: relocation .rela.data 0x8 ABS64 global+1
// CHECK-NEXT: relocation .rela.data 0x10 ABS64 .rodata.str+2
// CHECK-NEXT: relocation .rela.data 0x18 ABS64 .Lsecond+1
// CHECK-NEXT: relocation .rela.data 0x20 REL32 outside+0
// CHECK-NEXT: relocation .rela.data 0x24 REL32 .text+4
// CHECK-NEXT: relocation .rela.data 0x28 REL64 global+0
// CHECK-NEXT: relocation .rela.data 0x2a NONE local+3
// CHECK-NEXT: relocation .rela.data 0x30 GOTPCREL outside+0
// CHECK-NEXT: relocation .rela.data 0x34 GOTPCREL32_HI outside+0
// CHECK-NEXT: relocation .rela.data 0x38 REL32_LO outside+4
// CHECK-NEXT: relocation .rela.data 0x3c ABS32_LO SCRATCH_RSRC_DWORD1+0
// CHECK-NEXT: symbol .Lsecond NOTYPE LOCAL DEFAULT section=.rodata.str value=0x2 size=0
// CHECK-NEXT: symbol SCRATCH_RSRC_DWORD1 NOTYPE GLOBAL DEFAULT section=UND value=0x0 size=0
// CHECK-NEXT: symbol global NOTYPE GLOBAL DEFAULT section=.text value=0x4 size=0
// CHECK-NEXT: symbol here NOTYPE LOCAL DEFAULT section=.data value=0x28 size=0
// CHECK-NEXT: symbol local NOTYPE LOCAL DEFAULT section=.text value=0x4 size=0
// CHECK-NEXT: symbol outside NOTYPE GLOBAL DEFAULT section=UND value=0x0 size=0
