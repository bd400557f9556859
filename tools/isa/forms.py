"""Learns every form of one instruction set, in each wave size and each spelling of 16-bit registers."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from declared import InstructionSet
from line import SUFFIXES, Line, Register
from llvm_mc import Inquiry, LlvmMc, together
from modifiers import learn_modifiers, without_defaults
from operands import Operand, learn_operands
from probe import Subject
from sweep import Sample, sweep

SELECT_WITHOUT_MASK = 3
WAVES = {32: "+wavefrontsize32", 64: "+wavefrontsize64"}
# Gives the llvm-mc of the set being learned, for some features.
Oracles = Callable[[str], LlvmMc]


@dataclass
class Form:
    """One way to encode an instruction, with the line that it was learned from."""

    sample: Line
    encoding: str
    opcode: int
    operands: list[Operand]
    modifiers: list[str]
    fixed: list[str]
    traits: list[str] = field(default_factory=list)


def learn_by_sweep(isa: InstructionSet, oracles: Oracles) -> list[Form]:
    forms = _learn_spelling(isa, oracles, "", "-real-true16" if "half-registers" in isa.properties else "")
    if "half-registers" in isa.properties:
        forms += _learn_spelling(isa, oracles, "+real-true16", "+real-true16")
    return forms


def learn(isa: InstructionSet, samples: list[Sample], oracle: LlvmMc) -> list[Form]:
    return oracle.run(together([_learn(Subject(isa, s.encoding, s.line, s.bits)) for s in samples]))


def wave_sizes(oracles: Oracles) -> list[int]:
    """llvm-mc takes the feature of any wave size, but refuses the other size's lane mask only in one that the processor has."""
    foreign_masks = {32: "vcc", 64: "vcc_lo"}
    return [
        wave for wave in WAVES if not oracles(WAVES[wave]).assemble([f"v_cmp_eq_u32_e32 {foreign_masks[wave]}, v0, v1"])[0].ok
    ]


def _learn_spelling(isa: InstructionSet, oracles: Oracles, encoding: str, decoding: str) -> list[Form]:
    waves = wave_sizes(oracles)
    encoders, found = {}, {}
    for wave in waves:
        mode = [WAVES[wave]] if wave != waves[0] else []
        encoders[wave], decoder = (oracles(",".join(mode + [extra] * bool(extra))) for extra in (encoding, decoding))
        samples = sweep(isa, decoder, encoders[wave])
        found[wave] = {(s.line.mnemonic, s.encoding.name, s.bits): s for s in samples if s.has_halves == bool(encoding)}
    first = found[waves[0]]
    forms = learn(isa, list(first.values()), encoders[waves[0]])
    if len(waves) == 1:
        return forms
    for key, form in zip(first, forms):
        if key in found[64] and _mark_lane_masks(form, first[key].line, found[64][key].line):
            del found[64][key]
        else:
            form.traits.append("wave32")
    return forms + [replace(form, traits=[*form.traits, "wave64"]) for form in learn(isa, list(found[64].values()), encoders[64])]


def _mark_lane_masks(form: Form, narrow: Line, wide: Line) -> bool:
    """Whether the two wave sizes' lines differ in lane masks only."""
    differing = [i for i, (a, b) in enumerate(zip(narrow.operands, wide.operands)) if a != b and a != "vcc_lo"]
    if not all((register := Register.parse(narrow.operands[i])) and register.file == "s" for i in differing):
        return False
    for index in differing:
        form.operands[index].type = "mask"
    return True


def _learn(subject: Subject) -> Inquiry[Form]:
    subject = yield from without_defaults(subject)
    operands = yield from learn_operands(subject)
    modifiers = yield from learn_modifiers(subject, operands)
    encoding, op = subject.encoding, subject.encoding.fields.get("op")
    filled = [home for operand in operands for home in operand.fields] + [m.field for m in modifiers if m.required]
    filled += [
        flag
        for home in filled
        if (flag := encoding.fields.get(f"{home.name}.acc")) and "agpr" not in _sole_kinds(operands, home.name)
    ]
    rest = subject.own(subject.bits) & ~encoding.mask
    for home in [*filled, *([op] if op else [])]:
        rest &= ~home.mask
    fixed = _name_bits(subject, rest, [m.field.name for m in modifiers], sum(home.mask for home in filled))
    traits = yield from _suffixes(subject)
    if "cndmask" in subject.line.mnemonic and len(operands) == SELECT_WITHOUT_MASK:
        traits.append("reads-vcc")
    return Form(
        subject.line, encoding.name, op.read(subject.bits) if op else 0, operands, list(map(str, modifiers)), fixed, traits
    )


def _sole_kinds(operands: list[Operand], name: str) -> set[str]:
    return next((o.kinds for o in operands if o.fields and o.fields[0].name == name and len(o.kinds) == 1), set())


def _name_bits(subject: Subject, bits: int, preferred: list[str], taken: int) -> list[str]:
    """Bits that no operand accounts for, as values of fields: defaults of modifiers, and constants of the form."""
    fields = subject.encoding.fields
    if subject.encoding.name.startswith("vopd"):
        bits &= sum({home.mask for home in fields.values()})
    named = []
    for name in [*preferred, "op_sel_hi", *(name for name in fields if "." not in name), *fields]:
        if name in fields and bits & fields[name].mask and not fields[name].mask & taken:
            value = fields[name].read(subject.bits)
            named += [f"{name}={value}"] if value else []
            bits &= ~fields[name].mask
    if bits:
        raise ValueError(f"{subject.isa.name}: no field of {subject.encoding.name} holds the bits {bits:#x} of {subject.line}")
    return named


def _suffixes(subject: Subject) -> Inquiry[list[str]]:
    """The suffixes that select the form, where they are not just its encoding's."""
    line, usual = subject.line, subject.encoding.suffix
    if line.before or (line.suffix == usual and not re.match("vop3p?_dpp", subject.encoding.name)):
        return []
    answers = yield [str(replace(line, suffix=suffix)) for suffix in SUFFIXES]
    taken = [suffix for suffix, answer in zip(SUFFIXES, answers) if answer.ok and answer.bits == subject.bits]
    return [] if taken == [usual] else ["suffixes=" + "/".join(taken)]
