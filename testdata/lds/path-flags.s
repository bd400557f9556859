// Compilers remember in a register which way a path has come, and branch on it after the ways have joined.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx90a -I %S/Inputs %s -defsym=AFTER_READ=0 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx90a -I %S/Inputs %s -defsym=AFTER_READ=-1 2>&1 | FileCheck %s --implicit-check-not=warning:

.include "kernel.inc"

// Reads if n is not 0, and may then clear the flag. Each kernel writes only while the flag is set.
.macro may_read name, move=s_mov_b64, flag=s[10:11]
kernel \name
  \move \flag, -1
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 1f
  ds_read_b32 v3, v2
  wait_lds
  \move \flag, AFTER_READ
1:
.endm

may_read lanes_without_the_flag
  s_andn2_b64 vcc, exec, s[10:11]
  s_cbranch_vccnz 2f
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v1, v0
2:
done

may_read lanes_with_the_flag
  s_and_b64 vcc, exec, s[10:11]
  s_cbranch_vccz 2f
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v1, v0
2:
done

may_read compared_pair
  s_cmp_eq_u64 s[10:11], 0
  s_cbranch_scc1 2f
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v1, v0
2:
done

may_read compared_word, s_mov_b32, s10
  s_cmp_eq_u32 s10, 0
  s_cbranch_scc1 2f
  // CHECK: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v1, v0
2:
done
