// The defaults and the register granules of each family. The words from 0x2c on are rsrc3, rsrc1, rsrc2 and the properties.
// RUN: gfxas -mcpu=gfx600 --no-checks -c %s -o - | elfdump --header --bytes=.rodata - | FileCheck %s --check-prefix=GFX6
// RUN: gfxas -mcpu=gfx802 --no-checks -c %s -o - | elfdump --header --bytes=.rodata - | FileCheck %s --check-prefix=INITBUG
// RUN: gfxas -mcpu=gfx900 --no-checks -c %s -o - | elfdump --header --bytes=.rodata - | FileCheck %s --check-prefix=GFX9
// RUN: gfxas -mcpu=gfx900 -mattr=-xnack --no-checks -c %s -o - | elfdump --header --bytes=.rodata - | FileCheck %s --check-prefix=NOXNACK
// RUN: gfxas -mcpu=gfx90a -mattr=+tgsplit --no-checks -c %s -o - | elfdump --header --bytes=.rodata - | FileCheck %s --check-prefix=GFX90A
// RUN: gfxas -mcpu=gfx942 --no-checks -c %s -o - | elfdump --header --bytes=.rodata - | FileCheck %s --check-prefix=GFX942
// RUN: gfxas -mcpu=gfx1030 --no-checks -c %s -o - | elfdump --header --bytes=.rodata - | FileCheck %s --check-prefix=GFX10
// RUN: gfxas -mcpu=gfx1100 -mattr=+wavefrontsize64,+cumode --no-checks -c %s -o - | elfdump --header --bytes=.rodata - | FileCheck %s --check-prefix=WAVE64
// RUN: gfxas -mcpu=gfx1201 --no-checks -c %s -o - | elfdump --header --bytes=.rodata - | FileCheck %s --check-prefix=GFX12
// RUN: gfxas -mcpu=gfx1250 --no-checks -c %s -o - | elfdump --header --bytes=.rodata - | FileCheck %s --check-prefix=GFX1250

.rodata
.macro plain more
.amdhsa_kernel plain
  .amdhsa_next_free_vgpr 33
  .amdhsa_next_free_sgpr 21
  \more
.end_amdhsa_kernel
.endm

.if totalnumvgprs(1, 1) > 1
  plain ".amdhsa_accum_offset 12"
.else
  plain
.endif

// GFX6: header type=REL machine=224 osabi=64 abiversion=4 flags=0x20
// GFX6-NEXT: bytes .rodata
// GFX6-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX6-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX6-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX6-NEXT: 0030: c8 00 ac 00 80 00 00 00 00 00 00 00 00 00 00 00

// INITBUG: header type=REL machine=224 osabi=64 abiversion=4 flags=0x29
// INITBUG-NEXT: bytes .rodata
// INITBUG-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// INITBUG-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// INITBUG-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// INITBUG-NEXT: 0030: c8 02 ac 00 80 00 00 00 00 00 00 00 00 00 00 00

// GFX9: header type=REL machine=224 osabi=64 abiversion=4 flags=0x12c
// GFX9-NEXT: bytes .rodata
// GFX9-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX9-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX9-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX9-NEXT: 0030: c8 00 ac 00 80 00 00 00 00 00 00 00 00 00 00 00

// NOXNACK: header type=REL machine=224 osabi=64 abiversion=4 flags=0x22c
// NOXNACK-NEXT: bytes .rodata
// NOXNACK-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// NOXNACK-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// NOXNACK-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// NOXNACK-NEXT: 0030: c8 00 ac 00 80 00 00 00 00 00 00 00 00 00 00 00

// GFX90A: header type=REL machine=224 osabi=64 abiversion=4 flags=0x53f
// GFX90A-NEXT: bytes .rodata
// GFX90A-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX90A-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX90A-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 02 00 01 00
// GFX90A-NEXT: 0030: c4 00 ac 00 80 00 00 00 00 00 00 00 00 00 00 00

// GFX942: header type=REL machine=224 osabi=64 abiversion=4 flags=0x54c
// GFX942-NEXT: bytes .rodata
// GFX942-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX942-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX942-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 02 00 00 00
// GFX942-NEXT: 0030: c4 00 ac 00 80 00 00 00 00 00 00 00 00 00 00 00

// GFX10: header type=REL machine=224 osabi=64 abiversion=4 flags=0x36
// GFX10-NEXT: bytes .rodata
// GFX10-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX10-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX10-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX10-NEXT: 0030: 04 00 ac e0 80 00 00 00 00 04 00 00 00 00 00 00

// WAVE64: header type=REL machine=224 osabi=64 abiversion=4 flags=0x41
// WAVE64-NEXT: bytes .rodata
// WAVE64-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// WAVE64-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// WAVE64-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// WAVE64-NEXT: 0030: 08 00 ac c0 80 00 00 00 00 00 00 00 00 00 00 00

// GFX12: header type=REL machine=224 osabi=64 abiversion=4 flags=0x4e
// GFX12-NEXT: bytes .rodata
// GFX12-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX12-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX12-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX12-NEXT: 0030: 04 00 0c e0 80 00 00 00 00 04 00 00 00 00 00 00

// GFX1250: header type=REL machine=224 osabi=64 abiversion=4 flags=0x549
// GFX1250-NEXT: bytes .rodata
// GFX1250-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX1250-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX1250-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX1250-NEXT: 0030: 02 00 0c c0 80 00 00 00 00 04 00 00 00 00 00 00
