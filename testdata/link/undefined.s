// The loader can supply an address in a GOT slot or a writable pointer. Any other use needs a definition.
// RUN: gfxas -mcpu=gfx900 %s -o %t
// RUN: elfdump --dynamic-symbols %t | FileCheck %s --check-prefix=LEFT
// RUN: not gfxas -mcpu=gfx900 --no-undefined %s -o %t 2>&1 | FileCheck %s --check-prefix=STRICT --implicit-check-not=error:
// RUN: not gfxas -mcpu=gfx900 -defsym=BAD=1 %s -o %t 2>&1 | FileCheck %s --check-prefix=BAD --implicit-check-not=error:
// RUN: gfxas -mcpu=gfx900 -defsym=BAD=1 -c %s -o %t.o
// RUN: not gfxas %t.o -o %t 2>&1 | FileCheck %s --check-prefix=OBJECT --implicit-check-not=error:


.globl lookup_table, lookup_tabel
.weak optional
lookup_table:
// STRICT: :[[@LINE+1]]:21: error: undefined symbol 'from_host'; define it, or link an input that defines it
  s_add_u32 s0, s0, from_host@gotpcrel32@lo+4
  s_add_u32 s0, s0, optional@gotpcrel32@lo+4

.ifdef BAD
// OBJECT: error: {{.*}}.o:(.text+0x14): undefined symbol 'lookup_tabel'; did you mean 'lookup_table'?
// BAD: :[[@LINE+1]]:{{[0-9]+}}: error: undefined symbol 'lookup_tabel'; did you mean 'lookup_table'?
  s_add_u32 s0, s0, lookup_tabel@rel32@lo+4
// BAD: :[[@LINE+1]]:{{[0-9]+}}: error: undefined symbol 'lookup_tabel'
  s_addc_u32 s1, s1, lookup_tabel@rel32@hi+12
.endif

// LEFT: dynamic from_host NOTYPE GLOBAL DEFAULT section=UND value=0x0 size=0
// LEFT-NEXT: dynamic lookup_tabel NOTYPE GLOBAL DEFAULT section=UND value=0x0 size=0
// LEFT-NEXT: dynamic lookup_table NOTYPE GLOBAL DEFAULT section=.text value=0x12f0 size=0
// LEFT-NEXT: dynamic optional NOTYPE WEAK DEFAULT section=UND value=0x0 size=0
