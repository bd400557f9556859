// An access must finish before the signal, and the other must start after the wait.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1200 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1250 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel work_between
  ds_store_b32 v1, v0
  s_wait_dscnt 0
  s_barrier_signal -1
  ds_store_b32 v1, v0 offset:1024
  s_barrier_wait -1
  ds_load_b32 v3, v2
done

kernel finished_after_signal
  ds_store_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: after this s_barrier_signal, {{.*}}s_wait_dscnt 0
  s_barrier_signal -1
  s_wait_dscnt 0
  s_barrier_wait -1
  ds_load_b32 v3, v2
done

kernel read_before_wait
  ds_store_b32 v1, v0
  s_wait_dscnt 0
  s_barrier_signal -1
  // CHECK: :[[@LINE+1]]:3: warning: ds_load_b32 {{.*}} move it after the s_barrier_wait
  ds_load_b32 v3, v2
  s_barrier_wait -1
done

kernel write_after_signal
  s_barrier_signal -1
  ds_store_b32 v1, v0
  s_wait_dscnt 0
  s_barrier_wait -1
  // CHECK: :[[@LINE+1]]:3: warning: ds_load_b32 {{.*}} put 's_barrier_signal -1' and 's_barrier_wait -1' between them
  ds_load_b32 v3, v2
done

kernel signal_isfirst
  ds_store_b32 v1, v0
  s_wait_dscnt 0
  s_cmp_eq_u32 0, 0
  s_barrier_signal_isfirst -1
  s_barrier_wait -1
  ds_load_b32 v3, v2
done
