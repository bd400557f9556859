// REFERENCE: none, since LLVM has no such report
// RUN: mkdir -p %t && cd %t
// RUN: gfxas -mcpu=gfx900 %S/Inputs/noted.s -o gfx900.hsaco
// RUN: gfxas -mcpu=gfx803 %S/Inputs/noted.s -o gfx803.hsaco
// RUN: gfxas -mcpu=gfx900 --raw-text %s -o both
// RUN: gfxas inspect both | FileCheck %s
// CHECK: both({{.*}}gfx900): code object with 1 kernel
// CHECK: kernel n
// CHECK: both({{.*}}gfx803): code object with 1 kernel
// CHECK: kernel n

// RUN: gfxas inspect --json -mcpu=gfx803 both | FileCheck %s --check-prefix=JSON --implicit-check-not=gfx900
// JSON: "file": "both",
// JSON-NEXT: "code_objects": [
// JSON: "processor": "gfx803",
// JSON: "name": "n",

.macro entry architecture, gpu
  .quad \gpu\()_start - bundle, \gpu\()_end - \gpu\()_start, 2f - 1f
1:
  .ascii "hipv4-\architecture-amd-amdhsa--\gpu"
2:
.endm

bundle:
  .ascii "__CLANG_OFFLOAD_BUNDLE__"
  .quad 2
  entry amdgcn, gfx900
  entry amdgpu8.03, gfx803
.irp gpu, gfx900, gfx803
\gpu\()_start:
  .incbin "\gpu\().hsaco"
\gpu\()_end:
.endr
