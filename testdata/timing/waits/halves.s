// A load of 16 bits leaves the other half alone, unless SRAM ECC is on.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx906:sramecc- -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx906:sramecc+ -Wno-hazard -I %S/Inputs -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK,ECC --implicit-check-not=warning:

.include "function.inc"

function other_half
  global_load_short_d16_hi v1, v0, s[0:1]
// ECC: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} reads v1,
  v_cvt_f32_f16 v2, v1

function same_half
  global_load_short_d16 v1, v0, s[0:1]
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} reads v1,
  v_cvt_f32_f16 v2, v1
  s_endpgm
