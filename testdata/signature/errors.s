// Each mistake gets one error, at its place.
// RUN: not gfxas -mcpu=gfx942 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

// CHECK: :[[@LINE+1]]:17: error: unknown type 'flaot'; did you mean 'float'?
.gfxas_kernel a(flaot x, int n)
  s_load_dword s4, s[0:1], a.n
  .amdhsa_group_segment_fixed_size 4
.end_gfxas_kernel

.gfxas_kernel b(float* data, struct { int rows; } shape)
// CHECK: :[[@LINE+1]]:28: error: kernel 'b' has no argument 'daat'; did you mean 'b.data'?
  s_load_dword s4, s[0:1], b.daat
// CHECK: :[[@LINE+1]]:28: error: kernel 'b' has no argument 'shape.columns'; it has data, shape, shape.rows
  s_load_dword s4, s[0:1], b.shape.columns
// CHECK: :[[@LINE+1]]:28: error: kernel 'b' has no hidden argument 'hidden_grid_dim'; did you mean 'b.hidden_grid_dims'?
  s_load_dword s4, s[0:1], b.hidden_grid_dim
// CHECK: :[[@LINE+1]]:19: error: .args comes from the signature
  .gfxas_metadata .args: []
  .gfxas_metadata .language: HIP
// CHECK: :[[@LINE+1]]:19: error: the key '.language' is given twice
  .gfxas_metadata .language: HCC
// CHECK: :[[@LINE+1]]:29: error: expected ':', found '128'
  .gfxas_metadata .language 128
// CHECK: :[[@LINE+1]]:23: error: the hidden block has 48 or 56 bytes up to code object v4 and 256 from v5
  .gfxas_hidden_bytes 64
  s_branch b.done
b.done:
  .data
// CHECK: :[[@LINE+1]]:3: error: the section changed inside kernel 'b'
  s_endpgm
.end_gfxas_kernel

.gfxas_kernel cases(uint A, uint C)
// CHECK: :[[@LINE+1]]:28: error: kernel 'cases' has no argument 'c'; did you mean 'cases.C'?
  s_load_dword s4, s[0:1], cases.c
.end_gfxas_kernel

// CHECK: :[[@LINE+1]]:30: error: the name 'n' is given twice
.gfxas_kernel c(int n, float n)
// CHECK: :[[@LINE+1]]:1: error: kernels cannot nest
.gfxas_kernel d()
.end_gfxas_kernel
.end_gfxas_kernel
// CHECK: :[[@LINE+1]]:1: error: .end_gfxas_kernel has no .gfxas_kernel before it
.end_gfxas_kernel
// CHECK: :[[@LINE+1]]:1: error: 'd' is already defined
.gfxas_kernel d()
.end_gfxas_kernel
// CHECK: :[[@LINE+1]]:1: error: .gfxas_metadata belongs between
.gfxas_metadata .language: HIP

.macro try signature:vararg
.gfxas_kernel k\@(\signature)
.end_gfxas_kernel
.endm
// CHECK: error: an argument itself cannot be local
try float* local
// CHECK: error: a kernel cannot take a private pointer
try private int* p
// CHECK: error: a type cannot be both global and local
try global local int* p
// CHECK: error: 'unsigned float' is no type
try unsigned float x
// CHECK: error: 'struct Shape' has no size; list its members
try struct Shape s
// CHECK: error: only an image or a pipe can be read_only
try read_only int* p
// CHECK: error: only a pointer can be restrict
try restrict int* p
// CHECK: error: expected ';' after the member, found '}'
try struct { int n } s
// CHECK: error: unknown type 'Shape'; write a type of OpenCL or HIP
try int n, struct { Shape shape } s
// CHECK: error: expected a type, found ')'
try int n,

// CHECK: :[[@LINE+1]]:31: error: the array's length must be 0 to 268435456, not -1
.gfxas_kernel e(struct { int n[-1]; } s)
.end_gfxas_kernel
// CHECK: :[[@LINE+1]]:22: error: expected ',' or ')' before the end of the line
.gfxas_kernel f(int n
.end_gfxas_kernel
// CHECK: :[[@LINE+1]]:16: error: expected '(' before the end of the line
.gfxas_kernel g
.end_gfxas_kernel
// CHECK: :[[@LINE+1]]:14: error: expected the kernel's name, found '('
.gfxas_kernel(int n)
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: invalid YAML
  .gfxas_metadata .reqd_workgroup_size: [
// CHECK: :[[@LINE+1]]:19: error: expected the end of the line, found 'h'
.end_gfxas_kernel h

// CHECK: :[[@LINE+1]]:1: error: this kernel has no .end_gfxas_kernel
.gfxas_kernel last(int count)
// CHECK: :[[@LINE+1]]:17: error: kernel 'last' has no argument 'cuont'; did you mean 'last.count'?
  s_mov_b32 s4, last.cuont
