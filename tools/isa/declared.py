"""Reads the tables that are kept by hand: sets, registers and encodings."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

TABLES = Path(__file__).resolve().parents[2] / "src/main/tables"


@cache
def rows(table: str) -> list[list[str]]:
    lines = (line.split("#")[0].split() for line in (TABLES / table).read_text().splitlines())
    return [words for words in lines if words]


FAMILIES = {row[1]: row[2] for row in rows("sets.tbl") if row[0] == "set"}
PROCESSORS = {row[1]: row[3:] for row in rows("sets.tbl") if row[0] == "set"}
SETS = list(FAMILIES)


@cache
def sets_in(text: str) -> frozenset[str]:
    """The sets meant by text such as gfx8..gfx90a,gfx11."""
    found: set[str] = set()
    for run in text.split(","):
        ends = [[i for i, s in enumerate(SETS) if name in (s, FAMILIES[s], "all")] for name in run.split("..")]
        found.update(SETS[ends[0][0] : ends[-1][-1] + 1])
    return frozenset(found)


def name_sets(members: set[str], either: frozenset[str] = frozenset()) -> str:
    """The shortest text for these sets, whose runs may bridge any of `either`."""
    runs: list[list[str]] = [[]]
    for name in SETS:
        if name in members or name in either:
            runs[-1].append(name)
        else:
            runs.append([])
    words = []
    for run in runs:
        if inside := [name for name in run if name in members]:
            span = set(SETS[SETS.index(inside[0]) : SETS.index(inside[-1]) + 1])
            start, end = (FAMILIES[name] if span >= _family(name) else name for name in (inside[0], inside[-1]))
            words.append(start if start == end else f"{start}..{end}")
    return ",".join(words)


def _family(name: str) -> set[str]:
    return {other for other in SETS if FAMILIES[other] == FAMILIES[name]}


@dataclass(frozen=True)
class Field:
    name: str
    runs: tuple[range, ...]
    shift: int = 0
    bias: int = 0

    @cached_property
    def mask(self) -> int:
        return sum(1 << position for run in self.runs for position in run)

    @property
    def width(self) -> int:
        return self.mask.bit_count()

    def read(self, bits: int) -> int:
        stored = 0
        for run in reversed(self.runs):
            stored = stored << len(run) | bits >> run.start & (1 << len(run)) - 1
        return stored - self.bias << self.shift

    def write(self, bits: int, value: int) -> int:
        stored, bits = (value >> self.shift) + self.bias, bits & ~self.mask
        for run in self.runs:
            bits |= (stored & (1 << len(run)) - 1) << run.start
            stored >>= len(run)
        return bits


@dataclass
class Encoding:
    name: str
    size: int
    suffix: str
    mask: int = 0
    match: int = 0
    order: list[str] = field(default_factory=list)
    fields: dict[str, Field] = field(default_factory=dict)

    def holds(self, bits: int) -> bool:
        marks = (f.read(bits) for f in self.fields.values() if f.bias)
        return bits & self.mask == self.match and all(mark in (0, 1) for mark in marks)


class InstructionSet:
    """What the tables declare of one set."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.properties = {r[1]: int(r[2]) for r in rows("sets.tbl") if r[0] == "property" and name in sets_in(r[3])}
        self.registers = {r[1]: int(r[2]) for r in rows("registers.tbl") if r[0] == "register" and name in sets_in(r[5])}
        self._blocks: dict[str, list[list[str]]] = {}
        headers = []
        for row in rows("encodings.tbl"):
            if row[0] in ("encoding", "part"):
                block = self._blocks[row[1]] = []
                headers.append(row)
            elif not row[-1].startswith("@"):
                block.append(row)
            elif name in sets_in(row[-1][1:]):
                block.append(row[:-1])
        self.encodings: dict[str, Encoding] = {}
        self.layouts: dict[str, Encoding] = {}
        for kind, label, *rest in headers:
            if kind == "part":
                self.layouts[label] = Encoding(label, 4, "")
            elif any(row[0] == "match" for row in self._blocks[label]):
                self.layouts[label] = self.encodings[label] = Encoding(label, 4 * int(rest[0]), rest[1])
        for label, layout in self.layouts.items():
            self._fill(layout, label, 0)

    def _fill(self, encoding: Encoding, block: str, up: int) -> None:
        for word, *rest in self._blocks[block]:
            if word == "use":
                self._fill(encoding, rest[0], up + sum(int(extra) for extra in rest[1:]))
            elif word == "order":
                encoding.order = " ".join(rest).replace("/", " ").split()
            elif word == "match":
                marks = [(Field("", _runs(bits, up)), int(value, 0)) for bits, value in (r.split("=") for r in rest)]
                encoding.mask = sum(mark.mask for mark, _ in marks)
                encoding.match = sum(mark.write(0, value) for mark, value in marks)
            else:
                shift = sum(int(extra[2:]) for extra in rest[1:] if extra.startswith(">>"))
                bias = sum(int(extra) for extra in rest[1:] if extra[0] in "+-")
                encoding.fields[word] = Field(word, _runs(rest[0], up), shift, bias)


def _runs(text: str, up: int) -> tuple[range, ...]:
    runs = [[int(end) for end in run.split(":")] for run in text.split(",")]
    return tuple(range(run[0] + up, run[-1] + up + 1) for run in runs)


@cache
def classes() -> dict[str, frozenset[str]]:
    """The kinds in each named class."""
    found: dict[str, frozenset[str]] = {}
    for row in rows("registers.tbl"):
        if row[0] == "class":
            found[row[1]] = frozenset(kind for word in row[2:] for kind in found.get(word, [word]))
    return found
