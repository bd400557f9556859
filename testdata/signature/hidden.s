// RUN: gfxas -mcpu=gfx900 -c %s -o %t.o && elfdump --notes --symbols %t.o | FileCheck %s --check-prefix=V6
// RUN: gfxas -mcpu=gfx900 -mcode-object-version=4 -c %s -o %t.o && elfdump --notes %t.o | FileCheck %s --check-prefix=V4
// RUN: gfxas -mcpu=gfx900 -mcode-object-version=3 -defsym=SHORT=1 -c %s -o %t.o
// RUN: elfdump --notes %t.o | FileCheck %s --check-prefix=V3 --implicit-check-not=amdhsa.target
// RUN: not gfxas -mcpu=gfx900 -mcode-object-version=4 -defsym=SHORT=1 -defsym=BAD=1 -c %s -o %t.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BAD --implicit-check-not=error:
// RUN: not gfxas -mcpu=gfx900 -mcode-object-version=2 -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=V2

// A use counts wherever it stands: before the kernel, in it or after it.
.set EARLY, k.hidden_global_offset_y

// V2: :[[@LINE+1]]:1: error: .gfxas_kernel needs code object v3 or later
.gfxas_kernel k(char c)
.ifdef SHORT
  .gfxas_hidden_bytes 48
.endif
  s_load_dwordx2 s[4:5], s[0:1], k.hidden_printf_buffer
.ifdef BAD
// BAD: :[[@LINE+1]]:28: error: code object v4 has no hidden_block_count_x
  s_load_dword s4, s[0:1], k.hidden_block_count_x
// BAD: :[[@LINE+1]]:34: error: hidden_multigrid_sync_arg lies past a hidden block of 48 bytes
  s_load_dwordx2 s[4:5], s[0:1], k.hidden_multigrid_sync_arg
.endif
  s_endpgm
.end_gfxas_kernel

.set LATE, k.hidden_default_queue

.ifdef BAD
.gfxas_kernel both()
  s_load_dwordx2 s[4:5], s[0:1], both.hidden_printf_buffer
// BAD: :[[@LINE+1]]:34: error: hidden_hostcall_buffer and hidden_printf_buffer share one place in code object v4
  s_load_dwordx2 s[4:5], s[0:1], both.hidden_hostcall_buffer
  s_endpgm
.end_gfxas_kernel
.endif

// V6: args[1].offset: 56
// V6: args[1].value_kind: "hidden_global_offset_y"
// V6: args[2].offset: 80
// V6: args[2].value_kind: "hidden_printf_buffer"
// V6: args[3].offset: 112
// V6: args[3].value_kind: "hidden_default_queue"
// V6-NOT: args[4]
// V6: kernarg_segment_align: 8
// V6: kernarg_segment_size: 264
// V6: amdhsa.version: [1,2]
// V6: symbol EARLY {{.*}} value=0x38
// V6: symbol LATE {{.*}} value=0x70

// V4: args[1].value_kind: "hidden_none"
// V4: args[2].value_kind: "hidden_global_offset_y"
// V4: args[4].offset: 32
// V4: args[4].value_kind: "hidden_printf_buffer"
// V4: args[7].value_kind: "hidden_none"
// V4: kernarg_segment_size: 64
// V4: amdhsa.version: [1,1]

// V3: args[6].value_kind: "hidden_none"
// V3-NOT: args[7]
// V3: kernarg_segment_size: 56
// V3: amdhsa.version: [1,0]
