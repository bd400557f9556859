// No symbol, alignment or word of data cuts an instruction. A line after each instruction gives what it gives in the source.
// RUN: gfxas --no-checks -c %s -o %t.o
// RUN: gfxas disassemble %t.o -o %t.s 2>&1 | count 0
// RUN: FileCheck %s --input-file=%t.s
// RUN: gfxas --no-checks -c -defsym=PAD=1 %s -o %t.wanted
// RUN: elfdump --symbols --relocations --words=.text %t.wanted | grep -v PAD > %t.txt
// RUN: sed -E 's/^(99:| ) s_(mov|add|branch).*/&\n  s_sleep 1/' %t.s | gfxas --no-checks -c - -o %t.edited
// RUN: elfdump --symbols --relocations --words=.text %t.edited | diff %t.txt -
// REFERENCE: none, since LLVM has no such disassembler

.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.macro line instruction:vararg
1: \instruction
.ifdef PAD
  s_sleep 1
.endif
.endm

.type f, @function
f:
// A label, a variable and the end of a symbol lie on literals that read as the first word of a longer instruction.
// CHECK:      99: s_mov_b32 s0, 0xbe8100ff
// CHECK-NEXT: literal = 99b+4
// CHECK-NEXT: 99: s_mov_b32 s1, 0xbe8100ff
// CHECK:      patched = 99b+4
// CHECK:      .size head, 99b+4-head
  line s_mov_b32 s0, 0xbe8100ff
literal = 1b+4
  line s_mov_b32 s1, 0xbe8100ff
.type patched, @object
patched = 1b+4
.size patched, 2
  s_sleep 2
head:
  line s_mov_b32 s2, 0xbe8100ff
.size head, 4

// A word of data does not swallow the target of a branch, forwards or backwards.
// CHECK:      .long 0xbe8100ff
// CHECK-NEXT: .L{{.*}}:
// CHECK-NEXT:   s_add_u32 s0, s0, 0x12345
// CHECK:      .long 0xbe8100ff
// CHECK-NEXT: .L{{.*}}:
// CHECK-NEXT:   s_add_u32 s1, s1, 0x12345
  line s_branch .Lsecond
  .long 0xbe8100ff
.Lfirst:
  line s_add_u32 s0, s0, 0x12345
  s_setpc_b64 s[30:31]
  .long 0xbe8100ff
.Lsecond:
  line s_add_u32 s1, s1, 0x12345
  line s_branch .Lfirst
.size f, .-f

// A gap that code runs through is no sign of an alignment.
// CHECK:     .size g,
// CHECK-NOT: .p2align
// CHECK:     h:
.type g, @function
g:
  line s_mov_b32 s3, 0
.size g, .-g
  s_nop 0
.type h, @function
h:
  s_setpc_b64 s[30:31]
.size h, .-h
