// Each generation has the same races, in a source and in its code object.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx600 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx700 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx803 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx900 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx908 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx90a -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx950 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1010 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1030 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1100 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1151 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1201 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx1250 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -w -mcpu=gfx700 -I %S/Inputs %s -o %t.co && gfxas check %t.co 2>&1 | FileCheck %s --check-prefix=BINARY
// RUN: gfxas -w -mcpu=gfx942 -I %S/Inputs %s -o %t.co && gfxas check %t.co 2>&1 | FileCheck %s --check-prefix=BINARY
// RUN: gfxas -w -mcpu=gfx1250 -I %S/Inputs %s -o %t.co && gfxas check %t.co 2>&1 | FileCheck %s --check-prefix=BINARY

.include "kernel.inc"

kernel handed_over
  ds_write_b32 v1, v0
  sync
  ds_read_b32 v3, v2
done

// BINARY-DAG: warning: {{.*}} needs 2816 bytes of LDS, {{.*}}(kernel 'too_far' at {{.*}} [lds-bounds]
kernel too_far, lds=2048
  // CHECK: :[[@LINE+1]]:3: warning: ds_{{write|store}}_b32 needs 2816 bytes of LDS
  ds_write_b32 v1, v0 offset:1792
done

// BINARY-DAG: warning: {{.*}} bytes 0 to 3 of LDS, {{.*}}(kernel 'no_barrier' at {{.*}} [lds-race]
kernel no_barrier
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_{{read|load}}_b32 in wave {{[12]}} reads bytes 0 to 3 of LDS, which ds_{{write|store}}_b32 in wave 0 writes
  ds_read_b32 v3, v2
done
