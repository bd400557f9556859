// Where one line cannot hold words that belong together, a line between them stops the build.
// RUN: gfxas --no-checks -c %s -o %t.o
// RUN: gfxas disassemble %t.o -o %t.s 2>&1 | count 0
// RUN: sed 's/^  s_sleep 2/&\n&/' %t.s | gfxas --no-checks -c - -o %t.edited
// RUN: sed 's/^  .long elsewhere/  s_nop 0\n&/' %t.s | not gfxas --no-checks -c - -o %t.edited 2>&1 | FileCheck %s --check-prefix=SPLIT
// RUN: sed 's/^  s_sleep 3/  s_nop 0\n&/' %t.s | not gfxas --no-checks -c - -o %t.edited 2>&1 | FileCheck %s --check-prefix=SHARED
// RUN: sed 's/^inner:/  s_nop 0\n&/' %t.s | not gfxas --no-checks -c - -o %t.edited 2>&1 | FileCheck %s --check-prefix=SHARED
// REFERENCE: none, since LLVM has no such disassembler

// SPLIT: error: the lines before this one are a single instruction
// SHARED: error: code may also start inside the instruction before this line

.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.type f, @function
f:
  s_sleep 2
// No operand gives this relocation.
  .long 0xbe8000ff, elsewhere
  s_sleep 2
// The branch takes the literal as an instruction, whose own literal is the next one.
  s_cbranch_scc1 1
  s_mov_b32 s0, 0xbe8100ff
  s_sleep 3
  s_setpc_b64 s[30:31]

// Nothing tells whether these labels stand before code or data.
outer:
  s_sleep 2
  s_mov_b32 s0, 0xffffffef
inner = .-4
  s_endpgm
