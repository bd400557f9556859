// REFERENCE: none, since these functions are newer than LLVM 22
// RUN: gfxas -mcpu=gfx1100 -c --no-checks -defsym=MASK=1008 %s -o %t.o
// RUN: elfdump --words=.data --words=.rodata %t.o | FileCheck %s -DMOST=3f
// RUN: gfxas -mcpu=gfx1201 -c --no-checks -defsym=MASK=4080 %s -o %t.o
// RUN: elfdump --words=.data --words=.rodata %t.o | FileCheck %s -DMOST=ff
// RUN: not gfxas -mcpu=gfx1030 -c -defsym=MASK=0 %s -o %t.o 2>&1 | FileCheck %s --check-prefix=OLD

k:
  .fill 65, 4, 0xbf800000
.Lend:

.data
// OLD: :[[@LINE+1]]:7: error: gfx1030 has no .amdhsa_inst_pref_size
.long instprefsize(0)        // CHECK:      0000: 00000000
.long instprefsize(128)      // CHECK-NEXT: 0004: 00000001
.long instprefsize(129)      // CHECK-NEXT: 0008: 00000002
.long instprefsize(1 << 20)  // CHECK-NEXT: 000c: 000000[[MOST]]
.long min(3, -2, 7)          // CHECK-NEXT: 0010: fffffffe
.long min(40, max(32, late)) // CHECK-NEXT: 0014: 00000028
late = 64

.rodata
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 1
  // CHECK: words .rodata
  // CHECK: 002c: 00000030
  .amdhsa_inst_pref_size ((instprefsize(.Lend-k)<<4)&MASK)>>4
.end_amdhsa_kernel
