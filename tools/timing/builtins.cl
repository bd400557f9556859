// Kernels with clang's rarer builtins, and with the code that it adds around them. compiled.py builds them.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define ITEM __builtin_amdgcn_workitem_id_x()

// gfx11 has no trap handler to count on, so the code saves m0, rings the doorbell, and puts m0 back.
kernel void trap(global int *data) {
    if (data[ITEM] < 0) {
        __builtin_trap();
    }
    data[ITEM] = 1;
    __builtin_debugtrap();
}

// A sum over the wave runs with all lanes on, in registers whose other lanes are saved.
kernel void whole_wave(global int *sum, global const int *in) {
    __atomic_fetch_add(sum, in[ITEM], __ATOMIC_RELAXED);
#if !defined(__GFX6__) && !defined(__GFX7__)
    sum[1 + ITEM] = __builtin_amdgcn_wave_reduce_max_i32(in[ITEM + 64], 0);
#endif
}

typedef struct {
    char tag;
    double value;
    float3 place;
} Padded;

__attribute__((noinline)) static Padded fill(global int *sum, int value) {
    Padded result;
    result.tag = __atomic_fetch_add(sum, value, __ATOMIC_RELAXED);
    result.value = __builtin_amdgcn_readfirstlane(value);
    result.place = value;
    return result;
}

// A call whose result has bytes that nobody sets.
kernel void padded(global Padded *out, global int *sum) {
    out[ITEM] = fill(sum, ITEM);
}

// More values than registers, of both kinds.
__attribute__((amdgpu_num_vgpr(40), amdgpu_num_sgpr(40))) kernel void spill(
        global float16 *data, constant int16 *steps, int count) {
    float16 a = data[ITEM], b = data[ITEM + 64], c = data[ITEM + 128];
    int16 s = steps[0], t = steps[1], u = steps[2];
    for (int i = 0; i < count; i++) {
        a = a * b + c * (float)s[i & 15];
        b += c * (float)(t[i & 15] + u[i & 15]);
        s += t;
        t ^= u;
    }
    data[ITEM] = a + b + c;
}

// A vector is built up from nothing, and read by an index that differs between lanes.
kernel void indexed(global float *out, global const int *in, int pick) {
    float8 parts;
    parts.s0 = in[0];
    parts.s5 = in[ITEM];
    parts[pick & 7] = 2;
    out[ITEM] = parts[in[ITEM + 1] & 7];
}

kernel void state(global ulong *out, int mode) {
    __builtin_amdgcn_s_setreg(1 | 3 << 11, __builtin_amdgcn_readfirstlane(mode));
    __builtin_amdgcn_s_sleep(1);
    __builtin_amdgcn_s_sendmsg(1, mode);
    out[ITEM] = __builtin_amdgcn_s_getreg(1 | 31 << 11);
}

kernel void counters(global int *out, local int *count) {
    out[ITEM] = __builtin_amdgcn_ds_append(count) + __builtin_amdgcn_ds_swizzle(out[0], 0x1f);
}

#if __has_builtin(__builtin_amdgcn_s_barrier_signal_isfirst)
kernel void first(global int *out) {
    bool is_first = __builtin_amdgcn_s_barrier_signal_isfirst(-1);
    __builtin_amdgcn_s_barrier_wait(-1);
    out[ITEM] = is_first ? 3 : 5;
}
#endif

#if __has_builtin(__builtin_amdgcn_global_load_lds)
kernel void copy(global int *data, local int *tile) {
    __builtin_amdgcn_global_load_lds(data + ITEM, tile, 4, 0, 0);
    data[ITEM] = tile[ITEM ^ 1];
}
#endif

#ifdef __gfx1250__
kernel void copy_async(global int *data, local int *tile, int count) {
    if (ITEM < count) {
        __builtin_amdgcn_global_load_async_to_lds_b32(data + ITEM, tile + ITEM, 0, 0);
    }
    __builtin_amdgcn_s_wait_asynccnt(0);
    data[ITEM] = tile[ITEM ^ 1];
}

// The index is a pair of registers, of which clang sets one.
kernel void sparse(global float8 *out, global const int8 *a, global const int16 *b, global const int *index) {
    out[ITEM] = __builtin_amdgcn_swmmac_f32_16x16x128_fp8_fp8(a[ITEM], b[ITEM], out[ITEM], index[ITEM], false, false);
}
#endif
