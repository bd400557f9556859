// A disassembly finds the layouts of older linkers again.
// REFERENCE: none, since ld.lld drops the section that asks for a layout
// RUN: gfxas -mcpu=gfx900 -defsym=.LLD=16 %s -o %t.16 && elfdump --segments --sections %t.16 | FileCheck %s --check-prefix=V16 --implicit-check-not=padding --implicit-check-not=layout
// RUN: gfxas disassemble %t.16 -o %t.s 2>&1 | count 0
// RUN: gfxas %t.s -o %t.again && gfxas diff %t.16 %t.again
// RUN: gfxas -mcpu=gfx900 -defsym=.LLD=5 %s -o %t.5 && elfdump --segments --sections %t.5 | FileCheck %s --check-prefix=V5 --implicit-check-not=gnu.hash
// RUN: gfxas disassemble %t.5 -o %t.s 2>&1 | count 0
// RUN: gfxas %t.s -o %t.again && gfxas diff %t.5 %t.again
// RUN: not gfxas diff %t.5 %t.16 | FileCheck %s --check-prefix=DIFF
// RUN: not gfxas -mcpu=gfx900 -defsym=.LLD=0 %s -o %t.0 2>&1 | FileCheck %s --check-prefix=BAD

// V16: section .gnu.hash
// V5: segment LOAD flags=RX address=0x1000
// V5-NEXT: segment LOAD flags=RW address=0x2000
// V5-NEXT: segment DYNAMIC flags=RW address=0x3000
// V5-NEXT: address=0x3000 filesize=4096 size=4096
// DIFF: only the layout differs
// BAD: error: {{.*}}: section .gfxas.layout asks for 'round-pages', which is no layout

.globl f
.type f,@function
f:
  s_endpgm
.data
  .long 1

.section .gfxas.layout,"e"
.if .LLD == 16
  .asciz "order .dynsym .gnu.hash .hash .dynstr .text .dynamic .data"
.elseif .LLD == 5
  .asciz "order .dynsym .hash .dynstr .text .data .dynamic"
  .asciz "whole-pages", "one-data-segment", "relro-fills-page", "entry-at-text"
.else
  .asciz "round-pages"
.endif
