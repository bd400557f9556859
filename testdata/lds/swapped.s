// An address is followed through v_swap_b32, with which kernels change between two buffers.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel own_word
  ds_write_b32 v1, v0
  v_swap_b32 v1, v2
  ds_read_b32 v3, v2
done

kernel first_operand
  ds_write_b32 v1, v0
  v_swap_b32 v1, v2
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v1
done

kernel second_operand
  ds_write_b32 v1, v0
  v_swap_b32 v2, v1
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v1
done
