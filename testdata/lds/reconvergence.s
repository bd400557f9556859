// All lanes are on again after an if and an else, or a loop, whose test is not known. Without the last step, nobody knows which are.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx900 -I %S/Inputs %s -defsym=RESTORES=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s -defsym=RESTORES=1 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s -defsym=RESTORES=0 2>&1 | count 0

.include "kernel.inc"

.macro restore waiting
  .if RESTORES
    s_or_b64 exec, exec, \waiting
  .endif
.endm

// Takes the lanes of the first part from vcc.
.macro if_else waiting
  s_and_saveexec_b64 s[8:9], vcc
  s_xor_b64 s[8:9], exec, s[8:9]
  s_cbranch_execz 1f
  v_mov_b32 v4, 1
1:
  s_andn2_saveexec_b64 \waiting, s[8:9]
  s_cbranch_execz 2f
  v_mov_b32 v4, 2
2:
  restore \waiting
.endm

kernel if_else_on_data
  global_load_dword v4, v1, s[4:5]
  s_waitcnt vmcnt(0)
  v_cmp_nlt_f32 vcc, 0, v4
  if_else s[10:11]
  ds_write_b32 v1, v4
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2
done

kernel if_else_in_one_mask
  v_cmp_gt_u32 vcc, s6, v0
  if_else s[8:9]
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2
done

// for (i = id; i < n; i += 256)
kernel lanes_leave_one_by_one
  s_mov_b64 s[8:9], 0
  v_mov_b32 v4, v0
1:
  v_add_u32 v4, 256, v4
  v_cmp_le_u32 vcc, s6, v4
  s_or_b64 s[8:9], vcc, s[8:9]
  s_andn2_b64 exec, exec, s[8:9]
  s_cbranch_execnz 1b
  restore s[8:9]
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2
done
