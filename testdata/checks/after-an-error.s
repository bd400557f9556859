// After a line fails, the checks still run. They report what holds whatever that line meant, and nothing that follows from its loss.
// RUN: rm -f %t.co
// RUN: gfxas -mcpu=gfx900 -defsym=LINE=0 -defsym=FAULTS=0 %s -o %t.good.co 2>&1 | count 0

// A sound source with one failed line gets no finding.
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=1 -defsym=FAULTS=0 %s -o %t.co 2>&1 | FileCheck %s --check-prefix=ALONE --implicit-check-not='{{[a-z]]$}}'
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=2 -defsym=FAULTS=0 %s -o %t.co 2>&1 | FileCheck %s --check-prefix=ALONE --implicit-check-not='{{[a-z]]$}}'
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=3 -defsym=FAULTS=0 %s -o %t.co 2>&1 | FileCheck %s --check-prefix=ALONE --implicit-check-not='{{[a-z]]$}}'
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=4 -defsym=FAULTS=0 %s -o %t.co 2>&1 | FileCheck %s --check-prefix=ALONE --implicit-check-not='{{[a-z]]$}}'
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=5 -defsym=FAULTS=0 %s -o %t.co 2>&1 | FileCheck %s --check-prefix=ALONE --implicit-check-not='{{[a-z]]$}}'
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=6 -defsym=FAULTS=0 %s -o %t.co 2>&1 | FileCheck %s --check-prefix=ALONE --implicit-check-not='{{[a-z]]$}}'
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=7 -defsym=FAULTS=0 %s -o %t.co 2>&1 | FileCheck %s --check-prefix=ALONE --implicit-check-not='{{[a-z]]$}}'
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=8 -defsym=FAULTS=0 %s -o %t.co 2>&1 | FileCheck %s --check-prefix=ALONE --implicit-check-not='{{[a-z]]$}}'
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=9 -defsym=FAULTS=0 %s -o %t.co 2>&1 | FileCheck %s --check-prefix=ALONE --implicit-check-not='{{[a-z]]$}}'
// ALONE: error:

// The metadata of the same kernel, and the code of another, are still checked.
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=1 -defsym=FAULTS=1 %s -o %t.co 2>&1 | FileCheck %s --check-prefixes=ARGS,CODE --implicit-check-not='{{[a-z]]$}}'
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=3 -defsym=FAULTS=1 -c %s -o %t.co 2>&1 | FileCheck %s --check-prefixes=ARGS,CODE --implicit-check-not='{{[a-z]]$}}'
// RUN: not gfxas check -mcpu=gfx900 -defsym=LINE=6 -defsym=FAULTS=1 %s 2>&1 | FileCheck %s --check-prefixes=ARGS,CODE --implicit-check-not='{{[a-z]]$}}'
// RUN: not gfxas -mcpu=gfx900 -defsym=LINE=5 -defsym=FAULTS=1 %s -o %t.co 2>&1 | FileCheck %s --check-prefix=ARGS --implicit-check-not='{{[a-z]]$}}'
// RUN: not test -e %t.co
// ARGS: error: {{.*}}kernel 'first'{{.*}} [args-bounds]
// CODE: error: kernel 'second' uses v40, {{.*}} [register-count]

// Writes the line, or the same with a stray ")" if it is the chosen one.
.macro line number, text:vararg
  .if \number == LINE
    \text )
  .else
    \text
  .endif
.endm

lds = 0
line 5, .set lds, 64

.text
line 4, .globl first
.type first,@function
.p2align 8
first:
  line 1, s_mov_b64 s[8:9], s[0:1]
  s_call_b64 s[30:31], helper
  s_load_dword s2, s[8:9], 0
  s_load_dword s3, s[10:11], 0
  s_branch .Lend
  v_mov_b32 v99, 0
.if LINE != 6
.Lend:
.endif
  s_endpgm

helper:
  line 2, s_mov_b64 s[10:11], s[0:1]
  s_setpc_b64 s[30:31]

.globl second
.type second,@function
line 7, .p2align 8
second:
  v_mov_b32 v[40 * FAULTS], 0
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel first
  line 3, .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size lds
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 32
.end_amdhsa_kernel

line 8, .amdhsa_kernel second
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 1
.end_amdhsa_kernel

.macro metadata alignment
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: second, .symbol: second.kd, .kernarg_segment_size: 0, .kernarg_segment_align: \alignment, .group_segment_fixed_size: 0,
     .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 8, .vgpr_count: 1, .max_flat_workgroup_size: 64}
.end_amdgpu_metadata
.endm
.if LINE == 9
  metadata eight
.else
  metadata 8
.endif

.if FAULTS
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: first, .symbol: first.kd, .kernarg_segment_size: 4, .kernarg_segment_align: 8, .group_segment_fixed_size: 64,
     .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 32, .vgpr_count: 1, .max_flat_workgroup_size: 64,
     .args: [{.offset: 0, .size: 8, .value_kind: by_value}]}
.end_amdgpu_metadata
.else
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: first, .symbol: first.kd, .kernarg_segment_size: 8, .kernarg_segment_align: 8, .group_segment_fixed_size: 64,
     .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 32, .vgpr_count: 1, .max_flat_workgroup_size: 64,
     .args: [{.offset: 0, .size: 8, .value_kind: by_value}]}
.end_amdgpu_metadata
.endif
