"""Loads, stores, atomics and copies of known size and offset, and the instructions that llc picks for them."""

from collections.abc import Iterator
from typing import NamedTuple

import llvm_tools
from llvm_tools import Target

LDS = "ptr addrspace(3)"
SIZES = {"i8": 1, "i16": 2, "i32": 4, "i64": 8, "<3 x i32>": 12, "<4 x i32>": 16}
ATOMICS = ["xchg", "add", "umin"]


class Access(NamedTuple):
    """Its IR has the pointers %p0, %p1 and so on, one for each offset. A copy's lanes lie `stride` bytes apart."""

    use: str
    size: int
    offsets: tuple[int, ...]
    ir: list[str]
    pointer: str = LDS
    stride: int = 0

    def __str__(self) -> str:
        stride = f" + lane * {self.stride}" if self.stride else ""
        return f"{self.use} {self.size} at {' and '.join(map(str, self.offsets))}{stride}"


def used(kind: str, name: str) -> str:
    return f'call void asm sideeffect "", "v"({kind} {name})'


def made(kind: str, name: str) -> str:
    return f'{name} = call {kind} asm sideeffect "", "=v"()'


def plain(pointer: str) -> Iterator[Access]:
    for kind, size in SIZES.items():
        if size >= 4:
            load = [f"%x = load {kind}, {pointer} %p0, align 16", used(kind, "%x")]
            yield Access("reads", size, (48,), load, pointer)
            yield Access("writes", size, (48,), [made(kind, "%x"), f"store {kind} %x, {pointer} %p0, align 16"], pointer)
            continue
        for extend in ("zext", "sext"):
            load = [f"%x = load {kind}, {pointer} %p0", f"%y = {extend} {kind} %x to i32", used("i32", "%y")]
            yield Access("reads", size, (6,), load, pointer)
            for half in (0, 1):
                widen = f"%y = {extend if size == 1 else 'bitcast'} {kind} %x to i16"
                old = [made("i32", "%word"), "%old = bitcast i32 %word to <2 x i16>"]
                new = [f"%new = insertelement <2 x i16> %old, i16 %y, i32 {half}", "%z = bitcast <2 x i16> %new to i32"]
                yield Access("reads", size, (6,), [*old, load[0], widen, *new, used("i32", "%z")], pointer)
        for shift in (0, 16):
            data = [made("i32", "%x"), f"%y = lshr i32 %x, {shift}", f"%z = trunc i32 %y to {kind}"]
            yield Access("writes", size, (6,), [*data, f"store {kind} %z, {pointer} %p0"], pointer)


def in_pairs() -> Iterator[Access]:
    for kind in ("i32", "i64"):
        for offsets in ((24, 56), (1536, 3584)):
            loads = [f"%x{i} = load {kind}, {LDS} %p{i}" for i in (0, 1)]
            yield Access("reads", SIZES[kind], offsets, [*loads, used(kind, "%x0"), used(kind, "%x1")])
            yield Access("writes", SIZES[kind], offsets, [made(kind, "%x"), *(f"store {kind} %x, {LDS} %p{i}" for i in (0, 1))])


def atomic(pointer: str) -> Iterator[Access]:
    for kind in ("i32", "i64"):
        order = 'syncscope("wavefront") monotonic'
        exchange = [f"%both = cmpxchg {pointer} %p0, {kind} 7, {kind} %x {order} monotonic"]
        exchange += [f"%y = extractvalue {{{kind}, i1}} %both, 0"]
        updates = [[f"%y = atomicrmw {name} {pointer} %p0, {kind} %x {order}"] for name in ATOMICS]
        for first, *rest in [*updates, exchange]:
            # Without these marks, llc tests whether a flat pointer lies in scratch.
            lines = [made(kind, "%x"), first + ", !noalias.addrspace !0, !amdgpu.no.fine.grained.memory !1", *rest]
            yield Access("updates", SIZES[kind], (40,), [*lines, used(kind, "%y")], pointer)
            # An exchange whose result nobody reads becomes a store.
            if "atomicrmw xchg" not in first:
                yield Access("updates", SIZES[kind], (40,), lines, pointer)


