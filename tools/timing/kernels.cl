// Kernels whose compiled code needs many kinds of waits and padding. compiled.py builds them.

#define ITEM __builtin_amdgcn_workitem_id_x()
#define GROUP __builtin_amdgcn_workgroup_id_x()

static void meet(void) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// Loads in flight round a loop, and scalar loads beside them.
kernel void filter(global float *out, global const float *in, constant float *taps, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
        sum += taps[i] * in[ITEM + i] + in[ITEM + 64 * i];
    }
    out[ITEM] = sum;
}

// LDS, barriers and a partial exec mask.
kernel void reduce(global int *out, global const int *in) {
    local int sums[256];
    sums[ITEM] = in[GROUP * 256 + ITEM];
    for (unsigned step = 128; step > 0; step /= 2) {
        meet();
        if (ITEM < step) {
            sums[ITEM] += sums[ITEM + step];
        }
    }
    meet();
    out[GROUP] = sums[0];
}

// A vector instruction makes the scalar that picks a lane or forms an address.
kernel void lanes(global int *out, global const int *in) {
    int value = in[ITEM];
    int lane = __builtin_amdgcn_readfirstlane(value) & 31;
    int picked = __builtin_amdgcn_readlane(value, lane);
    out[picked] = value;
}

// Transcendentals, and the chain through vcc of an exact division.
kernel void divide(global double *out, global const float *in) {
    float x = in[ITEM];
    out[ITEM] = out[ITEM + 1] / (__builtin_amdgcn_rcpf(x) * x + __builtin_amdgcn_sinf(x));
}

__attribute__((noinline)) static float gather(global const float *in, int index) {
    return in[index] * in[2 * index + 1];
}

// A call, scratch, and halves of registers.
kernel void call(global short2 *out, global const short *halves, global const float *in, int pick) {
    float kept[64];
    for (int i = 0; i < 64; i++) {
        kept[i] = gather(in, ITEM + i);
    }
    out[ITEM] = (short2)(halves[(int)kept[pick & 63]], halves[3 * ITEM]);
}

#if __has_builtin(__builtin_amdgcn_update_dpp)
kernel void neighbours(global int *data) {
    int value = data[ITEM] * 3;
    value += __builtin_amdgcn_update_dpp(0, value, 0x111, 0xf, 0xf, true);
    data[ITEM] = value + __builtin_amdgcn_update_dpp(0, value, 0x112, 0xf, 0xf, true);
}
#endif

#if __has_builtin(__builtin_amdgcn_mfma_f32_16x16x4f32)
kernel void product(global float4 *out, global const float *a, global const float *b, int steps) {
    float4 sum = 0;
    for (int i = 0; i < steps; i++) {
        sum = __builtin_amdgcn_mfma_f32_16x16x4f32(a[ITEM + 64 * i], b[ITEM + 64 * i], sum, 0, 0, 0);
    }
    out[ITEM] = sum * 2;
}
#endif

#ifdef __GFX11__
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void chain(global float8 *out, global const half16 *in) {
    half16 first = __builtin_amdgcn_wmma_f16_16x16x16_f16_w32(in[ITEM], in[ITEM + 32], in[ITEM + 64], false);
    out[ITEM] = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(first, first, (float8)0);
}
#endif
