// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --sections --symbols --relocations %t.o | FileCheck %s --match-full-lines

.globl exported, wanted
.weak replaceable
.hidden exported
.protected replaceable
.type exported, @function
exported: .long 0
.size exported, . - exported
replaceable = exported
.extern unused
.comm shared, 16, 3
.lcomm own, 4
.local aligned
.comm aligned, 8, 4
.amdgpu_lds tile, 256, 16
.amdgpu_lds neverUsed, 4
.weakref optional, provided
.data
.long tile@abs32@lo, optional

// CHECK: section .bss NOBITS flags=WA size=24 align=16
// CHECK-NEXT: section .data PROGBITS flags=WA size=8 align=1
// CHECK-NEXT: section .rela.data RELA flags=I size=48 align=8 entsize=24
// CHECK-NEXT: section .text PROGBITS flags=AX size=4 align=4
// CHECK-NEXT: symbol aligned OBJECT LOCAL DEFAULT section=.bss value=0x10 size=8
// CHECK-NEXT: symbol exported FUNC GLOBAL HIDDEN section=.text value=0x0 size=4
// CHECK-NEXT: symbol own OBJECT LOCAL DEFAULT section=.bss value=0x0 size=4
// CHECK-NEXT: symbol provided NOTYPE WEAK DEFAULT section=UND value=0x0 size=0
// CHECK-NEXT: symbol replaceable FUNC WEAK PROTECTED section=.text value=0x0 size=4
// CHECK-NEXT: symbol shared OBJECT GLOBAL DEFAULT section=COMMON value=0x8 size=16
// CHECK-NEXT: symbol tile OBJECT GLOBAL DEFAULT section=LDS value=0x10 size=256
// CHECK-NEXT: symbol wanted NOTYPE GLOBAL DEFAULT section=UND value=0x0 size=0
// CHECK-NEXT: relocation .rela.data 0x0 ABS32_LO tile+0
// CHECK-NEXT: relocation .rela.data 0x4 ABS32 provided+0
