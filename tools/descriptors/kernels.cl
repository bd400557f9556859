// Kernels whose descriptors differ in one thing each. derived.py gives every one the same signature.

#define KERNEL(name) kernel void name(global float* data, float factor, uint n)

KERNEL(plain) {
  data[__builtin_amdgcn_workgroup_id_x() * 64 + __builtin_amdgcn_workitem_id_x()] *= factor;
}

KERNEL(all_ids) {
  uint group = __builtin_amdgcn_workgroup_id_y() * n + __builtin_amdgcn_workgroup_id_z();
  data[group + __builtin_amdgcn_workitem_id_y() * n + __builtin_amdgcn_workitem_id_z()] = factor;
}

KERNEL(lds) {
  local float shared[256];
  uint item = __builtin_amdgcn_workitem_id_x();
  shared[item] = data[item];
  __builtin_amdgcn_s_barrier();
  data[item] = shared[item ^ n] * factor;
}

KERNEL(scratch) {
  volatile float table[64];
  table[n] = factor;
  data[0] = table[__builtin_amdgcn_workitem_id_x()];
}

KERNEL(many_registers) {
  global float16* rows = (global float16*)data + __builtin_amdgcn_workitem_id_x();
  float16 a = rows[0], b = rows[256], c = rows[512];
  for (uint i = 0; i < n; i++) {
    a = a * b + c;
    b = b * c + factor;
    c = c * a + b;
  }
  rows[0] = a + b + c;
}

#ifdef __gfx1250__
KERNEL(named_barriers) {
  local __amdgpu_named_workgroup_barrier_t barriers[5];
  __builtin_amdgcn_s_barrier_init(&barriers[4], 2);
  __builtin_amdgcn_s_barrier_join(&barriers[4]);
  data[n] = factor;
}
#endif
