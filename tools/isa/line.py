"""An instruction line taken apart, so that a probe can change one piece of it."""

import re
from dataclasses import dataclass, replace

SUFFIXES = ("_e64_dpp", "_e32", "_e64", "_sdwa", "_dpp")
REGISTER = re.compile(r"([vsa])(?:(\d+)(\.[lh])?|\[(\d+):(\d+)\])")
# Operands of these instructions hold blanks or commas, or stand without a comma after them.
ONE_OPERAND = re.compile(r"s_(waitcnt|waitcnt_depctr|wait_alu|delay_alu|version)")
EXPORT = re.compile(r"exp(ort)?")


@dataclass(frozen=True)
class Register:
    file: str
    number: int
    width: int
    half: str = ""

    def __str__(self) -> str:
        if self.width == 1:
            return f"{self.file}{self.number}{self.half}"
        return f"{self.file}[{self.number}:{self.number + self.width - 1}]"

    @staticmethod
    def parse(text: str) -> "Register | None":
        if not (match := REGISTER.fullmatch(text)):
            return None
        file, single, half, first, last = match.groups()
        return Register(file, int(single), 1, half or "") if single else Register(file, int(first), int(last) - int(first) + 1)


@dataclass(frozen=True)
class Line:
    """`before` and `after` hold the other half of a dual instruction."""

    mnemonic: str
    suffix: str
    operands: tuple[str, ...]
    modifiers: tuple[str, ...]
    before: str = ""
    after: str = ""
    prints_suffix: bool = True

    def __str__(self) -> str:
        return " ".join([self.before + self.mnemonic + self.suffix, ", ".join(self.operands), *self.modifiers]) + self.after

    def with_operands(self, changes: dict[int, object]) -> "Line":
        return replace(self, operands=tuple(str(changes.get(i, old)) for i, old in enumerate(self.operands)))

    def with_modifiers(self, modifiers: list[str]) -> "Line":
        return replace(self, modifiers=tuple(modifiers))

    @staticmethod
    def parse(text: str) -> "Line":
        name, _, rest = text.partition(" ")
        suffix = next((suffix for suffix in SUFFIXES if name.endswith(suffix)), "")
        mnemonic = name.removesuffix(suffix)
        if ONE_OPERAND.fullmatch(mnemonic):
            return Line(mnemonic, suffix, (rest,), ())
        pieces = re.findall(r"(?:[^\s,(\[]|\(.*?\)|\[(?:[^\[\]]|\[.*?\])*\])+,?", rest)
        if EXPORT.fullmatch(mnemonic):
            pieces[0] = pieces[0].rstrip(",") + ","
        count = 1 + max((i + 1 for i, piece in enumerate(pieces) if piece.endswith(",")), default=0)
        if pieces and re.fullmatch(r"\w+:.*|gds|sc[01]|nv", pieces[0]):
            count = 0
        return Line(mnemonic, suffix, tuple(piece.rstrip(",") for piece in pieces[:count]), tuple(pieces[count:]))
