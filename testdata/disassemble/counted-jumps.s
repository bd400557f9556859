// A jump that counts from the program counter with a short constant follows an edit. The edited disassembly must give what
// this source gives with the same lines added. Each s_sleep marks a place for them.
// RUN: gfxas --no-checks -defsym=PAD=0 %s -o %t.hsaco
// RUN: gfxas disassemble %t.hsaco -o %t.s 2>&1 | count 0
// RUN: FileCheck %s --input-file=%t.s
// RUN: gfxas --no-checks -defsym=PAD=4 %s -o %t.wanted
// RUN: sed 's/^  s_sleep 1/&\n&/' %t.s | gfxas --no-checks - -o %t.edited
// RUN: elfdump --words=.text %t.wanted > %t.txt
// RUN: elfdump --words=.text %t.edited | diff %t.txt -
//
// A line right after s_getpc_b64 is counted too.
// RUN: sed 's/s_get_pc_i64 s.2:3.*/&\n  s_nop 0/' %t.s | gfxas --no-checks - -o %t.edited
// RUN: gfxas disassemble --show-encoding %t.edited | FileCheck %s --check-prefix=AFTER
// AFTER: s_add_co_u32 s2, s2, {{.*}}: 80029802
//
// RUN: sed 's/^  s_sleep 1/.fill 13, 4, 0xbf800000/' %t.s | not gfxas --no-checks - -o %t.edited 2>&1 | FileCheck %s --check-prefix=FAR
// FAR: error: the value is 68, and an inline constant holds -16 to 64; remove inline() to make it a literal
// REFERENCE: none, since LLVM has no such disassembler

.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"
.macro place
  .rept 1 + PAD / 4
    s_sleep 1
  .endr
.endm

// CHECK:        s_get_pc_i64 s[2:3]
// CHECK-NEXT: .gfxas_pc_label [[PC:\.Lpc[0-9a-f]+]]
// CHECK-NEXT:   s_add_co_u32 s2, s2, inline([[TO:\.L[0-9a-f]+]]-[[PC]])
// CHECK:        s_sleep 1
// CHECK-NEXT:   s_nop 1
// CHECK-NEXT: [[TO]]:
  s_getpc_b64 s[2:3]
  s_add_u32 s2, s2, 20 + PAD
  s_addc_u32 s3, s3, 0
  s_setpc_b64 s[2:3]
  place
  s_nop 1

// Backwards, by a sum and by a subtraction. The high half keeps the sign.
  place
  s_getpc_b64 s[4:5]
  s_add_u32 s4, -8 - PAD, s4
  s_addc_u32 s5, s5, -1
  s_setpc_b64 s[4:5]
  place
  s_getpc_b64 s[4:5]
  s_sub_u32 s4, s4, 8 + PAD
  s_subb_u32 s5, s5, 0
  s_setpc_b64 s[4:5]

// With 16 bits, from a copy, and in two steps.
  s_getpc_b64 s[4:5]
  s_mov_b64 s[6:7], s[4:5]
  s_addk_i32 s6, 20 + PAD
  s_addk_i32 s6, 4 + PAD
  s_setpc_b64 s[6:7]
  place
  place

// In 64 bits.
  s_getpc_b64 s[4:5]
  s_add_nc_u64 s[4:5], s[4:5], 12 + PAD
  s_setpc_b64 s[4:5]
  place
  s_add_pc_i64 4 + PAD
  place
  s_endpgm
