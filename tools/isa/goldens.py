"""Writes the golden tests of instructions: every form of one set a generation, with the bytes that llvm-mc gives it."""

from dataclasses import replace

from declared import PROCESSORS, TABLES
from forms import Form
from line import Line, Register
from llvm_mc import LlvmMc

FOLDER = TABLES.parents[2] / "testdata/instructions"
# set: the features that let llvm-mc take all its forms
TESTED = {
    "gfx600": "",
    "gfx700": "",
    "gfx803": "",
    "gfx906": "",
    "gfx950": "",
    "gfx1030": "",
    "gfx1100": "",
    "gfx1200": "+real-true16",
    "gfx1250": "+real-true16",
}
# Each operand gets registers of its own, so that one in the wrong field shows. They suit tuples of any size.
NUMBERS = (32, 64, 96, 0, 16, 48)
HEADER = """\
// Every form of {processor}, with llvm-mc's bytes. Written by tools/isa/derive.py.
// RUN: gfxas -triple=amdgcn-amd-amdhsa -mcpu={processor}{features} -show-encoding %s | FileCheck %s

"""


def write_golden(name: str, forms: list[Form], oracle: LlvmMc) -> None:
    samples = sorted((form.sample for form in forms if "wave64" not in form.traits), key=str)
    varied = [_varied(line) for line in samples]
    rows = {}
    for choices in zip(
        zip(varied, oracle.assemble([str(line) for line in varied])),
        zip(samples, oracle.assemble([str(line) for line in samples])),
    ):
        for line, answer in [choice for choice in choices if choice[1].ok][:1]:
            rows[" ".join(str(line).split())] = ",".join(f"{byte:#04x}" for byte in answer.bits.to_bytes(answer.size, "little"))
    FOLDER.mkdir(exist_ok=True)
    header = HEADER.format(processor=PROCESSORS[name][0], features=TESTED[name] and f" -mattr={TESTED[name]}")
    (FOLDER / f"{name}.s").write_text(header + "".join(f"{text} // CHECK: [{code}]\n" for text, code in rows.items()))


def _varied(line: Line) -> Line:
    registers = {i: register for i, text in enumerate(line.operands) if (register := Register.parse(text))}
    return line.with_operands({i: replace(register, number=NUMBERS[i]) for i, register in registers.items()})
