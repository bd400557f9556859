// A link finds what a check of its output would.
// RUN: gfxas -mcpu=gfx942 %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefixes=CHECK,SOURCE --implicit-check-not=warning:
// RUN: gfxas check %t.hsaco 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas -mcpu=gfx942 -defsym=TYPED=1 %s -o %t.hsaco 2>&1 | count 0

// With e_type set to ET_EXEC, and with no program headers.
// RUN: cp %t.hsaco %t.exec && printf '\002' | dd of=%t.exec bs=1 seek=16 conv=notrunc
// RUN: gfxas check %t.exec 2>&1 | FileCheck %s --check-prefix=EXEC
// EXEC: warning: the file is an executable, and the loader takes only a shared object; link it with -shared [loadable]
// RUN: cp %t.hsaco %t.flat && printf '\000' | dd of=%t.flat bs=1 seek=56 conv=notrunc
// RUN: gfxas check %t.flat 2>&1 | FileCheck %s --check-prefix=FLAT
// FLAT: warning: the file has no program header of type LOAD, so the loader maps nothing

.data
.globl table
.ifdef TYPED
.type table,@object
.endif
// SOURCE: :[[@LINE+2]]:1:
// CHECK: warning: 'table' is not typed as data, so the loader skips it, {{.*}}; write '.type table,@object' [loadable]
table: .long 1
.p2align 3
.quad table
