#!/usr/bin/env python3
"""Checks that processors have exactly their own instructions, by giving the lines of all sets to gfxas and llvm-mc."""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from declared import PROCESSORS, TABLES, rows
from goldens import FOLDER
from line import Line
from llvm_mc import TWINS, Answer, LlvmMc

HALF_REGISTER = re.compile(r"\d\.[lh]\b")


def all_lines(every_form: bool) -> list[str]:
    """The lines of the golden tests, and of their aliases; one for each spelling of a mnemonic unless all are wanted."""
    texts = {
        row.partition(" //")[0] for file in FOLDER.glob("gfx*.s") for row in file.read_text().splitlines() if "CHECK:" in row
    }
    by_mnemonic: dict[str, list[str]] = {}
    for text in sorted(texts):
        by_mnemonic.setdefault(Line.parse(text).mnemonic, []).append(text)
    for alias, meaning, *_ in rows("aliases.tbl"):
        by_mnemonic.setdefault(alias, []).extend(alias + text.removeprefix(meaning) for text in by_mnemonic.get(meaning, [])[:1])
    return [
        text for found in by_mnemonic.values() for text in (found if every_form else {found[0]: 0, found[-1]: 0} if found else [])
    ]


def ours(gfxas: list[str], processor: str, lines: list[str]) -> list[Answer]:
    command = [*gfxas, "--no-checks", f"-mcpu={processor}", "-show-encoding", "-"]
    result = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, check=False)
    errors = {int(number) - 1: text for number, text in re.findall(r"^\S+:(\d+):\d+: error: (.*)$", result.stderr, re.M)}
    listed = iter(re.findall(r"encoding: \[(.*)\]", result.stdout))
    codes = [b"" if i in errors else bytes(int(byte, 16) for byte in next(listed).split(",")) for i in range(len(lines))]
    return [Answer("", int.from_bytes(code, "little"), len(code), errors.get(i, "")) for i, code in enumerate(codes)]


def theirs(program: str, processor: str, lines: list[str], cache: Path) -> list[Answer]:
    """gfxas takes half registers with no flag."""
    halves = [line for line in lines if HALF_REGISTER.search(line) and processor.startswith(("gfx11", "gfx12"))]
    answers = dict(zip(lines, LlvmMc(program, processor, "", cache).assemble(lines)))
    answers.update(zip(halves, LlvmMc(program, processor, "+real-true16", cache).assemble(halves)))
    return [answers[line] for line in lines]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("processors", nargs="*", default=[name for names in PROCESSORS.values() for name in names])
    parser.add_argument("--every-form", action="store_true", help="try each form of a mnemonic, not its first and last")
    parser.add_argument("--llvm-mc", default="llvm-mc-22")
    parser.add_argument("--gfxas", type=shlex.split, default=[str(TABLES.parents[2] / "gfxas")])
    options = parser.parse_args()
    lines, total = all_lines(options.every_form), 0
    with tempfile.TemporaryDirectory() as cache:
        for processor in options.processors:
            expected = theirs(options.llvm_mc, TWINS.get(processor, processor), lines, Path(cache))
            differing = [
                (line, want, got)
                for line, want, got in zip(lines, expected, ours(options.gfxas, processor, lines))
                if (want.bits, want.size) != (got.bits, got.size)
            ]
            for line, want, got in differing:
                print(f"  {line}: llvm-mc {want.error or hex(want.bits)}; gfxas {got.error or hex(got.bits)}")
            print(f"{processor}: {len(differing)} of {len(lines)} lines differ", flush=True)
            total += len(differing)
    sys.exit(total > 0)


if __name__ == "__main__":
    main()
