"""Makes gfx942 kernels of any size, shaped like a generated matrix product: named registers, comments and macros."""

import itertools
import random
from collections.abc import Iterator

REGISTERS = {"vSum": 0, "vLeft": 96, "vRight": 160, "vOffset": 224, "sLeft": 12, "sCount": 20, "sInside": 24}
ARGUMENTS = 12


def unrolled(name: str, lines: int) -> str:
    """A kernel with this many lines of code, each written out."""
    rng = random.Random(name)
    body = itertools.chain.from_iterable(_iteration(rng, i) for i in itertools.count())
    return _kernel(name, "\n".join(itertools.islice(body, lines)))


def from_macros(name: str, instructions: int) -> str:
    """A kernel whose instructions come from nested macros."""
    return _kernel(
        name,
        f"""\
.macro accumulate sum, left, right
  .if \\sum % 4 == 3
    v_fma_f32 v[vSum+\\sum], -v[vLeft+\\left], v[vRight+\\right], v[vSum+\\sum]
  .else
    v_fmac_f32 v[vSum+\\sum], v[vLeft+\\left], v[vRight+\\right]
  .endif
.endm
.macro tile_row row
  .set column, 0
  .rept 10
    accumulate (\\row*10+column), \\row, column
    .set column, column+1
  .endr
.endm
.rept {instructions // 80}
  .irp row, 0, 1, 2, 3, 4, 5, 6, 7
    tile_row \\row
  .endr
.endr""",
    )


def _iteration(rng: random.Random, index: int) -> Iterator[str]:
    """One trip round a main loop: fetch, multiply, scale and store."""

    def line(code: str, comment: str) -> str:
        return f"  {code:<64} // {comment} of iteration {index}"

    yield f"iteration_{index}:"
    for _ in range(4):
        at = 4 * rng.randrange(15)
        yield line(
            f"buffer_load_dwordx4 v[vLeft+{at}:vLeft+{at}+3], v[vOffset], s[sLeft:sLeft+3], 0 offen "
            f"offset:{16 * rng.randrange(256)}",
            "global read",
        )
        yield line(f"ds_read_b128 v[vRight+{at}:vRight+{at}+3], v[vOffset+1] offset:{16 * rng.randrange(2048)}", "local read")
    yield line("s_waitcnt vmcnt(0) lgkmcnt(0)", "operands")
    for _ in range(12):
        acc, pair = 4 * rng.randrange(64), 2 * rng.randrange(31)
        yield line(
            f"v_mfma_f32_16x16x16_f16 a[{acc}:{acc + 3}], v[vLeft+{pair}:vLeft+{pair}+1], "
            f"v[vRight+{pair}:vRight+{pair}+1], a[{acc}:{acc + 3}]",
            "product",
        )
    for _ in range(8):
        total = f"v[vSum+{rng.randrange(96)}]"
        yield "  /* scale one element */"
        yield line(f"v_accvgpr_read_b32 {total}, a{rng.randrange(256)}", "sum")
        yield line(f"v_mul_f32 {total}, s{rng.randrange(4, 12)}, {total}", "alpha")
        yield line("v_cmp_gt_u32 s[sInside:sInside+1], s[sCount], v[vOffset+2]", "edge")
        yield line(f"v_cndmask_b32 {total}, 0, {total}, s[sInside:sInside+1]", "mask")
        yield line(f"v_add_u32 v[vOffset+2], {rng.randrange(1 << 16):#x}, v[vOffset+2]", "address")
    yield line("s_sub_u32 s[sCount], s[sCount], 1", "counter")
    yield line(f"s_cbranch_scc0 iteration_{index}", "end")


def _kernel(name: str, body: str) -> str:
    names = "\n".join(f".set {register}, {number}" for register, number in REGISTERS.items())
    arguments = "\n".join(
        f"      - {{ .name: p{i}, .offset: {8 * i}, .size: 8, .value_kind: global_buffer, .address_space: global }}"
        for i in range(ARGUMENTS)
    )
    return f"""\
{names}
.text
.globl {name}
.p2align 8
.type {name},@function
{name}:
  s_load_dwordx16 s[4:19], s[0:1], 0
  s_waitcnt lgkmcnt(0)
{body}
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel {name}
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size 32768
  .amdhsa_next_free_vgpr 512
  .amdhsa_next_free_sgpr 32
  .amdhsa_accum_offset 256
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: {name}
    .symbol: {name}.kd
    .kernarg_segment_size: {8 * ARGUMENTS}
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 32768
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 38
    .vgpr_count: 512
    .max_flat_workgroup_size: 256
    .args:
{arguments}
.end_amdgpu_metadata
"""
