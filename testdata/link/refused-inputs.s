// REFERENCE: none, since ld.lld takes shared objects and thread-local sections
// RUN: gfxas -mcpu=gfx900 %s -o %t.hsaco
// RUN: not gfxas -mcpu=gfx900 %s %t.hsaco -o %t 2>&1 | FileCheck %s --check-prefix=LINKED
// LINKED: error: {{.*}}.hsaco: this is already linked; give the objects or sources that it was made from

// RUN: not gfxas -mcpu=gfx900 -defsym=BAD=1 %s -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
.ifdef BAD
// CHECK: error: {{.*}}: section '.tdata' is thread-local, and AMDGPU has no thread-local storage
.section .tdata, "awT"
// CHECK: error: {{.*}}: section '.dynsym' is made by the linker
.section .dynsym, "a"
.endif

// RUN: not gfxas -mcpu=gfx900 -defsym=FRAMES=1 %s -o %t 2>&1 | FileCheck %s --check-prefix=FRAMES
.ifdef FRAMES
// FRAMES: error: {{.*}}: .eh_frame is damaged at offset 0x8
.section .eh_frame, "a"
.long 4, 0
.long 100, 12
.endif
