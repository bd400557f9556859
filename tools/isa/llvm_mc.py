"""llvm-mc as a black box: lines in, bytes or a refusal out."""

import os
import pickle
import re
import subprocess
from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")
ERROR = re.compile(r"^<stdin>:(\d+):\d+: error: (.*)$", re.M)
ENCODED = re.compile(r"^L(\d+):\n\t(.*?)\s*; encoding: \[(.*)\]$", re.M)
CHUNK = 20_000
# The last llvm-mc to know processors that have since been dropped.
LAST_LLVM = {"gfx940": "llvm-mc-19", "gfx941": "llvm-mc-19"}
# Processors that llvm-mc 22 lacks, each with one that has the same instructions.
TWINS = {"gfx1154": "gfx1153", "gfx12-5-generic": "gfx1250"}


class Answer(NamedTuple):
    """What became of a line: its canonical text, its bytes as one little-endian number and their count, or an error."""

    text: str = ""
    bits: int = 0
    size: int = 0
    error: str = ""

    @property
    def ok(self) -> bool:
        return not self.error


# An inquiry yields the lines that it wants answered, and returns what it learned.
Inquiry = Generator[list[str], list[Answer], T]


def together(inquiries: Sequence[Inquiry[T]]) -> Inquiry[list[T]]:
    """Runs inquiries in step, so that one start of llvm-mc answers a round of them all."""
    results: dict[int, T] = {}
    asking: dict[int, list[str]] = {}
    for index, inquiry in enumerate(inquiries):
        try:
            asking[index] = next(inquiry)
        except StopIteration as stop:
            results[index] = stop.value
    while asking:
        answers = yield [line for lines in asking.values() for line in lines]
        start = 0
        for index, lines in list(asking.items()):
            try:
                asking[index] = inquiries[index].send(answers[start : start + len(lines)])
            except StopIteration as stop:
                results[index] = stop.value
                del asking[index]
            start += len(lines)
    return [results[index] for index in range(len(inquiries))]


class LlvmMc:
    """One processor in one mode. Answers are kept in a folder, since a full run asks millions of questions."""

    def __init__(self, program: str, processor: str, features: str, cache: Path) -> None:
        program = LAST_LLVM.get(processor, program)
        self._command = [program, "-triple=amdgcn-amd-amdhsa", f"-mcpu={processor}", f"-mattr={features}"]
        self._file = cache / f"{Path(program).name}-{processor}{features}.pickle"
        self._answers: dict[str, Answer] = {}
        self._listings: dict[int, list[str]] = {}
        if self._file.exists():
            self._answers, self._listings = pickle.loads(self._file.read_bytes())
        self._saved = len(self._answers) + len(self._listings)

    def run(self, inquiry: Inquiry[T]) -> T:
        try:
            lines = next(inquiry)
            while True:
                lines = inquiry.send(self.assemble(lines))
        except StopIteration as stop:
            result: T = stop.value
            return result

    def assemble(self, lines: Sequence[str]) -> list[Answer]:
        new = list(dict.fromkeys(line for line in lines if line not in self._answers))
        for start in range(0, len(new), CHUNK):
            self._ask(new[start : start + CHUNK])
        return [self._answers[line] for line in lines]

    def disassemble(self, codes: Iterable[bytes]) -> list[str]:
        """The distinct instructions that the codes decode to."""
        blocks = ["[" + " ".join(hex(byte) for byte in code) + "]" for code in codes]
        key = hash(tuple(int(block.encode().hex(), 16) for block in blocks))
        if key not in self._listings:
            self._listings[key] = list(dict.fromkeys(self._decode(blocks)))
        return self._listings[key]

    def save(self) -> None:
        if len(self._answers) + len(self._listings) != self._saved:
            self._file.write_bytes(pickle.dumps((self._answers, self._listings)))

    def _ask(self, lines: list[str]) -> None:
        result = self._start("-show-encoding", "".join(f"L{i}:\n{line}\n" for i, line in enumerate(lines)))
        if result.returncode < 0 and len(lines) > 1:
            self._ask(lines[: len(lines) // 2])
            self._ask(lines[len(lines) // 2 :])
            return
        self._answers.update(dict.fromkeys(lines, Answer(error="no output")))
        for index, text, listed in ENCODED.findall(result.stdout):
            code = bytes(int(byte, 16) if byte.startswith("0x") else 0 for byte in listed.split(","))
            self._answers[lines[int(index)]] = Answer(text, int.from_bytes(code, "little"), len(code))
        for number, message in ERROR.findall(result.stderr):
            self._answers[lines[int(number) // 2 - 1]] = Answer(error=message)

    def _decode(self, blocks: list[str]) -> list[str]:
        result = self._start("-disassemble", "\n".join(blocks))
        if result.returncode >= 0:
            return [line.strip() for line in result.stdout.splitlines() if line.strip() and "/*" not in line]
        half = len(blocks) // 2
        return self._decode(blocks[:half]) + self._decode(blocks[half:]) if half else []

    def _start(self, action: str, source: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self._command, action],
            input=source,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
            env={"LLVM_DISABLE_SYMBOLIZATION": "1", "PATH": os.environ["PATH"]},
        )
