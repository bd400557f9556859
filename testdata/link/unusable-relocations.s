// RUN: not gfxas -mcpu=gfx900 %s -o %t 2>&1 | FileCheck %s --implicit-check-not=error:

.globl replaceable
.weak optional
.amdgpu_lds tile, 64, 4

// CHECK: :[[@LINE+1]]:{{.*}} error: R_AMDGPU_REL32_LO cannot refer to symbol 'replaceable': {{.*}} add '.protected replaceable'
  s_add_u32 s0, s0, replaceable@rel32@lo+4
// CHECK: :[[@LINE+1]]:{{.*}} error: R_AMDGPU_ABS32_LO cannot refer to {{.*}} use s_getpc_b64 with @rel32@lo
  s_mov_b32 s0, own@abs32@lo
// CHECK: :[[@LINE+1]]:{{.*}} error: R_AMDGPU_REL32_LO cannot refer to symbol 'optional': it is weak and undefined
  s_add_u32 s0, s0, optional@rel32@lo+4
// CHECK: :[[@LINE+1]]:{{.*}} error: R_AMDGPU_ABS32_LO cannot refer to symbol 'tile': nothing gives an .amdgpu_lds symbol its offset
  v_mov_b32 v0, tile@abs32@lo

.rodata
// CHECK: :[[@LINE+1]]:{{.*}} error: R_AMDGPU_ABS64 cannot refer to a place in section '.data': {{.*}} move the pointer to .data or .data.rel.ro
  .quad own

.data
replaceable:
own:
// CHECK: :[[@LINE+1]]:{{.*}} error: R_AMDGPU_ABS32 cannot refer to {{.*}} write it with .quad
  .long own
