// Waves that write the same value to one place do not race, and nor do the lanes of one instruction.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel constant
  v_mov_b32 v1, 0
  v_mov_b32 v3, 7
  ds_write_b32 v1, v3
done

kernel argument
  v_mov_b32 v1, 0
  v_mov_b32 v3, s6
  ds_write_b32 v1, v3
done

kernel table_of_lanes
  v_and_b32 v1, 255, v1
  v_mul_u32_u24 v3, v1, v1
  ds_write_b32 v1, v3
done

kernel loaded_from_one_place
  v_and_b32 v1, 255, v1
  global_load_dword v3, v1, s[4:5]
  s_waitcnt vmcnt(0)
  ds_write_b32 v1, v3
done

kernel two_instructions
  v_mov_b32 v3, 0
  ds_write_b32 v1, v3
  ds_write_b32 v2, v3
done

kernel lanes_of_one_wave
  v_lshlrev_b32_e64 v1, 2, s7
  ds_write_b32 v1, v0
done

kernel ids
  v_and_b32 v1, 255, v1
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 writes different values to bytes 0 to 3 of LDS in wave 0 and in wave 1
  ds_write_b32 v1, v0
done

kernel loaded_from_two_places
  global_load_dword v3, v1, s[4:5]
  v_and_b32 v2, 255, v1
  s_waitcnt vmcnt(0)
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 writes different values
  ds_write_b32 v2, v3
done

kernel two_constants
  v_mov_b32 v3, 0
  ds_write_b32 v1, v3
  v_mov_b32 v3, 1
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v2, v3
done

// What gfxas cannot compute is still the same for the same operands.
kernel table_of_sines
  v_and_b32 v1, 255, v1
  v_cvt_f32_u32 v4, v1
  v_sin_f32 v4, v4
  s_nop 1
  ds_write_b32 v1, v4
done

// The ids of waves 0 and 4 differ, but not in the byte that is written.
kernel low_byte, 512
  v_and_b32 v1, 255, v0
  ds_write_b8 v1, v0
done

kernel parts_of_one_register
  v_and_b32 v1, 255, v1
  v_lshl_or_b32 v3, v0, 16, v1
  ds_write_b16 v1, v3
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b8_d16_hi writes different values
  ds_write_b8_d16_hi v1, v3 offset:2
done

// The other half is not even known.
kernel high_half
  global_load_ushort v3, v1, s[4:5]
  v_and_b32 v2, 255, v1
  s_waitcnt vmcnt(0)
  v_and_b32 v3, 0xffff, v3
  v_lshl_or_b32 v3, v2, 16, v3
  ds_write_b16_d16_hi v2, v3
  ds_write_b8_d16_hi v2, v3 offset:2
done

kernel one_half_of_an_argument
  v_mov_b32 v3, s6
  ds_write_b16_d16_hi v1, v3
  ds_write_b16_d16_hi v2, v3
done

kernel both_halves_of_an_argument
  v_mov_b32 v3, s6
  ds_write_b16 v1, v3
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b16_d16_hi {{.*}} with no barrier between
  ds_write_b16_d16_hi v2, v3
done

kernel one_number_in_three_widths
  v_mov_b32 v3, -1
  ds_write_b32 v1, v3
  ds_write_b16 v2, v3
  ds_write_b8 v1, v3
done

// Only the bytes that two writes share count, wherever they lie in each.
kernel different_widths
  v_mov_b32 v3, 0x1234
  v_mov_b32 v4, 0x12
  v_and_b32 v2, 255, v1
  ds_write_b32 v2, v3
  ds_write_b8 v2, v3
  ds_write_b8 v2, v4 offset:1
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b8 in wave {{.*}} which ds_write_b32
  ds_write_b8 v2, v4 offset:2
done
