// The rule of gfx11.5, which lacks trans-use.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1150 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1150 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=0 -Whazard-strict 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx1150 -Wno-missing-wait -I %S/Inputs %s -defsym=SHORT=1 -Whazard-strict --repair 2>&1 | count 0

.include "limit.inc"

case
  exp mrt0 v0, v1, v2, v3 done
  cure s_setprio 0
  cure s_nop 0
  cure s_nop 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} export-priority needs
  s_endpgm

case
  exp mrt0 v0, v1, v2, v3 done
  s_setprio 0
  distance 2, s_nop 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} export-priority needs 2
  s_endpgm

case
  exp mrt0 v0, v1, v2, v3 done
  s_setprio 0
  cure s_waitcnt_expcnt null, 0
  s_nop 0
  s_nop 0
  // CHECK: :[[@LINE+1]]:3: {{.*}} export-priority needs
  s_setprio 2

case
  v_rcp_f32 v1, v0
  v_mul_f32 v2, v1, v0
  s_endpgm
