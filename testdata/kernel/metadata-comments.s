// RUN: gfxas -mcpu=gfx942 -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=WARN --implicit-check-not=warning:
// RUN: elfdump --notes %t.o | FileCheck %s --strict-whitespace
// RUN: not gfxas -mcpu=gfx942 -c -defsym=BAD=1 %s -o %t.o 2>&1 | FileCheck %s --check-prefix=BAD

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels: []
// CHECK-DAG: kept: "a # b /* ; */ {{.*}}c; d{{.*}} [,,]"
kept: |- ; a comment
  a # b /* ; */ "c; d" [,,]
// CHECK-DAG: folded: "a # b c"
folded: !str >-
  a # b
  c
// WARN: :[[@LINE+4]]:7: warning: this starts a comment even in a block scalar, so the rest of the line is lost
// WARN: :[[@LINE+4]]:5: warning: this starts a comment even in a block scalar
list:
  - >-
    a ; b
    # c
  - key: |-
      d # e
    other: f # g
// CHECK-DAG: list[0]: "a "
// CHECK-DAG: list[1].key: "d # e"
// CHECK-DAG: list[1].other: "f"
// CHECK-DAG: quoted: "a # b c ; d"
quoted: "a # b
  c ; d"
// CHECK-DAG: plain: "a - [b,,c] | d"
plain: a - [b,,c] |
  d # e
.end_amdgpu_metadata

.ifdef BAD
.amdgpu_metadata
a: |
  b
; The text of this line is dropped, and later positions still hold.
// BAD: :[[@LINE+1]]:4: error: unknown YAML tag
c: !what d
.end_amdgpu_metadata
.endif
