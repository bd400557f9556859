"""What the probes of operands and modifiers share: judging an answer, and finding the range of a number."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from declared import Encoding, Field, InstructionSet
from line import Line
from llvm_mc import Answer, Inquiry

# These refusals concern a rule between operands, so they show that the piece being probed is itself allowed.
BETWEEN_OPERANDS = re.compile(
    r"constant bus|one unique literal|image (data|address) size does not match|wrong register tuple size"
)
# This one does too, but only of a register: for op_sel itself it is a plain refusal.
SCALAR_HALF = "invalid op_sel operand"


@dataclass(frozen=True)
class Subject:
    """A valid line of the form being probed, with its bits."""

    isa: InstructionSet
    encoding: Encoding
    line: Line
    bits: int

    def gives(self, answer: Answer, expected: int) -> bool:
        """Whether the probe was taken as meant. A literal after the instruction does not count."""
        if not answer.ok:
            return "bvh" not in self.line.mnemonic and bool(BETWEEN_OPERANDS.search(answer.error))
        return self.own(answer.bits) == self.own(expected) and answer.size >= self.encoding.size

    def own(self, bits: int) -> int:
        return bits & (1 << 8 * self.encoding.size) - 1


def value_range(subject: Subject, field: Field, spell: Callable[[int], Line]) -> Inquiry[str]:
    """`LOW..HIGH`, then `~` if llvm-mc takes any other value and drops bits, or `~MOST` if it does so up to a bound."""
    top = 1 << field.width
    values = [top - 1, top // 2 - 1, -top // 2, top, max(top, 1 << 16)]
    answers = yield [str(spell(value)) for value in values]
    full, half, negative, over, far = (subject.gives(a, field.write(subject.bits, v)) for a, v in zip(answers, values))
    high = top - 1 if full else top // 2 - 1 if half else 0
    if answers[0].ok and not full:  # only the low bits of the field are used
        high, over, far = field.read(answers[0].bits), answers[3].ok, answers[4].ok
    low = -top // 2 if negative and (top >= 1 << 16 or not over) else 0
    return f"{low}..{high}" + ("~" if far else "~65535" if over else "")
