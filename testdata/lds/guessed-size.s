// Where a kernel requires no size, nothing is reported that needs work-items for which it cannot have been written.
// REFERENCE: none, since LLVM has no such checks
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s --workgroup-size=64 2>&1 | count 0
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s --workgroup-size=512 2>&1 | FileCheck %s --check-prefix=GIVEN
// RUN: gfxas check -mcpu=gfx942 -I %S/Inputs %s --workgroup-size=512 2>&1 | grep warning: | count 5

.include "kernel.inc"

kernel races_in_any_size, 0
  ds_write_b32 v1, v0
  // CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 {{.*}} with no barrier between
  ds_read_b32 v3, v2
done

kernel array_of_256, 0, 1024
  // GIVEN-DAG: :[[@LINE+1]]:3: warning: ds_write_b32 needs 2048 bytes of LDS
  ds_write_b32 v1, v0
done

kernel ids_wrap_at_256, 0, 1024
  v_and_b32 v1, 1023, v1
  // GIVEN-DAG: :[[@LINE+1]]:3: warning: ds_write_b32 writes different values {{.*}} in wave 0 and in wave 4
  ds_write_b32 v1, v0
done

// Written for one wave, whose lanes need no barrier.
kernel reverses_64, 0, 256
  v_sub_u32 v2, 252, v1
  // GIVEN-DAG: :[[@LINE+1]]:3: warning: ds_write_b32 needs 2048 bytes of LDS
  ds_write_b32 v1, v0
  ds_read_b32 v3, v2
done

// Written for one wave, which fills an array in steps of 64.
kernel steps_of_64, 0
  ds_write_b32 v1, v0
  // GIVEN-DAG: :[[@LINE+1]]:3: warning: ds_write_b32 {{.*}} with no barrier between
  ds_write_b32 v1, v0 offset:256
done

// A size that the kernel requires goes before the option.
kernel required, 64
  ds_write_b32 v1, v0
  ds_read_b32 v3, v2
done
