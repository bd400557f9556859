// What counts is the wave size at the kernel's first instruction, not the one at its descriptor.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx1100 -Wno-metadata-missing -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=warning:

.p2align 8
narrow:
  s_endpgm
.gfxas_wavefront_size 64
.p2align 8
wide:
  s_endpgm

.rodata
.p2align 6
// CHECK: :[[@LINE+1]]:1: warning: kernel 'narrow' runs as wave64, but its code was assembled for wave32; {{.*}} [wave-size]
.amdhsa_kernel narrow
  .amdhsa_next_free_vgpr 0
  .amdhsa_next_free_sgpr 0
.end_amdhsa_kernel
.amdhsa_kernel wide
  .amdhsa_next_free_vgpr 0
  .amdhsa_next_free_sgpr 0
.end_amdhsa_kernel
