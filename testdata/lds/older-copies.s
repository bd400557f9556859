// Before gfx942 a copy is a load with the modifier lds.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx700 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx900 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1030 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

kernel own_copy
  s_load_dwordx4 s[8:11], s[4:5], 0
  v_readfirstlane_b32 s12, v1
  s_mov_b32 m0, s12
  wait_lds
  buffer_load_dword v1, s[8:11], 0 offen lds
  s_mov_b32 m0, -1
  ds_read_b32 v3, v1 offset:1024
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 in wave 0 reads bytes 0 to 3 of LDS, {{.*}} put 's_waitcnt vmcnt(0)'
  ds_read_b32 v4, v1
done
