// Every directive away from its default, on a processor that has it.
// RUN: gfxas -mcpu=gfx90a --no-checks -c -defsym=FAMILY=9 %s -o - | elfdump --bytes=.rodata - | FileCheck %s --check-prefix=GFX9
// RUN: gfxas -mcpu=gfx1100 --no-checks -c -defsym=FAMILY=11 %s -o - | elfdump --bytes=.rodata - | FileCheck %s --check-prefix=GFX11
// RUN: gfxas -mcpu=gfx1250 --no-checks -c -defsym=FAMILY=12 %s -o - | elfdump --bytes=.rodata - | FileCheck %s --check-prefix=GFX12

.rodata
.if FAMILY == 9
.amdhsa_kernel k
  .amdhsa_group_segment_fixed_size 0x1234
  .amdhsa_private_segment_fixed_size 0xfedcba98
  .amdhsa_kernarg_size 72
  .amdhsa_user_sgpr_private_segment_buffer 1
  .amdhsa_user_sgpr_dispatch_ptr 1
  .amdhsa_user_sgpr_queue_ptr 1
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_user_sgpr_dispatch_id 1
  .amdhsa_user_sgpr_flat_scratch_init 1
  .amdhsa_user_sgpr_private_segment_size 1
  .amdhsa_user_sgpr_kernarg_preload_length 3
  .amdhsa_user_sgpr_kernarg_preload_offset 5
  .amdhsa_uses_dynamic_stack 1
  .amdhsa_system_sgpr_private_segment_wavefront_offset 1
  .amdhsa_system_sgpr_workgroup_id_x 0
  .amdhsa_system_sgpr_workgroup_id_y 1
  .amdhsa_system_sgpr_workgroup_info 1
  .amdhsa_system_vgpr_workitem_id 2
  .amdhsa_next_free_vgpr 512
  .amdhsa_next_free_sgpr 1  // the user SGPRs need more
  .amdhsa_accum_offset 256
  .amdhsa_reserve_vcc 0
  .amdhsa_reserve_flat_scratch 0
  .amdhsa_reserve_xnack_mask 1
  .amdhsa_float_round_mode_32 1
  .amdhsa_float_round_mode_16_64 2
  .amdhsa_float_denorm_mode_32 3
  .amdhsa_float_denorm_mode_16_64 1
  .amdhsa_dx10_clamp 0
  .amdhsa_fp16_overflow 1
  .amdhsa_tg_split 1
  .amdhsa_exception_fp_ieee_invalid_op 1
  .amdhsa_exception_fp_ieee_div_zero 1
  .amdhsa_exception_fp_ieee_underflow 1
  .amdhsa_exception_int_div_zero 1
.end_amdhsa_kernel
.elseif FAMILY == 11
.amdhsa_kernel k
  .amdhsa_user_sgpr_count 15
  .amdhsa_wavefront_size32 0
  .amdhsa_enable_private_segment 1
  .amdhsa_system_sgpr_workgroup_id_z 1
  .amdhsa_next_free_vgpr 100 .amdhsa_next_free_sgpr 106
  .amdhsa_ieee_mode 0
  .amdhsa_workgroup_processor_mode 0
  .amdhsa_forward_progress 0
  .amdhsa_shared_vgpr_count 9
  .amdhsa_inst_pref_size 63
  .amdhsa_exception_fp_denorm_src 1
  .amdhsa_exception_fp_ieee_overflow 1
.end_amdhsa_kernel
.else
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_preload_length 32
  .amdhsa_next_free_vgpr 1024
  .amdhsa_next_free_sgpr 0
  .amdhsa_named_barrier_count 5
  .amdhsa_memory_ordered 0
  .amdhsa_inst_pref_size 255
  .amdhsa_round_robin_scheduling 1
  .amdhsa_exception_fp_ieee_inexact 1
.end_amdhsa_kernel
.endif

// GFX9: bytes .rodata
// GFX9-NEXT: 0000: 34 12 00 00 98 ba dc fe 48 00 00 00 00 00 00 00
// GFX9-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX9-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 3f 00 01 00
// GFX9-NEXT: 0030: bf 90 87 04 25 15 00 55 7f 08 83 02 00 00 00 00

// GFX11: bytes .rodata
// GFX11-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX11-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX11-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 f9 03 00 00
// GFX11-NEXT: 0030: 18 00 2c 40 9f 02 00 0a 00 00 00 00 00 00 00 00

// GFX12: bytes .rodata
// GFX12-NEXT: 0000: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX12-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// GFX12-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 f0 4f 01 00
// GFX12-NEXT: 0030: 3f 00 2c 80 c0 00 00 20 00 04 20 00 00 00 00 00
