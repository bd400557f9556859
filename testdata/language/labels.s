// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --symbols --words=.data %t.o | FileCheck %s --match-full-lines

.data
1: .long 1f - 1b
1: 2: .long 1b - 2b
"with space": $dollar: # A comment.
.Lhidden: .long . - 1b

// The distance of two labels above is a constant, and that of two below is filled in at the end.
.rept (. - .Lhidden) / 2
  .long end - .Lhidden
.endr
.fill (end - 3f) / 4, 4, 0x11111111
3: .long 0
end:

// CHECK: symbol $dollar NOTYPE LOCAL DEFAULT section=.data value=0x8 size=0
// CHECK-NEXT: symbol end NOTYPE LOCAL DEFAULT section=.data value=0x1c size=0
// CHECK-NEXT: symbol with space NOTYPE LOCAL DEFAULT section=.data value=0x8 size=0
// CHECK-NEXT: words .data
// CHECK-NEXT: 0000: 00000004
// CHECK-NEXT: 0004: 00000000
// CHECK-NEXT: 0008: 00000004
// CHECK-NEXT: 000c: 00000014
// CHECK-NEXT: 0010: 00000014
// CHECK-NEXT: 0014: 11111111
// CHECK-NEXT: 0018: 00000000
