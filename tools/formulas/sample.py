"""Picks, from thousands of cases, a few hundred that show all that they show."""

import re
from collections.abc import Iterator

from cases import Case

MNEMONIC = re.compile(r"(\w+?)(_e64|_sdwa|)(?: |$)")
# An operand's modifier, or a modifier with its value.
DETAIL = re.compile(r"sext|\.h|\b\w+:(?:\[.*?]|[A-Z]\w+)|bitop3:0x[0-7]")
CONSTANT = re.compile(r", -?\d")
FLOAT = re.compile(r"-?\d\.\d+")


def mnemonics(case: Case) -> Iterator[tuple[str, str, str]]:
    """Each with its suffix and its whole text. A dual instruction has two."""
    for line in case.code:
        for half in line.split(" :: "):
            match = MNEMONIC.match(half)
            assert match
            yield match[1], match[2], half


def features(case: Case) -> Iterator[tuple[object, ...]]:
    generation = case.target.generation
    before = ""
    for mnemonic, suffix, text in mnemonics(case):
        yield mnemonic, "clamp" in text
        # A constant may hide a part of a formula, as a 0 does that is added.
        if not CONSTANT.search(text):
            yield mnemonic, "clamp" in text, "of registers"
        yield suffix, generation >= 10, case.target.wave, mnemonic[:5] == "v_cmp", "vcc" in text
        yield from ((constant,) for constant in FLOAT.findall(text))
        for place, operand in enumerate(text.split(", ")):
            yield from ((suffix, place, detail) for detail in DETAIL.findall(operand))
        if re.match(r"s_(cselect|addc|subb|\w+_co_ci)", mnemonic) and not re.match(r"s_(mov|cselect)", before):
            yield before, "sets scc"
        before = mnemonic if mnemonic.startswith("s_") else before
    if len(case.code) == 1 and re.search(r"16\b", case.code[0].split()[0].removesuffix("_e64")):
        yield case.code[0].split()[0], "fills its register", generation
    if case.witness != "llc":
        yield case.expression, case.target.wave


def sample(cases: list[Case]) -> list[Case]:
    """A short case with few constants shows best what its instruction does, so those come first."""
    seen: set[tuple[object, ...]] = set()
    kept = []
    shown = [(case, set(features(case))) for case in cases]
    for case, its in sorted(shown, key=lambda each: (len(each[0].code), len(CONSTANT.findall(str(each[0]))))):
        if its - seen:
            seen |= its
            kept.append(case)
    return kept
