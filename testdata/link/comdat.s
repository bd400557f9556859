// The second copy of a group goes, with its frame description; debug information about it gets a tombstone.
// RUN: gfxas -mcpu=gfx900 -c -defsym=COPY=1 %s -o %t.1.o
// RUN: gfxas -mcpu=gfx900 -c -defsym=COPY=2 %s -o %t.2.o
// RUN: gfxas -shared %t.1.o %t.2.o -o %t
// RUN: elfdump --dynamic-symbols --words=.text --words=.eh_frame --bytes=.debug_info --bytes=.debug_ranges %t | FileCheck %s

  .cfi_startproc
  s_add_u32 s0, s0, shared@rel32@lo+4
  .cfi_endproc

.section .text.shared, "axG", @progbits, shared, comdat
.weak shared
.protected shared
shared:
.Lbegin:
  .cfi_startproc
  s_nop COPY
  .cfi_endproc

.section .debug_info, "", @progbits
.quad .Lbegin + 2, shared
.section .debug_ranges, "", @progbits
.quad .Lbegin

// CHECK: dynamic shared NOTYPE WEAK PROTECTED section=.text value=0x1298 size=0
// CHECK-NEXT: words .text
// CHECK-NEXT: 0000: 8000ff00
// CHECK-NEXT: 0004: 00000008
// CHECK-NEXT: 0008: bf800001
// CHECK-NEXT: 000c: 8000ff00
// CHECK-NEXT: 0010: fffffffc
// CHECK-NEXT: words .eh_frame
// CHECK-NEXT: 0000: 00000010
// CHECK-NEXT: 0004: 00000000
// CHECK-NEXT: 0008: 00527a01
// CHECK-NEXT: 000c: 01100404
// CHECK-NEXT: 0010: 0000001b
// CHECK-NEXT: 0014: 00000010
// CHECK-NEXT: 0018: 00000018
// CHECK-NEXT: 001c: 0000103c
// CHECK-NEXT: 0020: 00000008
// CHECK-NEXT: 0024: 00000000
// CHECK-NEXT: 0028: 00000014
// CHECK-NEXT: 002c: 0000002c
// CHECK-NEXT: 0030: 00001030
// CHECK-NEXT: 0034: 00000004
// CHECK-NEXT: 0038: 00000000
// CHECK-NEXT: 003c: 00000000
// CHECK-NEXT: 0040: 00000010
// CHECK-NEXT: 0044: 00000044
// CHECK-NEXT: 0048: 0000101c
// CHECK-NEXT: 004c: 00000008
// CHECK-NEXT: 0050: 00000000
// CHECK-NEXT: 0054: 00000000
// CHECK-NEXT: bytes .debug_info
// CHECK-NEXT: 0000: 9a 12 00 00 00 00 00 00 98 12 00 00 00 00 00 00
// CHECK-NEXT: 0010: 00 00 00 00 00 00 00 00 98 12 00 00 00 00 00 00
// CHECK-NEXT: bytes .debug_ranges
// CHECK-NEXT: 0000: 98 12 00 00 00 00 00 00 01 00 00 00 00 00 00 00
