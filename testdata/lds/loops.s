// Addresses are followed through loops, as buffers take turns.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1100 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

// Writes the buffer at s8, and reads that at s9.
.macro addresses
  v_add3_u32 v3, v1, s8, 0
  v_add3_u32 v4, v2, s9, 0
.endm

.macro rotate register, buffers
  s_add_u32 \register, \register, 1024
  s_cmp_eq_u32 \register, 1024 * \buffers
  s_cselect_b32 \register, 0, \register
.endm

kernel one_buffer
1:
  // CHECK: :[[@LINE+1]]:3: warning: ds_{{.*}} writes {{.*}} with no barrier between
  ds_write_b32 v1, v0
  sync
  ds_read_b32 v5, v2
  wait_lds
  repeat 1b
done

kernel two_by_xor
1:
  ds_write_b32 v1, v0
  sync
  ds_read_b32 v5, v2
  v_xor_b32 v1, 1024, v1
  v_xor_b32 v2, 1024, v2
  repeat 1b
done

kernel two_by_low_bit
  s_mov_b32 s10, 0
1:
  s_and_b32 s8, s10, 1
  s_lshl_b32 s8, s8, 10
  s_mov_b32 s9, s8
  addresses
  ds_write_b32 v3, v0
  sync
  ds_read_b32 v5, v4
  s_add_u32 s10, s10, 1
  s_cmp_lt_u32 s10, s6
  s_cbranch_scc1 1b
done

// The writer is so many buffers ahead of the reader.
.macro ring name, writers, readers, ahead
kernel \name
  s_mov_b32 s8, 1024 * \ahead
  s_mov_b32 s9, 0
1:
  sync
  rotate s8, \writers
  rotate s9, \readers
  addresses
  ds_write_b32 v3, v0
.endm

.irp buffers, 2, 3, 4
ring ring_of_\buffers, \buffers, \buffers, (\buffers-1)
  ds_read_b32 v5, v4
  repeat 1b
done
.endr

// The reader has fewer buffers than the writer, and they meet in the second trip.
ring out_of_step, 4, 2, 2
  // CHECK: :[[@LINE+1]]:3: warning: ds_{{.*}} with no barrier between
  ds_read_b32 v5, v4
  repeat 1b
done

// Writes the first buffer after an even count, and the second after an odd one.
.macro counted name, count
kernel \name
  s_mov_b32 s6, \count
1:
  v_xor_b32 v1, 1024, v1
  repeat 1b
  ds_write_b32 v1, v0
.endm

counted even, 6
  ds_read_b32 v5, v2 offset:1024
done

counted odd, 7
  // CHECK: :[[@LINE+1]]:3: warning: ds_{{.*}} reads bytes 1024 to
  ds_read_b32 v5, v2 offset:1024
done

counted even_and_long, 100000
  ds_read_b32 v5, v2 offset:1024
done

// The loop stops just short of the bytes that are read.
.macro filling name, count
kernel \name
  s_mov_b32 s6, \count
1:
  ds_write_b32 v1, v0
  s_movk_i32 s8, 1024
  v_add3_u32 v1, v1, s8, 0
  repeat 1b
.endm

filling three_rows, 3
  ds_read_b32 v5, v2 offset:3072
done

filling four_rows, 4
  // CHECK: :[[@LINE+1]]:3: warning: ds_{{.*}} reads bytes 3072 to
  ds_read_b32 v5, v2 offset:3072
done

// A search through a table is no poll, since its offset moves.
kernel search, 128
  ds_write_b32 v1, v0
  s_mov_b32 s8, 0
1:
  s_load_dword s9, s[4:5], s8
  s_add_u32 s8, s8, 4
  s_waitcnt lgkmcnt(0)
  s_cmp_eq_u32 s9, 0
  s_cbranch_scc1 1b
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} with no barrier between
  ds_read_b32 v3, v2
done
