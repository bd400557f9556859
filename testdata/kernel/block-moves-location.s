// RUN: not gfxas -mcpu=gfx900 -c -w %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:
.rodata
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 1
// CHECK: :[[@LINE+1]]:3: error: the current location cannot move inside a block
  . = . + 8
// CHECK: :[[@LINE+1]]:3: error: the current location cannot move inside a block
  .set ., . + 8
  here = .
  .amdhsa_next_free_sgpr 1
.end_amdhsa_kernel
