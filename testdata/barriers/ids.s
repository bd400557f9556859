// Which barriers a processor has, and which of them a kernel may use.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1201 -I %S/Inputs %s 2>&1 | FileCheck %s --check-prefixes=CHECK,GFX1201 --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1250 -I %S/Inputs %s 2>&1 | FileCheck %s --check-prefixes=CHECK,GFX1250 --implicit-check-not=warning:

.include "kernel.inc"

kernel ids
  // GFX1201: :[[@LINE+1]]:3: warning: s_barrier_signal 3 names a barrier that gfx1201 lacks; the work-group's is -1 [barrier]
  s_barrier_signal 3
  // GFX1201: :[[@LINE+2]]:3: warning: s_barrier_signal 17 names a barrier that gfx1201 lacks
  // GFX1250: :[[@LINE+1]]:3: warning: s_barrier_signal 17 names a barrier that gfx1250 lacks; the work-group's is -1, and the named ones are 1 to 16 [barrier]
  s_barrier_signal 17
  s_mov_b32 m0, 2
  // GFX1201: :[[@LINE+1]]:3: warning: s_barrier_signal 2 names a barrier that gfx1201 lacks
  s_barrier_signal m0
  // GFX1201: :[[@LINE+1]]:3: warning: s_barrier_wait 0 names a barrier that gfx1201 lacks
  s_barrier_wait 0
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_wait -5 names a barrier that
  s_barrier_wait -5
  // CHECK: :[[@LINE+1]]:3: warning: s_barrier_signal -2 names a barrier of the trap handler, which is not for kernels; the work-group's is -1 [barrier]
  s_barrier_signal -2
  // GFX1201: :[[@LINE+2]]:3: warning: s_barrier_wait -4 names a barrier that gfx1201 lacks
  // GFX1250: :[[@LINE+1]]:3: warning: s_barrier_wait -4 names a barrier of the trap handler, which is not for kernels; the cluster's is -3
  s_barrier_wait -4
  // GFX1201: :[[@LINE+2]]:3: warning: s_barrier_join -1 is for named barriers, which gfx1201 lacks
  // GFX1250: :[[@LINE+1]]:3: warning: s_barrier_join -1 is only for the named barriers, 1 to 16
  s_barrier_join -1
  // GFX1201: :[[@LINE+1]]:3: warning: s_barrier_leave is for named barriers, which gfx1201 lacks
  s_barrier_leave
done

// Code that no kernel reaches may be a trap handler.
.type handler, @function
handler:
  s_barrier_signal -2
  s_barrier_wait -2
  s_endpgm
