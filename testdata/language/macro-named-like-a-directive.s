// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o
// RUN: elfdump --bytes=.text %t.o | FileCheck %s

.macro .text
  .byte 1
.endm
.text

// Only the exact spelling is hidden, and .purgem brings the directive back.
.macro .long value
  .byte \value
.endm
.long 2
.LONG 3
.purgem .long
.long 4

// Conditions are never hidden.
.irp name, .if, .IFDEF, .else, .endif
  .macro \name operands:vararg
    .byte 0xff
  .endm
.endr
.if 0
  .byte 0xee
.else
  .byte 5
.endif
.IFDEF nothing
  .byte 0xee
.endif

// CHECK: 0000: 01 02 03 00 00 00 04 00 00 00 05{{$}}
