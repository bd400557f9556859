"""Finds instructions by asking the assembler, with operands borrowed from known ones.

That is the only way to learn gfx6 and gfx7, which have no disassembler, and to learn aliases, which none prints.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from declared import InstructionSet
from line import Line
from llvm_mc import LlvmMc
from sweep import Sample, distinct, samples_of

UNKNOWN = re.compile(r"invalid instruction|not supported on this GPU")
# Names that may stand for instructions with another first word.
KIN = {"bvh": "image", "bvh64": "image", "bvh8": "image", "lds": "ds", "export": "exp"}
LONG_OFFSET = "0x12345678"


def candidates(known: Iterable[str]) -> list[str]:
    """Every known mnemonic, the listed guesses, and the matrix names with no underscore before their types."""
    names = set(known)
    matrices = [match for name in names if (match := re.fullmatch(r"(.*mfma.*x\d+)_(\d+b_)?(.*)", name))]
    names |= {match[1] + match[3].replace("_", "") for match in matrices}
    for row in Path(__file__).with_name("spellings.txt").read_text().splitlines():
        names |= {name for pattern in row.split("#")[0].split() for name in _expand(pattern)}
    return sorted(names)


def samples_by_asking(isa: InstructionSet, names: list[str], lines: list[Line], oracle: LlvmMc) -> list[Sample]:
    lines = lines + [line.with_operands({2: LONG_OFFSET}) for line in lines if re.match(r"s_\w*load", line.mnemonic)]
    wardrobe = _wardrobe(lines)
    texts = [str(line) for name in _existing(names, oracle) for line in _dressed(name, wardrobe)]
    return distinct(samples_of(isa, texts, oracle))


def meanings(names: list[str], lines: list[Line], oracle: LlvmMc) -> dict[str, str]:
    """What each further name that the assembler knows stands for. A suffix says that it reaches one encoding only."""
    real, wardrobe = {line.mnemonic for line in lines}, _wardrobe(lines)
    tries = [
        line for name in _existing([name for name in names if name not in real], oracle) for line in _dressed(name, wardrobe)
    ]
    answers = oracle.assemble([str(line) for line in tries])
    printed: dict[str, list[Line]] = {}
    for line, answer in zip(tries, answers):
        if answer.ok and not line.before and len((meant := Line.parse(answer.text)).operands) >= len(line.operands):
            printed.setdefault(line.mnemonic, []).append(meant)
    short = {line.mnemonic for line in lines if line.suffix == "_e32"}
    only_long = {
        name for name, found in printed.items() if found[0].mnemonic in short and all(line.suffix == "_e64" for line in found)
    }
    return {name: found[0].mnemonic + "_e64" * (name in only_long) for name, found in printed.items()}


def _existing(names: list[str], oracle: LlvmMc) -> list[str]:
    return [name for name, answer in zip(names, oracle.assemble(names)) if not UNKNOWN.search(answer.error)]


def _dressed(name: str, lines: dict[str, dict[Line, None]]) -> list[Line]:
    """The name with each distinct list of operands that its kin have."""
    return [replace(line, mnemonic=name) for line in lines.get(_kin(name), ())]


def _wardrobe(lines: list[Line]) -> dict[str, dict[Line, None]]:
    found: dict[str, dict[Line, None]] = {}
    for line in lines:
        if line.suffix in ("", "_e32", "_e64"):
            found.setdefault(_kin(line.mnemonic), {})[replace(line, mnemonic="")] = None
            found[_kin(line.mnemonic)][replace(line, mnemonic="", suffix="")] = None
    return found


def _kin(name: str) -> str:
    first = name.partition("_")[0]
    return "dual" if name.startswith("v_dual") else KIN.get(first, first)


def _expand(pattern: str) -> Iterator[str]:
    if match := re.search(r"\{(.*?)\}", pattern):
        for choice in match[1].split(","):
            yield from _expand(pattern[: match.start()] + choice + pattern[match.end() :])
    else:
        yield pattern
