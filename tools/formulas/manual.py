"""Instructions that llc never picks, and results that it never reads. Their expressions are worked out from AMD's manuals."""

import re
from collections.abc import Iterator

from cases import Case
from llvm_tools import Target
from saveexec import changing_exec

GFX7, GFX8, GFX9 = (Target(name, 64) for name in ("gfx700", "gfx803", "gfx90a"))
GFX11 = Target("gfx1100", 32)


def case(expression: str, target: Target, code: str, results: str) -> Case:
    return Case(expression, "manual", target, "waves" if re.search(r"\bs_", code) else "lanes", code.split("; "), results)


def comparisons() -> Iterator[Case]:
    for bits, x, y, sources in ((16, "u16(a)", "u16(b)", "v0, v2"), (32, "a", "b", "v0, v2"), (64, "A", "B", "v[0:1], v[2:3]")):
        tests = {"eq_i": f"eq({x}, {y})", "ne_i": f"ne({x}, {y})", "f_i": "0", "f_u": "0", "t_i": "1", "t_u": "1"}
        for name, expression in tests.items():
            rest = f"{name}{bits} vcc, {sources}"
            yield case(expression, GFX9, f"v_cmp_{rest}; v_cndmask_b32 v0, 0, 1, vcc", "v0")
            yield case(expression, GFX9, f"v_mov_b32 v6, 0; v_cmpx_{rest}; v_mov_b32 v6, 1", "v6")
    yield case("eq(a, b)", GFX9, "s_cmp_eq_i32 s0, s2", "scc")
    yield case("ne(a, b)", GFX9, "s_cmp_lg_i32 s0, s2", "scc")


def masks() -> Iterator[Case]:
    logic = {"andn1": "~{} & {}", "orn1": "~{} | {}", "andn2": "{} & ~{}", "orn2": "{} | ~{}"}
    for wave, operands in ((32, "s6, s0"), (64, "s[6:7], s[0:1]")):
        for name in ("andn1_saveexec", "orn1_saveexec", "andn2_saveexec", "orn2_saveexec", "andn1_wrexec", "andn2_wrexec"):
            later = name.replace("n1", "_not0").replace("n2", "_not1")
            for processor, mnemonic in (("gfx1010", name), ("gfx1100", later)):
                code = [f"s_{mnemonic}_b{wave} {operands}"]
                yield changing_exec("manual", Target(processor, wave), logic[name.split("_")[0]], code, "save" in name)


def scalars() -> Iterator[Case]:
    test = "s_cmp_lt_u32 s0, s2"
    yield case("select(ult(a, b), b, c)", GFX9, f"{test}; s_cmov_b32 s4, s2", "s4")
    yield case("select(ult(a, b), A, C)", GFX9, f"{test}; s_cmov_b64 s[4:5], s[0:1]", "s[4:5]")
    yield case("select(ult(a, b), -1234, c)", GFX9, f"{test}; s_cmovk_i32 s4, 0xfb2e", "s4")
    yield case("32 - ctpop(a), a != -1", GFX9, "s_bcnt0_i32_b32 s0, s0", "s0 scc")
    yield case("64 - u32(ctpop(A)), A != -1", GFX9, "s_bcnt0_i32_b64 s0, s[0:1]", "s0 scc")
    yield case("(1 << (A & 63)) - 1 << (B & 63)", GFX9, "s_bfm_b64 s[0:1], s0, s2", "s[0:1]")
    yield case("A & ~(1 << (B & 63))", GFX9, "s_bitset0_b64 s[0:1], s2", "s[0:1]")
    yield case("A | 1 << (B & 63)", GFX9, "s_bitset1_b64 s[0:1], s2", "s[0:1]")
    yield case("select(u1(a >> (b & 31)), 0, 1)", GFX9, "v_mov_b32 v0, 0; s_setvskip s0, s2; v_mov_b32 v0, 1", "v0")
    for name, sign in (("add", "+"), ("sub", "-")):
        yield case(f"a {sign} b, s{name}_overflow(a, b)", GFX9, f"s_{name}_i32 s0, s0, s2", "s0 scc")
    yield case("a - 2, sadd_overflow(a, -2)", GFX9, "s_addk_i32 s0, 0xfffe", "s0 scc")
    yield case("(a << 2) + b, ugt((u64(a) << 2) + u64(b), 0xffffffff)", GFX9, "s_lshl2_add_u32 s0, s0, s2", "s0 scc")
    yield case("smin(a, b), slt(a, b)", GFX9, "s_min_i32 s0, s0, s2", "s0 scc")
    yield case(
        "umax(a | 1, b & -2), ugt(a | 1, b & -2)",
        GFX9,
        "s_bitset1_b32 s0, 0; s_bitset0_b32 s2, 0; s_max_u32 s0, s0, s2",
        "s0 scc",
    )


