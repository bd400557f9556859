// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o
// RUN: elfdump --symbols --relocations --words=.data %t.o | FileCheck %s --match-full-lines

.data
// A use before the first assignment gets the first value; every other use gets the latest.
.long x
x = 1
.long x
.set x, x + 1
.long x

// An expression keeps the definitions that it named.
twice = 2 * base
base = 3
base = 100
.long twice

.type table, @object
.size table, 8
table: .long 0, 0
cursor = table
.rept 2000
  cursor = cursor + 4
.endr
.long cursor
.globl alias
alias = table + 4
.long alias
elsewhere = outside + 4
.long elsewhere

// CHECK: symbol alias OBJECT GLOBAL DEFAULT section=.data value=0x14 size=8
// CHECK-NEXT: symbol base NOTYPE LOCAL DEFAULT section=ABS value=0x64 size=0
// CHECK-NEXT: symbol cursor OBJECT LOCAL DEFAULT section=.data value=0x1f50 size=8
// CHECK-NEXT: symbol outside NOTYPE GLOBAL DEFAULT section=UND value=0x0 size=0
// CHECK-NEXT: symbol table OBJECT LOCAL DEFAULT section=.data value=0x10 size=8
// CHECK-NEXT: symbol twice NOTYPE LOCAL DEFAULT section=ABS value=0x6 size=0
// CHECK-NEXT: symbol x NOTYPE LOCAL DEFAULT section=ABS value=0x2 size=0
// CHECK-NEXT: relocation .rela.data 0x18 ABS32 .data+8016
// CHECK-NEXT: relocation .rela.data 0x1c ABS32 alias+0
// CHECK-NEXT: relocation .rela.data 0x20 ABS32 outside+4
// CHECK-NEXT: words .data
// CHECK-NEXT: 0000: 00000001
// CHECK-NEXT: 0004: 00000001
// CHECK-NEXT: 0008: 00000002
// CHECK-NEXT: 000c: 00000006
// CHECK-NEXT: 0010: 00000000
// CHECK-NEXT: 0014: 00000000
// CHECK-NEXT: 0018: 00000000
// CHECK-NEXT: 001c: 00000000
// CHECK-NEXT: 0020: 00000000
