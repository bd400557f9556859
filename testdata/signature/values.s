// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o 2>&1 | count 0
// RUN: elfdump --notes %t.o | FileCheck %s
// RUN: not gfxas -mcpu=gfx942 -c -defsym=BAD=1 %s -o %t.o 2>&1 | FileCheck %s --check-prefix=BAD --implicit-check-not=error:

// A pointer needs no more of its type than the name.
// CHECK-DAG: args[0].type_name: "bf16*"
// CHECK-DAG: args[0].is_const: true
// CHECK-DAG: args[0].value_kind: "global_buffer"
// CHECK-DAG: args[1].type_name: "Tensor**"
// CHECK-DAG: args[2].type_name: "struct foo*"
// CHECK-DAG: args[3].offset: 24
// CHECK-DAG: args[3].size: 16
WAVES = 2
.gfxas_kernel k(const bf16* p, Tensor const** q, struct foo* r, struct { Node *left, *right; } s)
  s_endpgm
  // CHECK-DAG: max_flat_workgroup_size: 128
  .gfxas_metadata .max_flat_workgroup_size: WAVES * 64
  // CHECK-DAG: reqd_workgroup_size: [64,2,1]
  .gfxas_metadata .reqd_workgroup_size: [1 << LATE, "max(WAVES, 1)", 1]
  // CHECK-DAG: max_num_workgroups_x: 3
  .gfxas_metadata .max_num_workgroups_x: (WAVES + 1)
  // CHECK-DAG: own: [2,"WAVES+1","2024-01-05"]
  .gfxas_metadata .own: [WAVES, WAVES+1, 2024-01-05]
  WAVES = 100
.end_gfxas_kernel
LATE = 6

.ifdef BAD
// BAD: :[[@LINE+1]]:23: error: unknown type 'bf16'
.gfxas_kernel a(local bf16* p)
.end_gfxas_kernel
// BAD: :[[@LINE+1]]:17: error: unknown type 'cosnt'; did you mean 'const'?
.gfxas_kernel b(cosnt uint* p)
.end_gfxas_kernel
.gfxas_kernel c()
  // BAD: :[[@LINE+1]]:44: error: expected the end of the value, found '2'
  .gfxas_metadata .vgpr_spill_count: 1 + 1 2
  // BAD: :[[@LINE+1]]:45: error: .max_flat_workgroup_size must be a constant, but 'WAVE' is not defined; did you mean 'WAVES'?
  .gfxas_metadata .max_flat_workgroup_size: WAVE * 64
.end_gfxas_kernel
.endif