def carries() -> Iterator[Case]:
    """With one that comes in, and one that goes out."""
    for mnemonic, x, sign, y in (("addc", "a", "+", "b"), ("subb", "a", "-", "b"), ("subbrev", "b", "-", "a")):
        exact = f"u64({x}) {sign} u64({y}) {sign} u64(ult(b, c))"
        code = f"v_cmp_lt_u32 vcc, v2, v4; v_{mnemonic}_co_u32 v0, vcc, v0, v2, vcc; v_cndmask_b32 v1, 0, 1, vcc"
        yield case(f"u32({exact}), u1({exact} >> 32)", GFX9, code, "v0 v1")


def vectors() -> Iterator[Case]:
    yield case("fshr(a, b, c << 3)", GFX9, "v_alignbyte_b32 v0, v0, v2, v4", "v0")
    yield case("a * b", GFX7, "v_mul_lo_i32 v0, v0, v2", "v0")
    yield case("i32(i16(a))", GFX11, "v_cvt_i32_i16 v0, v0.l", "v0")
    yield case("a >> 16", GFX11, "v_cvt_u32_u16 v0, v0.h", "v0")
    yield case("a & 0xffff | ~b << 16", GFX11, "v_not_b16 v0.h, v2.l", "v0")
    yield case("u16(a) * u16(b) + u16(c)", GFX8, "v_mad_i16 v0, v0, v2, v4", "v0")
    yield case("u16(a) * u16(b) + u16(c)", GFX9, "v_mad_legacy_i16 v0, v0, v2, v4; v_and_b32 v0, 0xffff, v0", "v0")
    yield case("pair(a) * pair(b) + pair(c)", GFX9, "v_pk_mad_i16 v0, v0, v2, v4", "v0")
    for sign in "ui":
        yield case(f"{sign}32({sign}16(a)) * {sign}32({sign}16(b)) + c", GFX9, f"v_mad_{sign}32_{sign}16 v0, v0, v2, v4", "v0")
    yield case("a", GFX9, "v_accvgpr_write_b32 a0, v0; v_accvgpr_mov_b32 a1, a0; v_accvgpr_read_b32 v1, a1", "v1")
    yield case("A >> 32 | B << 32", GFX9, "v_pk_mov_b32 v[0:1], v[0:1], v[2:3] op_sel:[1,0]", "v[0:1]")
    yield case("u64(a) | B & -0x100000000", GFX9, "v_pk_mov_b32 v[0:1], v[0:1], v[2:3] op_sel:[0,1]", "v[0:1]")
    from_lane_5 = "v_mbcnt_lo_u32_b32 v6, -1, 0; v_cmpx_lt_u32 vcc, 4, v6"
    yield case("in_lane(a, 5)", GFX9, f"{from_lane_5}; v_readfirstlane_b32 s0, v0", "s0")
    sdwa = "v_add_u32_sdwa v4, v0, v2 dst_sel:BYTE_1 dst_unused:UNUSED_"
    yield case("c & -0xff01 | (a + b & 0xff) << 8", GFX9, sdwa + "PRESERVE", "v4")
    yield case("i32(i8(a + b)) << 8", GFX9, sdwa + "SEXT", "v4")


def swaps() -> Iterator[Case]:
    yield case("b, a", GFX9, "v_swap_b32 v0, v2", "v0 v2")
    yield case("a & 0xffff | b << 16, b & -0x10000 | a >> 16", GFX11, "v_swap_b16 v0.h, v2.l", "v0 v2")
    yield case("a & -0x10000 | b >> 16, b & 0xffff | a << 16", GFX11, "v_swap_b16 v0.l, v2.h", "v0 v2")
    yield case("a >> 16 | a << 16", GFX11, "v_swap_b16 v0.l, v0.h", "v0")


def from_manuals() -> list[Case]:
    return [*comparisons(), *masks(), *scalars(), *carries(), *vectors(), *swaps()]
