// REFERENCE: none, since ld.lld takes shared objects and thread-local sections
// RUN: gfxas -mcpu=gfx900 %s -o %t.hsaco
// RUN: not gfxas -mcpu=gfx900 %s %t.hsaco -o %t 2>&1 | FileCheck %s --check-prefix=LINKED --implicit-check-not=error:
// LINKED: error: {{.*}}.hsaco: this is already linked; give the objects or sources that it was made from

// The checks, and the writer of the key-value stream, say nothing more about a file that the linker refuses.
// RUN: gfxas -mcpu=gfx900 -c %s -o %t.pal.o
// RUN: cp %t.pal.o %t.future.o
// RUN: printf '\101' | dd of=%t.pal.o bs=1 seek=7 conv=notrunc
// RUN: printf '\11' | dd of=%t.future.o bs=1 seek=8 conv=notrunc
// RUN: not gfxas %t.pal.o %t.future.o -o %t 2>&1 | FileCheck %s --check-prefix=FOREIGN --implicit-check-not=error:
// RUN: not gfxas --emit-runtime-metadata %t.pal.o %t.future.o -o %t 2>&1 | FileCheck %s --check-prefix=FOREIGN --implicit-check-not=error:
// FOREIGN: error: {{.*}}pal.o: PAL and Mesa objects are not supported
// FOREIGN: error: {{.*}}future.o: ABI version 9 is no known code object version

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
