// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas -mcpu=gfx942 -Wno-missing-wait -I %S/Inputs %s -o %t.co 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -Wno-missing-wait %t.co 2>&1 | FileCheck %s --check-prefix=BINARY --implicit-check-not=warning:
// BINARY: warning: kernel 'direct' uses s[4:5] as an address
// BINARY: warning: kernel 'wide' uses s[6:7] as an address
// BINARY: warning: kernel 'padding' uses s[4:5] as an address

.gfxas_kernel direct(float* p, uint n)
// CHECK: :[[@LINE+3]]:3: warning: kernel 'direct' uses s[4:5] as an address, but loads it from kernarg offset 4, across argument 'p' and argument 'n'; correct the offset [kernarg-load]
// CHECK: :[[@LINE-2]]:{{[0-9]+}}: note: argument 'p' has 8 bytes at offset 0
// CHECK: :[[@LINE-3]]:{{[0-9]+}}: note: argument 'n' has 4 bytes at offset 8
  s_load_dwordx2 s[4:5], s[0:1], 4
  global_store_dword v0, v0, s[4:5]
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel wide(float* p, float* q, float* r)
// CHECK: :[[@LINE+1]]:3: warning: kernel 'wide' uses s[6:7] as an address, but loads it from kernarg offset 12, across argument 'q' and argument 'r'
  s_load_dwordx4 s[4:7], s[0:1], 4
  s_cbranch_execz 1f
  s_mov_b32 s8, s6
  s_and_b32 s9, s7, 0xffff
  s_mov_b64 s[10:11], -1
  buffer_store_dword v0, off, s[8:11], 0
1:
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel padding(uint n, float* p)
// CHECK: :[[@LINE+1]]:3: warning: kernel 'padding' uses s[4:5] as an address, but loads it from kernarg offset 4, across bytes of no argument and argument 'p'
  s_load_dwordx2 s[4:5], s[0:1], 4
  v_mov_b32 v1, 0
  v_lshl_add_u64 v[2:3], v[0:1], 2, s[4:5]
  global_store_dword v[2:3], v0, off
  s_endpgm
.end_gfxas_kernel

// Only a signature shows that these are no halves of a pointer.
.gfxas_kernel numbers(uint n, uint m)
// CHECK: :[[@LINE+1]]:3: warning: kernel 'numbers' uses s[4:5] as an address, but loads it from kernarg offset 0, across argument 'n' and argument 'm'
  s_load_dwordx2 s[4:5], s[0:1], 0
  s_load_dword s6, s[4:5], 0
  s_endpgm
.end_gfxas_kernel

// The list of this kernel has a pointer in two numbers, so it says nothing about the other address either.
.include "kernel.inc"
begin packed
  s_load_dwordx4 s[4:7], s[0:1], 0
  s_load_dword s2, s[4:5], 0
  s_load_dword s3, s[6:7], 0
  s_endpgm
describe packed, extra=".amdhsa_accum_offset 4"

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - { .name: packed, .symbol: packed.kd, .kernarg_segment_size: 20, .kernarg_segment_align: 8, .wavefront_size: 64,
      .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .sgpr_count: 8, .vgpr_count: 8, .max_flat_workgroup_size: 64,
      .args: [{ .offset: 0, .size: 4, .value_kind: by_value }, { .offset: 4, .size: 4, .value_kind: by_value },
              { .offset: 8, .size: 4, .value_kind: by_value },
              { .offset: 12, .size: 8, .value_kind: global_buffer, .address_space: global }] }
.end_amdgpu_metadata

.gfxas_kernel right(float* p, uint n, uint m, struct { float* q; } in)
  s_load_dwordx4 s[4:7], s[0:1], 0
  s_add_u32 s4, s4, s6
  s_addc_u32 s5, s5, 0
  global_store_dword v0, v0, s[4:5]

// The high half of a pointer and a number, each used for itself; then the registers get a whole pointer.
  s_load_dwordx2 s[8:9], s[0:1], 4
  s_mul_i32 s7, s8, s9
  s_load_dwordx2 s[8:9], s[0:1], right.in.q
  global_store_dword v0, v0, s[8:9]
  s_endpgm
.end_gfxas_kernel
