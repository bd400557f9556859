"""Makes gfx942 kernels of any size, shaped like a generated matrix product: named registers, comments and macros.

Every check passes on them: each register is set before it is read, and each wait and padding is in place.
"""

import itertools
import random
import re
from collections.abc import Iterator

REGISTERS = {"vSum": 0, "vLeft": 80, "vRight": 96, "vOffset": 112, "sLeft": 12, "sCount": 20, "sInside": 24}
VGPRS = 116
AGPRS = 32
ARGUMENTS = 12
LINES_OF_A_SMALL_KERNEL = 200


def unrolled(name: str, lines: int) -> str:
    """A kernel with this many lines of code, each written out."""
    return _file({name: _unrolled_code(name, lines)})


def many_kernels(name: str, lines: int) -> str:
    """So many lines of code in all, as small kernels in one file."""
    names = [f"{name}_{i}" for i in range(lines // LINES_OF_A_SMALL_KERNEL)]
    return _file({each: _unrolled_code(each, LINES_OF_A_SMALL_KERNEL) for each in names})


def without_waits(name: str, lines: int) -> str:
    """What `unrolled` makes, for --repair to complete."""
    return _strip_waits(unrolled(name, lines))


def exchanges(name: str, lines: int) -> str:
    """A kernel whose waves hand words to each other through two buffers in LDS, at addresses that are all known."""
    step = """\
  ds_write_b32 v1, v0
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_read_b32 v0, v2
  v_xor_b32 v1, 1024, v1
  v_xor_b32 v2, 1024, v2
  s_waitcnt lgkmcnt(0)
"""
    steps = step * (lines // step.count("\n"))
    return f"""\
.gfxas_kernel {name}()
  .amdhsa_group_segment_fixed_size 2048
  .gfxas_metadata .reqd_workgroup_size: [256, 1, 1]
  v_lshlrev_b32 v1, 2, v0
  v_xor_b32 v2, 256, v1
{steps}  s_endpgm
.end_gfxas_kernel
"""


def exchanges_without_waits(name: str, lines: int) -> str:
    """What `exchanges` makes, for --repair to complete."""
    return _strip_waits(exchanges(name, lines))


def from_macros(name: str, instructions: int) -> str:
    """A kernel whose instructions come from nested macros."""
    code = f"""\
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
.endr"""
    return _file({name: code})


def _strip_waits(source: str) -> str:
    return re.sub(r"(?m)^ *s_(waitcnt|nop) .*\n", "", source)


def _unrolled_code(name: str, lines: int) -> str:
    rng = random.Random(name)
    code = itertools.chain.from_iterable(_iteration(rng, name, i) for i in itertools.count())
    return "\n".join(itertools.islice(code, lines))


def _iteration(rng: random.Random, kernel: str, index: int) -> Iterator[str]:
    """One trip round a main loop: fetch, multiply, scale and store."""

    def line(code: str, comment: str) -> str:
        return f"  {code:<64} // {comment} of iteration {index}"

    yield f"{kernel}_iteration_{index}:"
    for at in rng.sample(range(0, 16, 4), 4):
        yield line(
            f"buffer_load_dwordx4 v[vLeft+{at}:vLeft+{at}+3], v[vOffset], s[sLeft:sLeft+3], 0 offen "
            f"offset:{16 * rng.randrange(256)}",
            "global read",
        )
        yield line(f"ds_read_b128 v[vRight+{at}:vRight+{at}+3], v[vOffset+1] offset:{16 * rng.randrange(2048)}", "local read")
    yield line("s_waitcnt vmcnt(0) lgkmcnt(0)", "operands")
    for _ in range(12):
        acc, pair = 4 * rng.randrange(AGPRS // 4), 2 * rng.randrange(8)
        yield line(
            f"v_mfma_f32_16x16x16_f16 a[{acc}:{acc + 3}], v[vLeft+{pair}:vLeft+{pair}+1], "
            f"v[vRight+{pair}:vRight+{pair}+1], a[{acc}:{acc + 3}]",
            "product",
        )
    yield line("s_nop 7", "last product")
    for _ in range(8):
        total = f"v[vSum+{rng.randrange(80)}]"
        yield "  /* scale one element */"
        yield line("v_cmp_gt_u32 s[sInside:sInside+1], s[sCount], v[vOffset+2]", "edge")
        yield line(f"v_accvgpr_read_b32 {total}, a{rng.randrange(AGPRS)}", "sum")
        yield line(f"v_mul_f32 {total}, s{rng.randrange(4, 12)}, {total}", "alpha")
        yield line(f"v_cndmask_b32 {total}, 0, {total}, s[sInside:sInside+1]", "mask")
        yield line(f"v_add_u32 v[vOffset+2], {rng.randrange(1 << 16):#x}, v[vOffset+2]", "address")
    yield line("s_sub_u32 s[sCount], s[sCount], 1", "counter")
    yield line(f"s_cbranch_scc0 {kernel}_iteration_{index}", "end")


def _file(code_by_name: dict[str, str]) -> str:
    names = "".join(f".set {register}, {number}\n" for register, number in REGISTERS.items())
    kernels = "".join(_kernel(name, code) for name, code in code_by_name.items())
    entries = "".join(map(_metadata, code_by_name))
    return f"{names}{kernels}.amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels:\n{entries}.end_amdgpu_metadata\n"


def _kernel(name: str, code: str) -> str:
    return f"""\
.text
.globl {name}
.p2align 8
.type {name},@function
{name}:
  s_load_dwordx16 s[4:19], s[0:1], 0
  s_load_dword s[sCount], s[0:1], 64
  .set cleared, 0
  .rept {VGPRS // 2}
    v_mov_b64 v[cleared:cleared+1], 0
    .set cleared, cleared+2
  .endr
  .set cleared, 0
  .rept {AGPRS}
    v_accvgpr_write_b32 a[cleared], 0
    .set cleared, cleared+1
  .endr
  s_waitcnt lgkmcnt(0)
{code}
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel {name}
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size 32768
  .amdhsa_next_free_vgpr {VGPRS + AGPRS}
  .amdhsa_next_free_sgpr 32
  .amdhsa_accum_offset {VGPRS}
.end_amdhsa_kernel

"""


def _metadata(name: str) -> str:
    arguments = "".join(
        f"      - {{ .name: p{i}, .offset: {8 * i}, .size: 8, .value_kind: global_buffer, .address_space: global }}\n"
        for i in range(ARGUMENTS)
    )
    return f"""\
  - .name: {name}
    .symbol: {name}.kd
    .kernarg_segment_size: {8 * ARGUMENTS}
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 32768
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 38
    .vgpr_count: {VGPRS + AGPRS}
    .max_flat_workgroup_size: 256
    .args:
{arguments}"""
