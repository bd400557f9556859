// The count is in fours, and covers the highest id.
// RUN: gfxas -mcpu=gfx1250 -E %s | FileCheck %s

function:
  s_barrier_join 9
  s_set_pc_i64 s[4:5]

.macro kernel name, lines:vararg
.gfxas_kernel \name()
  .irp line, \lines
    \line
  .endr
  s_endpgm
.end_gfxas_kernel
.endm

// CHECK: .amdhsa_named_barrier_count 0
kernel unnamed, "s_barrier_signal -1", "s_barrier_wait -1", "s_barrier_signal -3", "s_barrier_join 0"
// CHECK: .amdhsa_named_barrier_count 1
kernel four, "s_barrier_signal 4", "s_barrier_join 1"
// CHECK: .amdhsa_named_barrier_count 2
kernel five, "s_get_barrier_state s4, 5"
// CHECK: .amdhsa_named_barrier_count 2
kernel moved, "s_mov_b32 m0, 0x20006", "s_barrier_init m0"
// CHECK: .amdhsa_named_barrier_count 4
kernel computed, "s_mov_b32 m0, 1", "s_add_co_i32 m0, m0, ttmp9", "s_barrier_signal m0"
// CHECK: .amdhsa_named_barrier_count 4
kernel joined, "s_mov_b32 m0, 1", "again:", "s_barrier_signal m0"
// CHECK: .amdhsa_named_barrier_count 3
kernel caller, "s_call_i64 s[4:5], function"
// CHECK: .amdhsa_named_barrier_count 3
kernel tail, "s_cbranch_scc0 function"
// CHECK: .amdhsa_named_barrier_count 3
kernel indirect, "s_set_pc_i64 s[4:5]"
// CHECK: .amdhsa_named_barrier_count 0
kernel looping, "1:", "s_cbranch_scc0 1b"
// CHECK: .amdhsa_named_barrier_count 1
kernel given, "s_barrier_signal m0", ".amdhsa_named_barrier_count 1"
