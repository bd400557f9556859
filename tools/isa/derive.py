#!/usr/bin/env python3
"""Derives the instruction tables in src/main/tables, and their golden tests, from llvm-mc. Run it, then read `git diff`."""

import argparse
import gc
import pickle
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import borrow
import goldens
import names
import tabulate
from declared import PROCESSORS, SETS, InstructionSet
from forms import Form, Oracles, learn, learn_by_sweep
from line import Line
from llvm_mc import LlvmMc

# llvm-mc cannot disassemble these sets, so they borrow mnemonics and operands from others.
BORROWERS = {"gfx600": ("gfx803", "gfx1010"), "gfx700": ("gfx803", "gfx1010")}


@dataclass(frozen=True)
class Bench:
    """The llvm-mc to ask, and the folder that keeps its answers and each set's forms between runs."""

    program: str
    cache: Path

    @contextmanager
    def oracles(self, name: str) -> Iterator[Oracles]:
        started: dict[str, LlvmMc] = {}

        def oracle(features: str) -> LlvmMc:
            if features not in started:
                started[features] = LlvmMc(self.program, PROCESSORS[name][0], features, self.cache)
            return started[features]

        try:
            yield oracle
        finally:
            for each in started.values():
                each.save()

    def forms(self, name: str) -> list[Form]:
        found: list[Form] = pickle.loads((self.cache / f"{name}.forms").read_bytes())
        return found

    def lines(self, *sets: str) -> list[Line]:
        return [form.sample for name in sets for form in self.forms(name)]


def learn_forms(bench: Bench, name: str) -> None:
    isa = InstructionSet(name)
    with bench.oracles(name) as oracles:
        if name in BORROWERS:
            lines = bench.lines(*BORROWERS[name])
            mnemonics = borrow.candidates(line.mnemonic for line in lines)
            forms = learn(isa, borrow.samples_by_asking(isa, mnemonics, lines, oracles("")), oracles(""))
        else:
            forms = learn_by_sweep(isa, oracles)
    (bench.cache / f"{name}.forms").write_bytes(pickle.dumps(forms))
    print(f"{name}: {len(forms)} forms", flush=True)


class Spellings(NamedTuple):
    """What only the assembler knows of a set. `forms` are those of instructions that the disassembler never prints."""

    aliases: dict[str, tabulate.Alias]
    forms: list[Form]
    names: list[names.Name]


def learn_spellings(bench: Bench, mnemonics: list[str], pool: dict[str, set[str]], name: str) -> None:
    isa, lines = InstructionSet(name), bench.lines(name)
    oracle = LlvmMc(bench.program, PROCESSORS[name][0], "", bench.cache / "spellings")
    meanings = borrow.meanings(mnemonics, lines, oracle)
    unprinted = [word for word, meaning in meanings.items() if word == meaning]
    forms = learn(isa, borrow.samples_by_asking(isa, unprinted, lines, oracle), oracle)
    aliases = {word: tabulate.Alias(meaning) for word, meaning in meanings.items() if word != meaning}
    # llvm-mc lists some aliases under their own names. Only the opcode shows that they are no instructions of their own.
    printed = {(form.encoding, form.opcode, *form.fixed): form.sample.mnemonic for form in bench.forms(name)}
    for form in forms:
        if meaning := printed.get((form.encoding, form.opcode, *form.fixed)):
            aliases[form.sample.mnemonic] = tabulate.Alias(meaning, keeps_name=True)
    forms = [form for form in forms if form.sample.mnemonic not in aliases]
    found = Spellings(aliases, forms, names.accepted_names(isa, pool, oracle))
    oracle.save()
    (bench.cache / f"{name}.spellings").write_bytes(pickle.dumps(found))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=SETS, help="learn only these again, and take the rest from the cache")
    parser.add_argument("--llvm-mc", default="llvm-mc-22")
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "gfxas-derive"))
    options = parser.parse_args()
    gc.disable()  # millions of answers stay alive, and the collector would go over them again and again
    bench = Bench(options.llvm_mc, options.cache)
    (bench.cache / "spellings").mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as workers:
        for borrowing in (False, True):
            list(workers.map(partial(learn_forms, bench), [name for name in options.sets if (name in BORROWERS) == borrowing]))
        forms = {name: bench.forms(name) for name in SETS}
        mnemonics = borrow.candidates(form.sample.mnemonic for found in forms.values() for form in found)
        printed = [
            names.printed_names(LlvmMc(bench.program, PROCESSORS[name][0], "", bench.cache / "spellings")) for name in SETS
        ]
        pool = {group: set[str]().union(*(found[group] for found in printed)) for group in names.GROUPS}
        stale = [name for name in SETS if name in options.sets or not (bench.cache / f"{name}.spellings").exists()]
        list(workers.map(partial(learn_spellings, bench, mnemonics, pool), stale))
    spellings: dict[str, Spellings] = {name: pickle.loads((bench.cache / f"{name}.spellings").read_bytes()) for name in SETS}
    forms = {name: forms[name] + spellings[name].forms for name in SETS}
    tabulate.write_instructions(forms)
    tabulate.write_aliases({name: found.aliases for name, found in spellings.items()})
    tabulate.write_names({name: found.names for name, found in spellings.items()})
    for name, features in goldens.TESTED.items():
        goldens.write_golden(name, forms[name], LlvmMc(bench.program, PROCESSORS[name][0], features, bench.cache / "goldens"))


if __name__ == "__main__":
    main()
