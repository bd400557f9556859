// ds_write_b128 may read its last words late enough after v_accvgpr_read_b32, so only the strict check reports those.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx908 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx908 -Whazard-strict -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK,STRICT --implicit-check-not=warning:

.macro fetch register
  s_endpgm
.type f\@, @function
f\@:
  v_accvgpr_read_b32 \register, a0
.endm

fetch v7
// STRICT: :[[@LINE+1]]:{{[0-9]+}}: warning: ds_write_b128 reads v7 {{.*}} put 's_nop 1' before it [hazard-strict]
  ds_write_b128 v0, v[4:7]

fetch v6
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: ds_write_b128 reads v6 {{.*}} [hazard]
  ds_write_b128 v0, v[4:7]

fetch v6
  v_accvgpr_read_b32 v7, a1
// STRICT: :[[@LINE+1]]:{{[0-9]+}}: warning: ds_write_b128 reads v7 {{.*}} put 's_nop 1' before it [hazard-strict]
  ds_write_b128 v0, v[4:7]

fetch v5
  s_nop 0
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: ds_write_b128 reads v5 {{.*}} [hazard]
  ds_write_b128 v0, v[4:7]

// The last word is also the address.
fetch v7
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: ds_write_b128 reads v7 {{.*}} [hazard]
  ds_write_b128 v7, v[4:7]

fetch v7
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: ds_write_b64 reads v7 {{.*}} [hazard]
  ds_write_b64 v0, v[6:7]

fetch v7
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: global_store_dwordx4 reads v7 {{.*}} [hazard]
  global_store_dwordx4 v0, v[4:7], s[0:1]
  s_endpgm
