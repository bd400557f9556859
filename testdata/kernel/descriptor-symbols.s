// A descriptor is as visible as its kernel is at that line, and points at it through a relocation.
// RUN: gfxas -mcpu=gfx900 --no-checks -c %s -o - | elfdump --symbols --relocations - | FileCheck %s

.macro describe name
.amdhsa_kernel \name
  .amdhsa_next_free_vgpr 0
  .amdhsa_next_free_sgpr 0
.end_amdhsa_kernel
.endm

.globl exported, concealed
.weak replaceable
.hidden concealed
exported: .long 0
replaceable: .long 0
concealed: .long 0
private: .long 0

.rodata
.irp name, exported, replaceable, concealed, private, later, elsewhere
  describe \name
.endr
.amdhsa_kernel "two words"
  .amdhsa_next_free_vgpr 0
  .amdhsa_next_free_sgpr 0
.end_amdhsa_kernel

.text
later: .long 0

// CHECK: symbol concealed NOTYPE GLOBAL HIDDEN section=.text value=0x8 size=0
// CHECK-NEXT: symbol concealed.kd OBJECT GLOBAL HIDDEN section=.rodata value=0x80 size=64
// CHECK-NEXT: symbol elsewhere NOTYPE GLOBAL PROTECTED section=UND value=0x0 size=0
// CHECK-NEXT: symbol elsewhere.kd OBJECT GLOBAL DEFAULT section=.rodata value=0x140 size=64
// CHECK-NEXT: symbol exported NOTYPE GLOBAL PROTECTED section=.text value=0x0 size=0
// CHECK-NEXT: symbol exported.kd OBJECT GLOBAL DEFAULT section=.rodata value=0x0 size=64
// CHECK-NEXT: symbol later NOTYPE LOCAL PROTECTED section=.text value=0x10 size=0
// CHECK-NEXT: symbol later.kd OBJECT GLOBAL DEFAULT section=.rodata value=0x100 size=64
// CHECK-NEXT: symbol private NOTYPE LOCAL PROTECTED section=.text value=0xc size=0
// CHECK-NEXT: symbol private.kd OBJECT LOCAL DEFAULT section=.rodata value=0xc0 size=64
// CHECK-NEXT: symbol replaceable NOTYPE WEAK PROTECTED section=.text value=0x4 size=0
// CHECK-NEXT: symbol replaceable.kd OBJECT WEAK DEFAULT section=.rodata value=0x40 size=64
// CHECK-NEXT: symbol two words NOTYPE GLOBAL PROTECTED section=UND value=0x0 size=0
// CHECK-NEXT: symbol two words.kd OBJECT GLOBAL DEFAULT section=.rodata value=0x180 size=64
// CHECK-NEXT: relocation .rela.rodata 0x10 REL64 exported+16
// CHECK-NEXT: relocation .rela.rodata 0x50 REL64 replaceable+16
// CHECK-NEXT: relocation .rela.rodata 0x90 REL64 concealed+16
// CHECK-NEXT: relocation .rela.rodata 0xd0 REL64 .text+28
// CHECK-NEXT: relocation .rela.rodata 0x110 REL64 .text+32
// CHECK-NEXT: relocation .rela.rodata 0x150 REL64 elsewhere+16
// CHECK-NEXT: relocation .rela.rodata 0x190 REL64 two words+16
