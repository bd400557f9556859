// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o
// RUN: elfdump --sections --relocations --bytes=.debug_frame --bytes=.eh_frame %t.o | FileCheck %s

.cfi_sections .eh_frame, .debug_frame

.cfi_startproc
.cfi_llvm_def_aspace_cfa s32, 0, 6
.cfi_undefined v1
  s_nop 0
.cfi_def_cfa s70, 16
.cfi_adjust_cfa_offset 8
.cfi_rel_offset s1, 32
.cfi_rel_offset a2, 0
.zero 256
.cfi_remember_state
.cfi_def_cfa_register 65
.cfi_def_cfa_offset 200
.cfi_offset 2600, 12
.zero 1024
.cfi_val_offset exec, 8
.cfi_val_offset exec_lo, -8
.cfi_register pc, s30
.zero 262144
.cfi_restore s1
.cfi_restore v1
.cfi_same_value 40
.cfi_restore_state
.cfi_escape 0x0f, 1, -1
.cfi_endproc

.cfi_startproc
.cfi_personality 0x9b, routine
.cfi_lsda 0x1b, handlers
.cfi_signal_frame
.cfi_return_column 62
  s_nop 0
.cfi_endproc

// This one shares the first function's common entry.
.cfi_startproc
  s_endpgm
.cfi_endproc

// CHECK: section .debug_frame PROGBITS flags=- size=152 align=8
// CHECK-NEXT: section .eh_frame PROGBITS flags=A size=168 align=8
// CHECK-NEXT: section .rela.debug_frame RELA flags=I size=144 align=8 entsize=24
// CHECK-NEXT: section .rela.eh_frame RELA flags=I size=120 align=8 entsize=24
// CHECK-NEXT: section .text PROGBITS flags=AX size=263436 align=4
// CHECK-NEXT: relocation .rela.debug_frame 0x14 ABS32 .debug_frame+0
// CHECK-NEXT: relocation .rela.debug_frame 0x18 ABS64 .text+0
// CHECK-NEXT: relocation .rela.debug_frame 0x6c ABS32 .debug_frame+0
// CHECK-NEXT: relocation .rela.debug_frame 0x70 ABS64 .text+263432
// CHECK-NEXT: relocation .rela.debug_frame 0x84 ABS32 .debug_frame+0
// CHECK-NEXT: relocation .rela.debug_frame 0x88 ABS64 .text+263428
// CHECK-NEXT: relocation .rela.eh_frame 0x1c REL32 .text+0
// CHECK-NEXT: relocation .rela.eh_frame 0x68 REL32 .text+263432
// CHECK-NEXT: relocation .rela.eh_frame 0x88 REL32 routine+0
// CHECK-NEXT: relocation .rela.eh_frame 0x98 REL32 .text+263428
// CHECK-NEXT: relocation .rela.eh_frame 0xa1 REL32 handlers+0
// CHECK-NEXT: bytes .debug_frame
// CHECK-NEXT: 0000: 0c 00 00 00 ff ff ff ff 04 00 08 00 04 04 10 00
// CHECK-NEXT: 0010: 54 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0020: 04 05 04 00 00 00 00 00 30 40 00 06 07 81 14 41
// CHECK-NEXT: 0030: 0c c6 08 10 0e 18 a1 02 11 82 18 7a 02 40 0a 0d
// CHECK-NEXT: 0040: 41 0e c8 01 05 a8 14 03 03 00 01 14 11 02 15 01
// CHECK-NEXT: 0050: 7e 09 10 3e 04 00 00 01 00 e1 06 81 14 08 28 0b
// CHECK-NEXT: 0060: 0f 01 ff 00 00 00 00 00 14 00 00 00 00 00 00 00
// CHECK-NEXT: 0070: 00 00 00 00 00 00 00 00 04 00 00 00 00 00 00 00
// CHECK-NEXT: 0080: 14 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0090: 04 00 00 00 00 00 00 00
// CHECK-NEXT: bytes .eh_frame
// CHECK-NEXT: 0000: 10 00 00 00 00 00 00 00 01 7a 52 00 04 04 10 01
// CHECK-NEXT: 0010: 1b 00 00 00 48 00 00 00 18 00 00 00 00 00 00 00
// CHECK-NEXT: 0020: 04 05 04 00 00 30 40 00 06 07 81 14 41 0c c6 08
// CHECK-NEXT: 0030: 10 0e 18 a1 02 11 82 18 7a 02 40 0a 0d 41 0e c8
// CHECK-NEXT: 0040: 01 05 a8 14 03 03 00 01 14 11 02 15 01 7e 09 10
// CHECK-NEXT: 0050: 3e 04 00 00 01 00 e1 06 81 14 08 28 0b 0f 01 ff
// CHECK-NEXT: 0060: 10 00 00 00 64 00 00 00 00 00 00 00 04 00 00 00
// CHECK-NEXT: 0070: 00 00 00 00 18 00 00 00 00 00 00 00 01 7a 50 4c
// CHECK-NEXT: 0080: 52 53 00 04 04 3e 07 9b 00 00 00 00 1b 1b 00 00
// CHECK-NEXT: 0090: 14 00 00 00 20 00 00 00 00 00 00 00 04 00 00 00
// CHECK-NEXT: 00a0: 04 00 00 00 00 00 00 00
