"""The expressions for which llc picks instructions, in the syntax of ir.py."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from ir import COMPARISONS


class Operation(NamedTuple):
    """LLVM folds no intrinsic that looks at other lanes, so an expression with one has a `meaning` to fold in its place."""

    expression: str
    meaning: str = ""


WORDS = ("a", "b", "c")
HALVES = ("u16(a)", "u16(b)", "u16(c)")
HIGH_HALVES = ("u16(a >> 16)", "u16(b)", "u16(c >> 16)")
PAIRS = ("pair(a)", "pair(b)", "pair(c)")
LONGS = ("A", "B", "C")
LANE = "mbcnt_hi(-1, mbcnt_lo(-1, 0))"


def with_flag(expression: str) -> str:
    """llc takes the comparison from scc if the instruction sets it so."""
    return f"{expression}, ({expression}) != 0"


def of_any_width(x: str, y: str, z: str, bits: int) -> Iterator[str]:
    yield from (f"{x} + {y}", f"{x} - {y}", f"{x} * {y}", f"{x} * {y} + {z}", f"{x} - 1234", f"1234 - {x}")
    for sign in "us":
        least, most = f"{sign}min", f"{sign}max"
        yield from (f"{name}({x}, {y})" for name in (least, most, f"{sign}add_sat", f"{sign}sub_sat"))
        yield from (f"{outer}({inner}({x}, {y}), {z})" for outer in (least, most) for inner in (least, most))
        yield from (f"{name}({sign}add_sat({x}, {y}), {z})" for name in (least, most))
        yield f"{least}({most}({x}, 17), 60)"
        yield f"{most}({least}({x}, {y}), {least}({most}({x}, {y}), {z}))"
    count = f"({y} & {bits - 1})"
    shifts = [f"{x} << {count}", f"{x} >> {count}", f"ashr({x}, {count})"]
    logic = [form.format(f"{x} {sign} {y}") for sign in "&|^" for form in ("{}", "~({})")]
    for expression in [*shifts, *logic, f"{x} & ~{y}", f"{x} | ~{y}", f"~{x}", f"abs({x})"]:
        yield with_flag(expression) if x in ("a", "A") else expression
    yield f"{x} & {y} | ~{x} & {z}"
    yield f"({x} ^ {y}) & {z} | {x} & ~{z} & {y}"


def comparisons() -> Iterator[str]:
    for test in COMPARISONS:
        for x, y, _ in (WORDS, HALVES, LONGS):
            yield f"{test}({x}, {y})"
            yield f"branch({test}({x}, {y}), c, c + 1)"
        yield from (f"{test}(a, {constant})" for constant in (0x7FFF, 0x8000, -0x8000))
    yield from (
        "select(ult(a, b), A, C)",
        "select(slt(a, b), u16(b), u16(c))",
        "select(ult(a, b), b, c), select(ult(a, b), c, a)",
    )
    yield "branch(ult(a, b), a - c, b ^ c)"
    yield "branch(slt(a, b), branch(ult(b, c), a + 1, c * 3), b >> 1)"
    yield from (f"ult(a, b) {sign} slt(b, c)" for sign in "&|^")


def sums_and_products() -> Iterator[str]:
    for name, sign in (("add", "+"), ("sub", "-")):
        yield from (f"a {sign} b, {kind}{name}_overflow(a, b)" for kind in "us")
        yield f"A {sign} B, u{name}_overflow(A, B)"
        yield f"a {sign} b {sign} u32(ult(b, c))"
        yield f"a {sign} u32(ult(b, c))"
    yield from (
        "a + b + c",
        "(a ^ b) + c",
        "(a << (b & 31)) + c",
        "a + b << (c & 31)",
        "(A << 3) + C",
        "(A << 9) + C",
        "A - 77",
        "77 - A",
    )
    yield from (f"(a << {count}) + b" for count in range(1, 5))
    yield from ("a * 1234", "a + 1234", "umax(a, b) - umin(a, b) + c", with_flag("abs(a - b)"))
    for sign in "ui":
        yield from (f"{sign}64(a) * {sign}64(b) + C", f"u32({sign}64(a) * {sign}64(b) >> 32)")
        for bits in (16, 24):
            x, y = (f"{sign}32({sign}{bits}({name}))" for name in "ab")
            yield from (f"{x} * {y}", f"{x} * {y} + c", f"{sign}64({x}) * {sign}64({y})")
    yield from ("udiv(a, 7)", "urem(a, 48)", "sdiv(a, 12)", "srem(a, 16)", "udiv(u16(a), 20)", "urem(u8(a), 6)")


def bits_and_fields() -> Iterator[str]:
    yield from ("a | b | c", "a ^ b ^ c", "a & b | c", "a << (b & 31) | c", "fshr(a, b, c)", "bswap(a)")
    yield from ("perm(a, b, c & 0x1f0f0f0f)", "ubfe(a, b, c & 31)", "sbfe(a, b, c & 31)", "ctpop(a) + b")
    for x, y, bits in (("a", "b", 32), ("A", "B", 64)):
        count = f"({y} & {bits - 1})"
        yield from (with_flag(f"ctpop({x})"), with_flag(f"{bits} - ctpop({x})"), f"bitreverse({x})")
        yield from (f"ctlz({x})", f"cttz({x})", f"(u{bits}(1) << ({x} & {bits - 1})) - 1 << {count}")
        yield from (f"{x} | 0x20000", f"{x} & -0x20001", f"{x} & 0x400 == 0", f"{x} & 0x400 != 0")
        yield from (with_flag(f"{x} >> 5 & 0x7ff"), with_flag(f"ashr({x} << 7, 12)"), f"i{bits}(i8({x}))", f"i{bits}(i16({x}))")
    for low in ("u16(a)", "u16(a >> 16)"):
        for high in ("u16(b)", "u16(b >> 16)", "u16(a)"):
            yield from (f"pair({low}, {high})", f"pair({low}, {high}) - pair(c)")
    yield from ("pair(a) + -3", "pair(a) << 2", "pair(a) * pair(0x3f800000)")
    yield from ("u64(b) | A & -0x100000000", "A >> 32 | B << 32", "B, A", "b, a", "u64(-5), A + 0x123456789, -1234, 0x80000000")
    yield from ("a ^ 0x40000000", "a + 0x3f000000", "a & 0xc0800000", "a ^ 0x3e22f983", "A ^ 0x3ff0000000000000")


def parts_of_words() -> Iterator[str]:
    """For SDWA and the halves of registers."""
    for at in (0, 8, 16, 24):
        yield f"u32(u8(a >> {at})) + i32(i8(b >> {24 - at}))"
        yield f"u32(u8(a + b)) << {at}"
    yield from ("(a >> 16) - i32(i16(b))", "ashr(a, 16) ^ b & 0xffff", "u8(a >> 8) == u8(b >> 8)", "slt(i8(a), i8(b >> 16))")
    yield from (
        "u32(u16(a) + u16(b)) << 16 | c & 0xffff",
        "u32(u16(a) * u16(b) + u16(c)) | a & 0xffff0000",
        "i32(u16(a) - u16(b))",
    )


def side_by_side() -> Iterator[str]:
    """Two results that may become one dual instruction."""
    for second in ("b + c", "b & c", "b << (c & 31)", "b - c", "b >> (c & 31)", "ashr(b, c & 31)", "b ^ c", "b | c"):
        yield f"77, {second}"
    yield from ("77, smin(b, c)", "77, smax(b, c)")
    yield from (f"u32(A >> 32) + u32(B >> 32), {logic}" for logic in ("b ^ c", "b | c", "b & ~c"))


def in_other_registers() -> Iterator[str]:
    """llc turns an instruction round if its second source is the scalar."""
    yield from ("in_v(a) - b", "in_v(a) - b, usub_overflow(in_v(a), b)", "in_v(A) - B", "u16(in_v(a)) - u16(b)")
    yield from ("a << (in_v(b) & 31)", "a >> (in_v(b) & 31)", "ashr(a, in_v(b) & 31)")
    yield "in_a(a) + 1"


def between_lanes() -> Iterator[Operation]:
    below = "(u64(1) << u64(lane)) - 1"
    yield Operation(LANE, "lane")
    yield Operation("mbcnt_lo(a, b)", f"ctpop(a & u32({below})) + b")
    yield Operation("mbcnt_hi(a, b)", f"ctpop(a & u32({below} >> 32)) + b")
    yield Operation("readlane(a, 21)", "in_lane(a, 21)")
    yield Operation("readfirstlane(a + 1)", "in_lane(a + 1, 0)")
    yield Operation("writelane(77, 5, a)", "select(lane == 5, 77, a)")
    yield Operation(f"u1(ballot(ult(a, b)) >> u64({LANE}))", "ult(a, b)")


def at_random(generator: random.Random, depth: int) -> str:
    """An expression of 32 bits, of the kind that addresses are made of."""
    if depth == 0:
        return generator.choice(WORDS)
    x, y = (at_random(generator, generator.randrange(depth)) for _ in range(2))
    deep = at_random(generator, depth - 1)
    number, count = generator.choice((3, 20, 63, 0xFF, 0x110, 0xFFFF)), generator.randrange(1, 32)
    forms = [f"({deep} {sign} {other})" for sign in "+-*&|^" for other in (x, number)]
    forms += [f"({deep} << {count})", f"({deep} >> {count})", f"ashr({deep}, {count})", f"urem({deep}, {number})"]
    forms += [f"{sign}32({sign}{bits}({deep}) {by} {sign}{bits}({x}))" for sign in "ui" for bits in (8, 16) for by in "+*"]
    forms += [f"select({generator.choice(COMPARISONS)}({x}, {y}), {deep}, {number})", f"umin({deep}, {x})"]
    return generator.choice(forms)


def operations() -> list[Operation]:
    expressions = [*of_any_width(*WORDS, 32), *of_any_width(*HALVES, 16), *of_any_width(*LONGS, 64)]
    expressions += [*comparisons(), *sums_and_products(), *bits_and_fields(), *parts_of_words(), *side_by_side()]
    expressions += [*in_other_registers(), *of_any_width(*PAIRS, 16), *of_any_width(*HIGH_HALVES, 16)]
    return [*between_lanes(), *map(Operation, dict.fromkeys(expressions))]
