// `begin NAME` starts a kernel, and `describe NAME` gives it a descriptor with the kernarg pointer in s[0:1].
.macro begin name
  .text
  .globl \name
  .p2align 8
  .type \name,@function
\name:
.endm

.macro describe name, vgprs=8, sgprs=8, pointer=1, extra=
  .rodata
  .p2align 6
  .amdhsa_kernel \name
    .amdhsa_user_sgpr_kernarg_segment_ptr \pointer
    .amdhsa_next_free_vgpr \vgprs
    .amdhsa_next_free_sgpr \sgprs
    \extra
  .end_amdhsa_kernel
  .text
.endm
