// A scaled matrix instruction starts with the words of a whole ld_scale. It stays one instruction after that one has stood alone.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx1250 %s 2>&1 | FileCheck %s --implicit-check-not=warning:

.type f,@function
f:
  v_wmma_ld_scale_paired_b32 v40, v41
  v_nop
  global_load_b32 v8, v50, s[0:1]
  // CHECK: :[[@LINE+1]]:3: warning: v_wmma_scale_f32_16x16x128_f8f6f4 reads v8
  v_wmma_scale_f32_16x16x128_f8f6f4 v[0:7], v[8:23], v[24:39], v[0:7], v40, v41
  s_endpgm
