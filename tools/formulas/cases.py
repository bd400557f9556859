"""A case is some instructions, the registers that then hold their results, and an expression that LLVM folds to the same."""

import random
import re
from collections.abc import Iterator
from typing import NamedTuple

import llvm_tools
from ir import Builder, Value
from llvm_tools import Target
from operations import Operation

Row = tuple[int, ...]

EDGES = [
    (0, 0, 0),
    (1, 2, 3),
    (-1, 1, -1),
    (0x7FFF, 0x7FFF, 31),
    (0x8000, 0x7FFF, 32),
    (-0x8000, 63, 17),
    (0x7FFFFFFF, -1, 0x80000000),
    (0x80000000, 0x80000000, 0x10),
    (0x1_0001_0025, 0x2_0002_0025, 9),
    (1 << 63, 1 << 32, 0xFFFFFFFF),
]
RANDOM_ROWS = 4

STORED = re.compile(r"store volatile i(\d+) (\S+),")
RESULTS = re.compile(r"; results (.*)")
# The instructions that have no formula, and branches that a wave takes as a whole.
NOT_FOLLOWED = re.compile(r"_f(16|32|64)|^v_dot|branch|\b(neg|row)_|-v|\|")


class Case(NamedTuple):
    """The inputs change from lane to lane if `spread` is "lanes", and from wave to wave if it is "waves"."""

    expression: str
    witness: str
    target: Target
    spread: str
    code: list[str]
    results: str

    def __str__(self) -> str:
        return f"{self.witness} {self.target} {self.spread}: {'; '.join(self.code)} -> {self.results}"


def input_rows(generator: random.Random) -> list[Row]:
    edges = [tuple(number % 2**64 for number in row) for row in EDGES]
    return edges + [tuple(generator.getrandbits(64) for _ in "ABC") for _ in range(RANDOM_ROWS)]


def folded(expressions: list[str], rows: list[Row]) -> dict[str, list[list[int]]]:
    """For each expression and each of its parts, the results in all rows, or in all lanes if it names one."""

    def constant(name: str, lane: int) -> Value:
        return Value("i32", str(lane)) if name == "lane" else Value("i64", str(rows[lane % len(rows)]["ABC".index(name)]))

    functions = []
    counts = [64 if re.search(r"\blane\b", expression) else len(rows) for expression in expressions]
    for index, expression in enumerate(expressions):
        builder = Builder(constant, folding=True)
        for lane in range(counts[index]):
            stores = [f"store volatile {value}, ptr %out" for value in builder.results(expression, lane)]
            builder.lines += stores
        functions.append("\n".join([f"define void @f{index}(ptr %out) {{", *builder.lines, "ret void", "}"]))
    results = {}
    for expression, count, text in zip(expressions, counts, llvm_tools.fold("\n".join(functions)).split("\ndefine ")[1:]):
        numbers = [int(number) % 2 ** int(bits) for bits, number in STORED.findall(text)]
        parts = len(numbers) // count
        results[expression] = [numbers[part::parts] for part in range(parts)]
    return results


def shader(index: int, expression: str, spread: str) -> str:
    """It gets A, B and C in its first six registers, and names those of its results in a comment."""
    builder = Builder(lambda name, _: Value("i64", f"%{name}"), folding=False)
    values = builder.results(expression)
    passing, bank = ("inreg", "s") if spread == "waves" else ("", "v")
    names = " ".join(f"${number}" for number in range(len(values)))
    report = f'call void asm sideeffect "; results {names}", "{",".join(bank * len(values))}"({", ".join(map(str, values))})'
    parameters = ", ".join(f"i64 {passing} %{name}" for name in "ABC")
    return "\n".join([f"define amdgpu_cs void @f{index}({parameters}) {{", *builder.lines, report, "ret void", "}"])


def compiled(operations: list[Operation], target: Target) -> Iterator[Case]:
    wanted = [
        (operation, spread)
        for operation in operations
        for spread in (["lanes"] if operation.meaning or "branch" in operation.expression else ["lanes", "waves"])
        if target.generation >= 8 or "perm" not in operation.expression
        if target.processor in ("gfx90a", "gfx950") or "in_a" not in operation.expression
    ]
    source = "\n".join(shader(index, operation.expression, spread) for index, (operation, spread) in enumerate(wanted))
    for index, body in llvm_tools.bodies(llvm_tools.llc(target, source)).items():
        operation, spread = wanted[index]
        code = llvm_tools.instructions(body)
        if code and not any(NOT_FOLLOWED.search(line) for line in code):
            witness = "intrinsic" if operation.meaning else "llc"
            yield Case(operation.meaning or operation.expression, witness, target, spread, code, RESULTS.findall(body)[0])
