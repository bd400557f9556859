"""Learns which modifiers a form takes, which it needs, and what values each may have."""

import re
from dataclasses import dataclass, replace

from declared import Field
from line import Line, Register
from llvm_mc import Answer, Inquiry, together
from operands import Operand
from probe import Subject, value_range

ARRAYS = ("op_sel", "op_sel_hi", "neg_lo", "neg_hi", "neg")
NUMBERS = re.compile(r"offset\d?|cbsz|abid|blgp|index_key|byte_sel|scale_sel|bitop3|wait_\w+")
# modifier: [(how it is written, the field's value, the group of values that this shows to be allowed)]; first hit wins.
# Any other modifier is a flag.
WITNESSES: dict[str, list[tuple[str, int, str]]] = {
    "omod": [("mul:2", 1, "")],
    "dpp": [("quad_perm:[1,0,0,0]", 1, ""), ("row_newbcast:2", 0x152, "wide_dpp"), ("row_share:2", 0x152, "wide_dpp")],
    "dpp8": [("dpp8:[1,0,0,0,0,0,0,0]", 1, "")],
    "dst_sel": [("dst_sel:BYTE_1", 1, ""), ("dst_sel:DWORD", 6, "whole")],
    "dst_unused": [("dst_unused:UNUSED_SEXT", 1, "")],
    "dim": [("dim:2D", 1, ""), ("dim:2D_MSAA", 6, "multisampled")],
    "dmask": [("dmask:5", 5, ""), ("dmask:2", 2, "gather_mask")],
    "th": [("th:TH_LOAD_NT_RT", 4, "load"), ("th:TH_LOAD_NT", 1, "scalar_load"), ("th:TH_STORE_NT", 1, "store")],
    "scope": [("scope:SCOPE_SE", 1, "")],
    **{name: [(f"{name}:BYTE_1", 1, "")] for name in ("src0_sel", "src1_sel")},
    **{
        name: [(f"{name}:1", 1, "")]
        for name in (
            "row_mask",
            "bank_mask",
            "bound_ctrl",
            "fi",
            "matrix_a_fmt",
            "matrix_b_fmt",
            "matrix_a_scale",
            "matrix_b_scale",
            "matrix_a_scale_fmt",
            "matrix_b_scale_fmt",
        )
    },
    "format": [("format:5", 5, "")],
}
ATOMIC_HINTS = [("th:TH_ATOMIC_NT", 2), ("th:TH_ATOMIC_RETURN", 1)]
ATOMIC_GROUPS = {(True, True): "atomic", (True, False): "plain_atomic", (False, True): "returning_atomic"}
ADDRESS_WIDTHS = {"idxen": 1, "offen": 1, "addr64": 2}


@dataclass
class Modifier:
    name: str
    field: Field
    values: str = ""
    required: bool = False
    always_printed: bool = False

    def __str__(self) -> str:
        return (
            self.field.name + (f":{self.values}" if self.values else "") + ("!" if self.required else "*" * self.always_printed)
        )


def modifier_name(text: str) -> str:
    keyword = text.split(":")[0]
    return "omod" if keyword in ("mul", "div") else "dpp" if re.fullmatch(r"quad_perm|row_(?!mask|en)\w+", keyword) else keyword


def without_defaults(subject: Subject) -> Inquiry[Subject]:
    """The line with only the modifiers that it needs, whose bits then hold the defaults of the others."""
    line = subject.line
    answers = yield [str(line.with_modifiers([m for m in line.modifiers if m != dropped])) for dropped in line.modifiers]
    masks = [subject.encoding.fields[modifier_name(text)].mask for text in line.modifiers]
    needed = [
        text for text, mask, a in zip(line.modifiers, masks, answers) if not (a.ok and a.bits & ~mask == subject.bits & ~mask)
    ]
    [answer] = yield [str(line.with_modifiers(needed))]
    return replace(subject, line=line.with_modifiers(needed), bits=answer.bits)


def learn_modifiers(subject: Subject, operands: list[Operand]) -> Inquiry[list[Modifier]]:
    taken = sum(operand.fields[0].mask for operand in operands if operand.fields)
    fields = subject.encoding.fields
    names = [name for name in subject.encoding.order if name in fields and (name == "clamp" or not fields[name].mask & taken)]
    found = yield from together([_learn(subject, name, operands) for name in names])
    needed = {modifier_name(text) for text in subject.line.modifiers}
    [plain] = yield [str(subject.line)]
    printed = {modifier_name(text) for text in plain.text.split() if ":" in text}
    return [replace(m, required=m.name in needed, always_printed=m.name in printed) for m in found if m]


def _with(subject: Subject, name: str, text: str) -> Line:
    others = [other for other in subject.line.modifiers if modifier_name(other) != name]
    return subject.line.with_modifiers(sorted([*others, text], key=lambda m: subject.encoding.order.index(modifier_name(m))))


