// On gfx1100 a kernel begins with copies of its ids, which no line wrote. Its entry stays there when the kernel before it grows.
// REFERENCE: none, since LLVM has no repair
// RUN: gfxas -mcpu=gfx1100 --repair -c %s -o %t.o 2>&1 | count 0
// RUN: gfxas -mcpu=gfx1100 -defsym=.LWAITS=1 -c %s -o %t.whole.o && cmp %t.o %t.whole.o

.irp name, first, second
.gfxas_kernel \name(uint n)
  s_load_b32 s4, s[0:1], \name\().n
  .ifdef .LWAITS
    s_waitcnt lgkmcnt(0)
  .endif
  v_mov_b32 v1, s4
  s_endpgm
.end_gfxas_kernel
.endr
