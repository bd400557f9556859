// Where the sources disagree on an order within one wave, only -Whazard-strict asks for a wait, and repair inserts it.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx1250 -I %S/Inputs %s 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s -Whazard-strict 2>&1 | FileCheck %s --check-prefix=GFX9 --implicit-check-not=lds-race
// RUN: gfxas check -mcpu=gfx1250 -I %S/Inputs %s -Whazard-strict 2>&1 | FileCheck %s --implicit-check-not=lds-race
// RUN: gfxas --repair -E -mcpu=gfx942 -I %S/Inputs %s | FileCheck %s --check-prefix=REPAIR

.include "kernel.inc"

.if .amdgcn.gfx_generation_number == 9
// REPAIR:      ds_read_b32 v3
// REPAIR-NEXT: ds_read_b32 v4
// REPAIR-NEXT: s_waitcnt lgkmcnt(1)
// REPAIR-NEXT: global_load_lds_dword
kernel read_then_copy
  s_lshl_b32 m0, s7, 8
  ds_read_b32 v3, v1
  ds_read_b32 v4, v1 offset:1024
  // GFX9: :[[@LINE+1]]:3: warning: global_load_lds_dword {{.*}} may not have read yet; put 's_waitcnt lgkmcnt(1)' {{.*}}
  global_load_lds_dword v1, s[4:5]
done

// REPAIR:      ds_write_b32 v1, v0 offset:1024
// REPAIR-NEXT: global_load_lds_dword
kernel other_bytes
  s_lshl_b32 m0, s7, 8
  ds_write_b32 v1, v0 offset:1024
  global_load_lds_dword v1, s[4:5]
done
.else
kernel write_then_load
  ds_store_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: global_load_async_to_lds_b32 {{.*}} put 's_wait_dscnt 0' {{.*}}
  global_load_async_to_lds_b32 v1, v1, s[4:5]
done

kernel write_then_store
  ds_store_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: global_store_async_from_lds_b32 {{.*}} put 's_wait_dscnt 0' {{.*}}
  global_store_async_from_lds_b32 v2, v1, s[4:5]
done

kernel read_then_store
  ds_load_b32 v3, v1
  global_store_async_from_lds_b32 v2, v1, s[4:5]
done
.endif
