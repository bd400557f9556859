// Values can wait for symbols and for layout, as in a compiler's output.
// RUN: gfxas -mcpu=gfx942 --no-checks -c %s -o - | elfdump --bytes=.rodata - | FileCheck %s

start:
  .long 0, 0, 0
.rodata
  .set scratch, 16
.amdhsa_kernel start
  .amdhsa_group_segment_fixed_size end - start
  .amdhsa_private_segment_fixed_size scratch + callee.scratch
  .amdhsa_uses_dynamic_stack or(0, callee.recursive)
  .amdhsa_next_free_vgpr totalnumvgprs(callee.agprs, callee.vgprs)
  .amdhsa_next_free_sgpr max(8, callee.sgprs)
  .amdhsa_accum_offset alignto(callee.vgprs, 4)
  .amdhsa_reserve_vcc callee.recursive
.end_amdhsa_kernel
  .set scratch, 1000
.text
  .long 0
end:
  .set callee.scratch, 48
  .set callee.recursive, 1
  .set callee.agprs, 20
  .set callee.vgprs, 41
  .set callee.sgprs, 35

// CHECK: bytes .rodata
// CHECK-NEXT: 0000: 10 00 00 00 40 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0010: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
// CHECK-NEXT: 0020: 00 00 00 00 00 00 00 00 00 00 00 00 0a 00 00 00
// CHECK-NEXT: 0030: 47 01 ac 00 80 00 00 00 00 08 00 00 00 00 00 00
