// RUN: not gfxas -mcpu=gfx942 -mattr=-xnack -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

.rodata
.amdhsa_kernel lines
// CHECK-DAG: :[[@LINE+1]]:3: error: expected a directive of .amdhsa_kernel, found '.amdhsa_next_fre_vgpr'; did you mean '.amdhsa_next_free_vgpr'?
  .amdhsa_next_fre_vgpr 8
// CHECK-DAG: :[[@LINE+1]]:25: error: expected an expression before the end of the line
  .amdhsa_next_free_sgpr
// CHECK-DAG: :[[@LINE+1]]:26: error: expected the end of the value, found '8'
  .amdhsa_accum_offset 4 8
  .amdhsa_ieee_mode 0
// CHECK-DAG: :[[@LINE+1]]:3: error: .amdhsa_ieee_mode is given twice
  .amdhsa_ieee_mode 1
// CHECK-DAG: :[[@LINE+1]]:3: error: gfx942 has no .amdhsa_wavefront_size32, which is for gfx1010 to gfx1251; remove it
  .amdhsa_wavefront_size32 1
// CHECK-DAG: :[[@LINE+1]]:3: error: gfx942 has no {{.*}}, which is for gfx600 to gfx90c and gfx1010 to gfx1036; write .amdhsa_enable_private_segment
  .amdhsa_system_sgpr_private_segment_wavefront_offset 1
.end_amdhsa_kernel

.amdhsa_kernel ranges
// CHECK-DAG: :[[@LINE+1]]:26: error: .amdhsa_next_free_vgpr is 513, but must be 0 to 512
  .amdhsa_next_free_vgpr 513
// CHECK-DAG: :[[@LINE+1]]:26: error: .amdhsa_next_free_sgpr is 103, but must be 0 to 102 on gfx942
  .amdhsa_next_free_sgpr 103
// CHECK-DAG: :[[@LINE+1]]:24: error: .amdhsa_accum_offset is 6, but must be a multiple of 4 from 4 to 256
  .amdhsa_accum_offset 6
// CHECK-DAG: :[[@LINE+1]]:22: error: .amdhsa_dx10_clamp is -1, but must be 0 or 1
  .amdhsa_dx10_clamp -1
// CHECK-DAG: :[[@LINE+1]]:32: error: .amdhsa_float_denorm_mode_32 is 4, but must be 0 to 3 [value-range]
  .amdhsa_float_denorm_mode_32 four
// CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: .amdhsa_kernarg_size must be a constant, but 'nowhere' is not defined
  .amdhsa_kernarg_size nowhere
.end_amdhsa_kernel
four = 4

.amdhsa_kernel relations
  .amdhsa_next_free_vgpr 5
  .amdhsa_next_free_sgpr 8
// CHECK-DAG: :[[@LINE+1]]:24: error: .amdhsa_accum_offset is 12, past the kernel's registers: .amdhsa_next_free_vgpr is 5, so it can be at most 8
  .amdhsa_accum_offset 12
  .amdhsa_kernarg_size 8
// CHECK-DAG: :[[@LINE+1]]:44: error: the preloaded arguments end at byte 12, but .amdhsa_kernarg_size is 8
  .amdhsa_user_sgpr_kernarg_preload_length 3
// CHECK-DAG: :[[@LINE+1]]:27: error: .amdhsa_user_sgpr_count is 2, but the enabled user SGPRs take 3
  .amdhsa_user_sgpr_count 2
// CHECK-DAG: :[[@LINE+1]]:30: error: .amdhsa_reserve_xnack_mask is 1, but the target gfx942:xnack- needs 0; leave it out, or assemble with -mattr=+xnack
  .amdhsa_reserve_xnack_mask 1
.end_amdhsa_kernel

// CHECK-DAG: :[[@LINE+1]]:1: error: this block has no .end_amdhsa_kernel
.amdhsa_kernel unclosed
// CHECK-DAG: :[[@LINE+1]]:1: error: this block lacks .amdhsa_accum_offset, which gfx942 requires
.amdhsa_kernel incomplete
  .amdhsa_next_free_vgpr 0
  .amdhsa_next_free_sgpr 0
.end_amdhsa_kernel

// CHECK-DAG: :[[@LINE+1]]:15: error: expected the kernel's name before the end of the line
.amdhsa_kernel
.end_amdhsa_kernel
// CHECK-DAG: :[[@LINE+1]]:1: error: .amdhsa_tg_split belongs between .amdhsa_kernel and .end_amdhsa_kernel
.amdhsa_tg_split 1
// CHECK-DAG: :[[@LINE+1]]:1: error: .end_amdhsa_kernel has no .amdhsa_kernel before it
.end_amdhsa_kernel
