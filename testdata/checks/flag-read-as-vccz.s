// The operand src_vccz reads vcc, so that comparison has served.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx906 -Wno-unset-register -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:

.macro compare_then_borrow name, source
.gfxas_kernel \name()
  v_cmp_le_u32 vcc, 0x100, v0
  s_cmp_eq_u32 1, \source
  s_cselect_b32 s8, s9, s8
  v_sub_co_u32 v2, vcc, v3, s8
  v_addc_co_u32 v2, vcc, 0, 0, vcc
  s_endpgm
.end_gfxas_kernel
.endm

compare_then_borrow served, src_vccz
// CHECK: warning: v_sub_co_u32 replaces the comparison in vcc
// CHECK: :[[@LINE+1]]:1: note:
compare_then_borrow lost, s10