def _learn(subject: Subject, name: str, operands: list[Operand]) -> Inquiry[Modifier | None]:
    field = subject.encoding.fields[name]
    if name in ARRAYS:
        return (yield from _array(subject, name))
    if NUMBERS.fullmatch(name):
        return (yield from _number(subject, name))
    if name == "dmask" and "atomic" in subject.line.mnemonic:
        return Modifier(name, field, "atomic_mask")  # llvm-mc complains of the data's size first, which hides this
    if name in WITNESSES:
        answers = yield [str(_with(subject, name, text)) for text, _, _ in WITNESSES[name]]
        for (_, value, group), answer in zip(WITNESSES[name], answers):
            if subject.gives(answer, field.write(subject.bits, value)):
                return Modifier(name, field, group)
        return (yield from _atomic_hint(subject)) if name == "th" else None
    return (yield from _flag(subject, name, operands))


def _flag(subject: Subject, name: str, operands: list[Operand]) -> Inquiry[Modifier | None]:
    field, line = subject.encoding.fields[name], _with(subject, name, name)
    widened = None
    for index, operand in enumerate(operands):
        if name in ADDRESS_WIDTHS and "@buffer-address" in operand.marks:
            line = line.with_operands({index: Register("v", 0, ADDRESS_WIDTHS[name])})
        elif name == "tfe" and "offen" in subject.encoding.fields and operand.fields and operand.fields[0].name == "vdata":
            widened = operand
            line = line.with_operands({index: Register("v", 0, operand.widths[0] + 1)})
    [answer] = yield [str(line)]
    if not subject.gives(answer, field.write(subject.bits, 1)):
        return Modifier(name, field, "dropped") if answer.ok and answer.bits == subject.bits else None
    if widened:
        widened.marks.append("@buffer-data")
    return Modifier(name, field)


def _atomic_hint(subject: Subject) -> Inquiry[Modifier | None]:
    field = subject.encoding.fields["th"]
    answers = yield [str(_with(subject, "th", text)) for text, _ in ATOMIC_HINTS]
    plain, returning = (subject.gives(a, field.write(subject.bits, value)) for a, (_, value) in zip(answers, ATOMIC_HINTS))
    return Modifier("th", field, ATOMIC_GROUPS[plain, returning]) if plain or returning else None


def _number(subject: Subject, name: str) -> Inquiry[Modifier | None]:
    def spell(value: object) -> Line:
        return _with(subject, name, f"{name}:{value}")

    zero, one, swizzle = yield [str(spell(value)) for value in (0, 1, "swizzle(SWAP,1)" if subject.encoding.name == "ds" else 0)]
    homes = [f for f in subject.encoding.fields.values() if f.name.split(".")[0] == name]
    field = next((f for f in homes if subject.gives(one, f.write(subject.bits, 1))), homes[0])
    if not subject.gives(zero, field.write(subject.bits, 0)):
        return None
    if subject.encoding.name == "ds" and swizzle.ok:
        return Modifier(name, field, "swizzle")
    values = yield from value_range(subject, field, spell)
    return Modifier(name, field, "" if values == f"0..{(1 << field.width) - 1}" else values)


def _array(subject: Subject, name: str) -> Inquiry[Modifier | None]:
    """Each element as the bit of the field that it sets, `-` if it is ignored, or `x` if it must be 0.

    The list is as long as llvm-mc prints it, unless a later element matters.
    """
    field = subject.encoding.fields[name]
    lines = [_with(subject, name, f"{name}:[{','.join(str(int(i == element)) for i in range(4))}]") for element in range(-1, 4)]
    zero, *answers = yield [str(line) for line in lines]
    if not zero.ok or subject.own(zero.bits ^ subject.bits) & ~field.mask:
        return None
    elements, printed = [], 0
    for line, answer in zip(lines[1:], answers):
        if "conflicts with 16-bit" in answer.error:
            answer = yield from _with_a_high_half(line)
        changed = answer.bits ^ zero.bits
        bit = field.read(changed).bit_length() - 1
        elements.append("x" if not answer.ok or changed & ~field.mask else "-" if bit < 0 else str(bit))
        printed = next((m.count(",") + 1 for m in Line.parse(answer.text).modifiers if modifier_name(m) == name), printed)
    while len(elements) > printed and elements[-1] == "-":
        elements.pop()
    return Modifier(name, field, f"[{','.join(elements)}]")


def _with_a_high_half(line: Line) -> Inquiry[Answer]:
    """An op_sel bit of a half register must be matched by .h on the right operand."""
    answers = yield [str(line.with_operands({i: text[:-1] + "h"})) for i, text in enumerate(line.operands) if text.endswith(".l")]
    return next((answer for answer in answers if answer.ok), Answer(error="no half fits"))