def special(processor: str) -> Iterator[Access]:
    """The sizes are arguments or types of the intrinsics. The strides of copies are those that LLVM's manual gives.

    A copy of less than a word fills the rest of its word with zeros.
    """
    copies = {"gfx900": (1, 2, 4), "gfx1030": (1, 2, 4), "gfx950": (1, 2, 4, 12, 16)}
    for size in copies.get(processor, ()):
        rest = f"{LDS} %base, i32 {size}"
        calls = [f"global.load.lds(ptr addrspace(1) null, {rest}, i32 32, i32 0)"]
        calls += [f"raw.ptr.buffer.load.lds(ptr addrspace(8) null, {rest}, i32 0, i32 0, i32 32, i32 0)"]
        for call in calls:
            yield Access("writes", max(size, 4), (32,), [f"call void @llvm.amdgcn.{call}"], stride=4 if size <= 4 else 16)
    transposed = {"gfx950": "ds.read", "gfx1250": "ds.load"}
    if processor in transposed:
        last = ("16", "<4 x i16>", 8) if processor == "gfx950" else ("16", "<8 x i16>", 16)
        for name, kind, size in (("4", "<2 x i32>", 8), ("6", "<3 x i32>", 12), ("8", "<2 x i32>", 8), last):
            call = f"%x = call {kind} @llvm.amdgcn.{transposed[processor]}.tr{name}.b{8 * size}({LDS} %p0)"
            yield Access("reads", size, (32,), [call, used(kind, "%x")])
    for size in (1, 4, 8, 16) if processor == "gfx1250" else ():
        arguments = f"ptr addrspace(1) null, {LDS} %base, i32 32, i32 0"
        yield Access("writes", size, (32,), [f"call void @llvm.amdgcn.global.load.async.to.lds.b{8 * size}({arguments})"])
        yield Access("reads", size, (32,), [f"call void @llvm.amdgcn.global.store.async.from.lds.b{8 * size}({arguments})"])
    for name in ("append", "consume"):
        yield Access("updates", 4, (20,), [f"%x = call i32 @llvm.amdgcn.ds.{name}({LDS} %p0, i1 false)", used("i32", "%x")])


def shader(index: int, access: Access) -> str:
    """It gets an address of LDS in v0, or for a copy in s0. An empty asm hides from llc where a flat pointer came from."""
    lines = [f"%base = inttoptr i32 %address to {LDS}"]
    base = "%base"
    if access.pointer != LDS:
        lines += [f"%flat = addrspacecast {LDS} %base to ptr", '%hidden = call ptr asm "", "=v,0"(ptr %flat)']
        base = "%hidden"
    lines += [f"%p{i} = getelementptr inbounds nuw i8, {access.pointer} {base}, i32 {at}" for i, at in enumerate(access.offsets)]
    head = f"define amdgpu_cs void @f{index}(i32 {'inreg' * bool(access.stride)} %address) {{"
    return "\n".join([head, *lines, *access.ir, "ret void", "}"])


def access_lines(targets: list[Target]) -> Iterator[str]:
    """One case for each mnemonic, under a line that says what it touches."""
    cases: dict[str, list[str]] = {}
    seen: set[str] = set()
    for target in targets:
        accesses = [*plain(LDS), *in_pairs(), *atomic(LDS), *special(target.processor)]
        accesses += [*plain("ptr"), *atomic("ptr")] if target.generation >= 9 else []
        source = "\n".join(
            [*(shader(index, access) for index, access in enumerate(accesses)), "!0 = !{i32 5, i32 6}", "!1 = !{}"]
        )
        for index, body in llvm_tools.bodies(llvm_tools.llc(target, source)).items():
            code = llvm_tools.instructions(body)
            goes = {line.split()[0] for line in code if not line.startswith(("s_", "v_"))}
            if goes - seen and "branch" not in " ".join(code):
                seen |= goes
                cases.setdefault(str(accesses[index]), []).append(f"  {target}: {'; '.join(code)}")
    for heading, lines in cases.items():
        yield from ("", heading, *lines)
