// Offsets, sizes and kinds are those that clang 22 gives.
// RUN: gfxas -mcpu=gfx942 -E %s | FileCheck %s

.gfxas_language opencl

// CHECK: .set vectors.b, 16
// CHECK: .set vectors.c, 32
// CHECK: .set vectors.d, 128
.gfxas_kernel vectors(char a, int3 b, unsigned short int c, double16 d)
  s_endpgm
.end_gfxas_kernel

// CHECK: .set records.s.weight, 16
// CHECK: .set records.s.cells, 24
// CHECK: .set records.s.bits, 48
// CHECK: .set records.s.real, 48
// CHECK: .set records.s.pairs.second, 58
// CHECK: .set records.again.second, 66
// CHECK: .set records.tight.x, 69
// CHECK: .set records.wide, 96
ROWS = 2
.gfxas_kernel records(
    char first,  ; Outside braces this is still a comment.
    struct {
      char tag; double weight;  // So is this, anywhere.
      int cells[ROWS][ROWS + 1];
      union { long bits; float real; };
      struct Pair { char first; short second; } pairs[2];
    } s,
    struct Pair again,
    struct __attribute__((packed)) { char c; int x; } tight,
    struct { char c; } __attribute__((aligned(32))) wide
  )
  s_endpgm
.end_gfxas_kernel

// CHECK: .set pipe.dim3, 0
// CHECK: .set pipe.grid.z, 12
// CHECK: .set pipe.s.half, 20
.gfxas_kernel pipe(int dim3, dim3 grid, struct { int whole, half; } s)
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel kinds(const float* __restrict__ hip, constant int* c, local float4* l, write_only image2d_t i, __hip_texture* t,
                    sampler_t, queue_t q, pipe int p, struct { global int* p; } wrapped, struct { float* p; } held)
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel none(void)
  s_endpgm
.end_gfxas_kernel

// CHECK-LABEL: .name: vectors
// CHECK: .kernarg_segment_size: 256
// CHECK-NEXT: .kernarg_segment_align: 128
// CHECK: .type_name: ushort

// CHECK-LABEL: .name: hip
// CHECK: .value_kind: global_buffer
// CHECK-NEXT: .address_space: global
// CHECK-NEXT: .is_const: true
// CHECK-NEXT: .is_restrict: true
// CHECK: .address_space: constant
// CHECK-NEXT: .is_const: true
// CHECK: .size: 4
// CHECK-NEXT: .value_kind: dynamic_shared_pointer
// CHECK-NEXT: .address_space: local
// CHECK-NEXT: .pointee_align: 16
// CHECK: .value_kind: image
// CHECK-NEXT: .access: write_only
// CHECK: .value_kind: global_buffer
// CHECK-NEXT: .address_space: global
// CHECK-NEXT: - .type_name: sampler_t
// CHECK: .value_kind: sampler
// CHECK: .value_kind: queue
// CHECK: .value_kind: pipe
// CHECK-NEXT: .access: read_only
// CHECK-NEXT: .is_pipe: true
// CHECK-LABEL: .name: wrapped
// CHECK: .value_kind: global_buffer
// CHECK-LABEL: .name: held
// CHECK: .value_kind: by_value

// CHECK-LABEL: .name: none
// CHECK: .kernarg_segment_size: 0
// CHECK-NEXT: .kernarg_segment_align: 4
// CHECK: .args: []
