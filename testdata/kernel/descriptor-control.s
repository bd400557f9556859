// REFERENCE: none, since LLVM takes only settings inside a block
// RUN: split-file %s %t
// RUN: gfxas -mcpu=gfx942 -c --no-checks %t/generated.s -o %t/generated.o | FileCheck %s --check-prefix=PRINT
// RUN: gfxas -mcpu=gfx942 -c --no-checks %t/plain.s -o %t/plain.o
// RUN: elfdump --words=.rodata %t/plain.o > %t/plain.txt
// RUN: elfdump --words=.rodata %t/generated.o | diff - %t/plain.txt
// RUN: gfxas -mcpu=gfx942 -E %t/generated.s -o %t/expanded.s
// RUN: FileCheck %s --match-full-lines --input-file %t/expanded.s
// RUN: gfxas -mcpu=gfx803 -mcode-object-version=2 -E %t/header.s | FileCheck %s --match-full-lines --check-prefix=HEADER
// RUN: not gfxas -mcpu=gfx942 -c %t/errors.s -o %t/errors.o 2>&1 | FileCheck %s --check-prefix=BAD --implicit-check-not=error:

// PRINT: inside

// CHECK:      .set .Lgfxas.setting.0, n
// CHECK-NEXT: n = n + 8
// CHECK-NEXT: .set .Lgfxas.setting.1, n + late
// CHECK-NEXT: .set n, 4
// CHECK-NEXT: .amdhsa_kernel k
// CHECK-NEXT: .amdhsa_next_free_vgpr .Lgfxas.setting.0
// CHECK-NEXT: .amdhsa_system_sgpr_workgroup_id_y 1
// CHECK-NEXT: .amdhsa_system_sgpr_workgroup_id_z 1
// CHECK-NEXT: .amdhsa_next_free_sgpr .Lgfxas.setting.1
// CHECK-NEXT: .amdhsa_accum_offset n
// CHECK-NEXT: .amdhsa_kernarg_size 16
// CHECK-NEXT: .amdhsa_ieee_mode 0
// CHECK-NEXT: .end_amdhsa_kernel

// HEADER:      .set n, 3
// HEADER-NEXT: .amd_kernel_code_t
// HEADER-NEXT: user_sgpr_count = n
// HEADER-NEXT: .end_amd_kernel_code_t

// BAD: errors.s:2:3: error: expected a directive of .amdhsa_kernel, found 's_nop'
// BAD: errors.s:3:3: error: expected a directive of .amdhsa_kernel, found '.long'
// BAD: errors.s:4:3: error: on purpose
// BAD: errors.s:5:3: error: expected a directive of .amdhsa_kernel, found '.end_amd_kernel_code_t'
// BAD: errors.s:7:1: error: this block has no .end_amdhsa_kernel
// BAD: errors.s:8:1: error: this condition has no .endif

//--- generated.s
.macro registers count
  .amdhsa_next_free_vgpr \count
.endm
// A macro does not hide a field.
.macro .amdhsa_accum_offset value
  .error "hidden"
.endm
n = 8
.rodata
.amdhsa_kernel k
  .if .amdgcn.gfx_generation_number >= 10
    .amdhsa_wavefront_size32 1
  .else
    registers n
  .endif
  .irp axis, y, z
    .amdhsa_system_sgpr_workgroup_id_\axis 1
  .endr
  n = n + 8
  .amdhsa_next_free_sgpr n + late
  .set n, 4
  .amdhsa_accum_offset n
  .print "inside"
  .include "end.inc"
late = 24

//--- end.inc
.amdhsa_kernarg_size 16 .amdhsa_ieee_mode 0 .end_amdhsa_kernel

//--- plain.s
.rodata
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_system_sgpr_workgroup_id_y 1
  .amdhsa_system_sgpr_workgroup_id_z 1
  .amdhsa_next_free_sgpr 40
  .amdhsa_accum_offset 4
  .amdhsa_kernarg_size 16
  .amdhsa_ieee_mode 0
.end_amdhsa_kernel

//--- header.s
.amd_kernel_code_t
  .set n, 3
  .if n > 2
    user_sgpr_count = n
  .else
    user_sgpr_count = 2
  .endif
.end_amd_kernel_code_t

//--- errors.s
.amdhsa_kernel stray
  s_nop 0
  .long 1
  .error "on purpose"
  .end_amd_kernel_code_t
.end_amdhsa_kernel
.amdhsa_kernel skipped
.if 0
.end_amdhsa_kernel
