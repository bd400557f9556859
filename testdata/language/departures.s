// REFERENCE: none, since LLVM lists a name twice here, and splits arguments at comments by no steady rule
// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o | FileCheck %s --check-prefix=PRINT
// RUN: elfdump --symbols --relocations %t.o | FileCheck %s --implicit-check-not="symbol w"

// Each use of an exported symbol keeps the value that it had there, and the last value is exported.
// CHECK: symbol w NOTYPE WEAK DEFAULT section=.data value=0x4
// CHECK: relocation .rela.data 0x0 ABS64 .data+0
// CHECK: relocation .rela.data 0x8 ABS64 w+0
.data
.weak w
a: .quad w
w = a
w = a + 4
.quad w

// A comment among arguments is a blank.
.macro show x, y, z
  .print "<\x|\y|\z>"
.endm
show a /* c */ b      // PRINT:      <a|b|>
show a/* c */b        // PRINT-NEXT: <a|b|>
show a /* c */ , b    // PRINT-NEXT: <a|b|>
show 1 /* c */ + 2 b  // PRINT-NEXT: <1+2|b|>
