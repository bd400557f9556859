// An insertion may take the last padding between two kernels.
// REFERENCE: none, since LLVM has no repair
// RUN: gfxas -mcpu=gfx906 --repair -c %s -o %t.o 2>&1 | count 0
// RUN: gfxas -mcpu=gfx906 -defsym=.LWAITS=1 -c %s -o %t.whole.o && cmp %t.o %t.whole.o

.irp name, first, second
.gfxas_kernel \name(uint n)
  s_load_dword s4, s[0:1], \name\().n
  .ifdef .LWAITS
    s_waitcnt lgkmcnt(0)
  .endif
  .rept 60
    v_mov_b32 v1, s4
  .endr
  s_endpgm
.end_gfxas_kernel
.endr
