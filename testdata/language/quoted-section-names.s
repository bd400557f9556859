// A quoted name has two escapes. Any other backslash stays.
// REFERENCE: none, since LLVM keeps the backslash of both escapes
// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --sections --symbols %t.o | FileCheck %s

// CHECK: section a"b\c\n PROGBITS
// CHECK: symbol g"h\i
.section "a\"b\\c\n", "aG", @progbits, "g\"h\\i", comdat
.byte 1
