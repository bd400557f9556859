// A function works on the addresses of each call, and its barrier counts for the caller.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel barrier_in_function
  ds_write_b32 v1, v0
  s_call_b64 s[10:11], meet
  ds_read_b32 v3, v2
  s_call_b64 s[10:11], meet
  ds_write_b32 v1, v0
  s_endpgm
meet:
  sync
  s_setpc_b64 s[10:11]
done

kernel two_buffers
  s_call_b64 s[10:11], put
  sync
  v_add_u32 v1, 1024, v1
  s_call_b64 s[10:11], put
  ds_read_b32 v3, v2
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 1 reads bytes 1024 to 1027 of LDS
  ds_read_b32 v4, v2 offset:1024
  s_endpgm
put:
  ds_write_b32 v1, v0
  s_setpc_b64 s[10:11]
done

// No address depends on the second call, but one does on the first.
kernel result_of_one_call
  ds_write_b32 v1, v0 offset:1024
  s_call_b64 s[10:11], advance
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 1 reads bytes 1024 to 1027 of LDS
  ds_read_b32 v3, v2
  s_call_b64 s[10:11], advance
  sync
  s_endpgm
advance:
  v_add_u32 v2, 1024, v2
  s_setpc_b64 s[10:11]
done

// The lacking barrier is taken to stand at the loop's head. Wave 0 passes it again, with nothing open, and is then ahead of the others.
kernel ahead_in_function
  ds_write_b32 v1, v0
  s_call_b64 s[10:11], fetch
  sync
  s_cmp_lg_u32 s7, 0
  s_cbranch_scc0 first_wave
  s_branch other_waves
first_wave:
  s_call_b64 s[10:11], fetch
  ds_write_b32 v1, v0 offset:2048
  s_branch together
other_waves:
  s_nop 0
  s_branch together
together:
  s_cmp_lg_u32 s7, 0
  s_cbranch_scc0 ended
  ds_read_b32 v4, v2 offset:2048
ended:
  s_endpgm
fetch:
  s_mov_b32 s8, 1
again:
  wait_lds
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 1 reads bytes 0 to 3 of LDS
  ds_read_b32 v3, v2
  repeat again, s8
  s_setpc_b64 s[10:11]
done

// Code that is not seen may hold a barrier.
kernel unseen
  ds_write_b32 v1, v0
  s_swappc_b64 s[30:31], s[4:5]
  ds_read_b32 v3, v2
done
