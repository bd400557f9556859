// RUN: not gfxas -mcpu=gfx942 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

// CHECK: :[[@LINE+1]]:6: error: file 1 has no name; put '.file 1 "NAME"' before this
.loc 1 1
.file 1 "a.c"
// CHECK: :[[@LINE+1]]:1: error: file number 1 is taken
.file 1 "b.c"
// CHECK: :[[@LINE+1]]:1: warning: only some files have an md5, so none is written
.file 2 "b.c" md5 0x12
// CHECK: :[[@LINE+1]]:19: error: an md5 has at most 32 hexadecimal digits
.file 3 "c.c" md5 0x100000000000000000000000000000000
// CHECK: :[[@LINE+1]]:6: error: file 0 has no name
.loc 0 1
// CHECK: :[[@LINE+1]]:12: error: unknown option 'prolog_end'; did you mean 'prologue_end'?
.loc 1 2 3 prolog_end
// CHECK: :[[@LINE+1]]:20: error: is_stmt must be 0 to 1, not 2
.loc 1 2 3 is_stmt 2
// CHECK: :[[@LINE+1]]:8: error: a line must be 0 to 4294967295
.loc 1 0x100000000

// CHECK: :[[@LINE+1]]:1: error: '.cfi_offset' needs a '.cfi_startproc' before it
.cfi_offset 1, 0
// CHECK: :[[@LINE+1]]:15: error: expected '.eh_frame' or '.debug_frame', found '.debug_line'
.cfi_sections .debug_line
.cfi_startproc
// CHECK: :[[@LINE+2]]:1: error: the last function is still open
// CHECK: :[[@LINE-2]]:1: note: it starts here
.cfi_startproc
// CHECK: :[[@LINE+1]]:16: error: expected a DWARF register number, one SGPR, VGPR or AGPR, 'exec', 'exec_lo' or 'pc', found 'vcc'
.cfi_undefined vcc
// CHECK: :[[@LINE+1]]:13: error: 256 does not fit in a byte
.cfi_escape 256
// CHECK: :[[@LINE+1]]:11: error: the encoding must be absolute or PC-relative
.cfi_lsda 0x01, handlers
.data
// CHECK: :[[@LINE+1]]:1: error: '.cfi_endproc' is not in the section of its function
.cfi_endproc

// CHECK: :[[@LINE+1]]:1: error: this function has no '.cfi_endproc'
.cfi_startproc
// CHECK: :[[@LINE+1]]:1: error: there is no '.file 3'; file numbers count up from 1 without gaps
.file 4000000000 "far.c"
