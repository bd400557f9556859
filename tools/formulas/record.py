#!/usr/bin/env python3
"""Records what LLVM says that instructions compute and touch, for the tests of formulas.tbl.

llc picks the instructions for an expression, and opt folds the same expression on chosen inputs. Neither knows the table.
"""

import argparse
import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from accesses import access_lines
from cases import Case, Row, compiled, folded, input_rows
from llvm_tools import Target
from manual import from_manuals
from operations import Operation, at_random, operations
from sample import mnemonics, sample
from saveexec import fused

FOLDER = Path(__file__).resolve().parents[2] / "src/test/resources/org/gfxas/flow/lane"

TRUE16 = "-mattr=+real-true16"
GLOBAL_ISEL = "-global-isel -global-isel-abort=0"
TARGETS = [
    Target("gfx600", 64),
    Target("gfx803", 64),
    Target("gfx900", 64),
    Target("gfx950", 64),
    Target("gfx1010", 64),
    Target("gfx1030", 32),
    Target("gfx1100", 32, TRUE16),
    Target("gfx1100", 64, "-mattr=-real-true16"),
    Target("gfx1200", 64, TRUE16),
    Target("gfx1250", 32, TRUE16),
    Target("gfx90a", 64, GLOBAL_ISEL),
    Target("gfx1200", 32, GLOBAL_ISEL),
]

COMPUTED = """\
# What instructions compute. tools/formulas/record.py writes this file, and FormulaTest runs it. Numbers are hexadecimal.
#
#   input A B C      a row of inputs, which go to the first six scalar and vector registers; a, b and c are their low halves
#   = RESULTS        what LLVM folds a part of the expressions below to: for each row, or for each lane if they name one
#   EXPRESSION       as tools/formulas/ir.py reads it
#     WITNESS PROCESSOR/WAVE SPREAD: INSTRUCTIONS -> REGISTERS
#
# The rows are spread over the lanes of a wave or over waves. The witness says who ties the instructions to the expression:
#
#   llc        llc picked them for it
#   mir        llc made them from instructions that it picks for it
#   intrinsic  llc picked them for an intrinsic that LLVM does not fold, and the expression is what LLVM's manual says of that
#   manual     nobody but AMD's manuals, from which the expression was worked out
"""
TOUCHED = """\
# Which bytes of LDS instructions touch. tools/formulas/record.py writes this file, and LdsFormulaTest runs it.
# Under each access stands the code that llc picked for it. Offsets count from the address in v0, or for a copy in s0."""


def computation_lines(cases: list[Case], rows: list[Row]) -> Iterator[str]:
    yield from ("input " + " ".join(f"{number:x}" for number in row) for row in rows)
    alike: dict[str, list[str]] = {}
    for expression, parts in folded(list(dict.fromkeys(case.expression for case in cases)), rows).items():
        results = "\n".join("= " + " ".join(f"{number:x}" for number in part) for part in parts)
        alike.setdefault(results, []).append(expression)
    for results, expressions in alike.items():
        yield from ("", results)
        for expression in expressions:
            yield expression
            yield from (f"  {case}" for case in cases if case.expression == expression)


def write(name: str, *lines: str) -> None:
    (FOLDER / name).write_text("\n".join(lines) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the random inputs and expressions")
    parser.add_argument("--every", action="store_true", help="keep every case, for one thorough run; too large to commit")
    options = parser.parse_args()
    generator = random.Random(options.seed)
    rows = input_rows(generator)
    mixed = {target: [Operation(at_random(generator, 3)) for _ in range(200 if options.every else 1)] for target in TARGETS}
    with ThreadPoolExecutor(2) as pool:
        cases = [case for some in pool.map(lambda target: list(compiled(operations(), target)), TARGETS) for case in some]
    cases += [case for target in TARGETS for case in fused(target)]
    cases = cases if options.every else sample(cases)
    cases += [case for target, some in mixed.items() for case in compiled(some, target)]
    cases += from_manuals()
    write("computed.txt", COMPUTED, *computation_lines(cases, rows))
    write("touched.txt", TOUCHED, *access_lines([target for target in TARGETS if target.flags != GLOBAL_ISEL]))
    seen: set[str] = set()
    for witness in ("llc", "mir", "intrinsic", "manual"):
        names = {name for case in cases if case.witness == witness for name, _, _ in mnemonics(case)} - seen
        seen |= names
        print(f"{witness}: {sum(case.witness == witness for case in cases)} cases, {len(names)} more mnemonics")


if __name__ == "__main__":
    main()
