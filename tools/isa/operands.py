"""Learns each operand of a form: its field, what it accepts, its type and its source modifiers."""

import re
from dataclasses import dataclass, field, replace

from declared import Field, classes
from line import EXPORT, REGISTER, Line, Register
from llvm_mc import Inquiry, together
from probe import SCALAR_HALF, Subject, value_range

STEP = 32
LITERAL_CODE, LITERAL64_CODE, INLINE_ONE = 255, 254, 129
OPERAND_FIELD = re.compile(r"[vs](dst|data|base|addr\d?|offset|rsrc|samp)|src\d|scale\d|addr|data\d|offset|simm16")
# Operands with a syntax of their own: (pattern of "MNEMONIC OPERAND", syntax, a field for each encoding that has it).
SYNTAXES = [
    (r"s_waitcnt .*", "waitcnt", ("simm16",)),
    (r"s_(waitcnt_depctr|wait_alu) .*", "depctr", ("simm16",)),
    (r"s_delay_alu .*", "delay", ("simm16",)),
    (r"s_version .*", "version", ("simm16",)),
    (r"\w+ hwreg\(.*", "hwreg", ("simm16",)),
    (r"\w+ sendmsg\(.*", "sendmsg", ("simm16", "src0")),
    (r"\w+ gpr_idx\(.*", "gpr_idx", ("simm16", "src1")),
    (r"\w+ attr\d.*", "attribute", ("attr",)),
    (r"\w+ p10", "parameter", ("src1", "src0")),
    (EXPORT.pattern + r" mrt0", "target", ("target",)),
]
# kind: (its register of one dword, of two)
NAMED = {
    "m0": ("m0", None),
    "exec": ("exec_lo", "exec"),
    "exec_hi": ("exec_hi", None),
    "null": ("null", "null"),
    "aperture": ("src_shared_base", "src_shared_base"),
    "status": ("src_scc", "src_scc"),
    "lds_direct": ("lds_direct", None),
}
# The first constant that is an inline 1.0 tells the type; only a type of 16 bits then takes 0xffff as -1.
ONES = {"0x3ff0000000000000": "f64", "0x3c00": "f16", "0x3f80": "bf16", "0x3f800000": "b32", "0x3c003c00": "splat-f16"}
INLINE_FLOAT_ONE, INLINE_MINUS_ONE = 242, 193
LITERAL_TYPES = {0x3C00: "f16", 0x3F80: "bf16", 0x3F800000: "b32", 0x3FF0000000000000: "f64"}


@dataclass
class Operand:
    """`words` is the row's text for an operand with no class; `fields` are the fields that the operand fills."""

    words: list[str] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)
    asked: set[str] = field(default_factory=set)
    type: str = "b32"
    widths: list[int] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        if self.words:
            return " ".join(self.words + self.marks)
        natural = [2 if self.type in ("f64", "i64", "b64") else 1]
        widths = "" if self.widths == natural or self.type == "mask" else "*" + "/".join(map(str, self.widths))
        return " ".join([self.fields[0].name, self._class(), self.type + widths, *self.marks])

    def _class(self) -> str:
        """The named class that needs the fewest corrections. Kinds that could not be tried may go either way."""
        spellings = [
            (name, sorted(self.kinds - kinds), sorted(kinds & self.asked - self.kinds)) for name, kinds in classes().items()
        ]
        name, added, removed = min(
            spellings, key=lambda s: (len(s[1]) + len(s[2]), (s[0] == "any") != (self.fields[0].name == "src0"))
        )
        return name + "".join(f"+{kind}" for kind in added) + "".join(f"-{kind}" for kind in removed)


def learn_operands(subject: Subject) -> Inquiry[list[Operand]]:
    operands = yield from together([_learn(subject, index) for index in range(len(subject.line.operands))])
    yield from _try_agprs_together(subject, operands)
    yield from _try_leaving_out(subject, operands)
    return operands


def _learn(subject: Subject, index: int) -> Inquiry[Operand]:
    text, fields = subject.line.operands[index], subject.encoding.fields
    for pattern, syntax, homes in SYNTAXES:
        if re.fullmatch(pattern, f"{subject.line.mnemonic} {text}"):
            home = next(fields[name] for name in homes if name in fields)
            return Operand([home.name, syntax], [home])
    if text in ("vcc", "vcc_lo"):
        return Operand(["vcc"])
    if "dmask" in fields and index == 1 and text[0] in "v[":
        return (yield from _image_address(subject, index))
    if text == "off" and "offen" in fields:
        return Operand([], [fields["vaddr"]], {"vgpr", "vgpr_high", "off"}, {"agpr"}, widths=[1, 2], marks=["@buffer-address"])
    if text == "off":
        return Operand(["off"])
    if register := Register.parse(text):
        home = yield from _home(subject, index, str(replace(register, number=register.number + STEP)), STEP)
        return (yield from _register_or_constant(subject, index, home, register))
    if text in subject.isa.registers:
        home = next(
            f for f in fields.values() if OPERAND_FIELD.fullmatch(f.name) and f.read(subject.bits) == subject.isa.registers[text]
        )
        return (yield from _register_or_constant(subject, index, home, Register("s", 0, 1)))
    return (yield from _number(subject, index))


def _home(subject: Subject, index: int, changed: str, step: int) -> Inquiry[Field]:
    [answer] = yield [str(subject.line.with_operands({index: changed}))]
    if "constant bus" in answer.error:
        return (yield from _home(subject, index, "1", INLINE_ONE))
    for home in subject.encoding.fields.values():
        if (
            OPERAND_FIELD.fullmatch(home.name)
            and answer.ok
            and subject.gives(answer, home.write(subject.bits, home.read(subject.bits) + step))
        ):
            return home
    raise ValueError(f"{subject.isa.name}: no field of {subject.encoding.name} holds operand {index} of {subject.line}: {answer}")


def _number(subject: Subject, index: int) -> Inquiry[Operand]:
    def spell(value: object) -> Line:
        return subject.line.with_operands({index: value})

    plain, real, label = yield [str(spell(value)) for value in (subject.line.operands[index], "1.0", "somewhere")]
    if plain.size > subject.encoding.size:
        if subject.encoding.name == "smrd":
            return Operand(["literal", "number", "256..4294967295"])
        kind = LITERAL_TYPES.get(real.bits >> 8 * subject.encoding.size, "i32")
        return Operand(["literal", kind], marks=["symbol"] * label.ok)
    home = yield from _home(subject, index, str(int(subject.line.operands[index], 0) + 1), 1)
    if home.name.startswith("src"):
        return (yield from _register_or_constant(subject, index, home, Register("s", 0, 1)))
    if label.ok and re.search("branch|call|loop", subject.line.mnemonic):
        return Operand([home.name, "branch"], [home])
    [printed] = yield [str(spell(1))]
    style = "hex" if Line.parse(printed.text).operands[index].startswith("0x") else "number"
    return Operand([home.name, style, (yield from value_range(subject, home, spell))], [home])


def _placed(subject: Subject, home: Field, code: int, *flags: str) -> int:
    """The bits with this operand code in the field; -1 if it has no room there."""
    fields, bits = subject.encoding.fields, home.write(subject.bits, code)
    if f"{home.name}.scalar" in fields and code < 256:
        flags += ("scalar",)
    elif code < 256 and code >> home.shift >> home.width:
        return -1
    for flag in flags:
        bits = fields[f"{home.name}.{flag}"].write(bits, 1) if f"{home.name}.{flag}" in fields else -1
    return bits


def _register_or_constant(subject: Subject, index: int, home: Field, register: Register) -> Inquiry[Operand]:
    isa, width = subject.isa, register.width
    operand = Operand([], [home], widths=[width])
    vector = Register("v", STEP, width, register.half)
    trials = {
        "half" if register.half else "vgpr": (str(vector), _placed(subject, home, 256 + STEP)),
        "sgpr": (str(Register("s", STEP, width)), _placed(subject, home, STEP)),
        "inline": ("1", _placed(subject, home, INLINE_ONE)),
    }
    if "half-registers" in isa.properties and width == 1 and f"{home.name}.hi" in subject.encoding.fields:
        trials["half_high" if register.half else "vgpr_high"] = (
            str(replace(vector, number=160)),
            _placed(subject, home, 256 + 160),
        )
    if "mfma" in isa.encodings:
        flags = ["acc"] if f"{home.name}.acc" in subject.encoding.fields and register.file != "a" else []
        trials["agpr"] = (str(replace(vector, file="a")), _placed(subject, home, 256 + STEP, *flags))
    yield from _try_kinds(subject, index, operand, trials)
    operand.asked |= {"vgpr", "half", "agpr"}
    for low, high in (("vgpr", "vgpr_high"), ("half", "half_high")):
        operand.kinds |= {high} if low in operand.kinds and high not in operand.asked else set()
        operand.asked.add(high)
    trials = {}
    if register.file == "s" or "sgpr" in operand.kinds or home.width == 9:
        names = {kind: pair[width > 1] for kind, pair in NAMED.items() if width <= 2 or kind == "null"}
        trials = {
            kind: (name, _placed(subject, home, isa.registers[name]))
            for kind, name in names.items()
            if name and name in isa.registers
        }
    if "inline" in operand.kinds or "sgpr" in operand.kinds and home.name.startswith("src"):
        trials["literal"] = ("0x1234", _placed(subject, home, LITERAL_CODE))
    yield from _try_kinds(subject, index, operand, trials)
    operand.asked |= (
        {"literal"}
        | ({"aperture", "status"} if width > 2 else set())
        | (set() if trials else set(NAMED))
        | (set() if "sgpr" in operand.kinds else {"null"})
    )
    if f"{home.name}.on" in subject.encoding.fields:
        operand.kinds.add("off")
        operand.fields.append(subject.encoding.fields[f"{home.name}.on"])
    yield from together([step(subject, index, operand, register) for step in (_type, _source_modifiers, _widths)])
    yield from _alignment(subject, index, operand, register)
    return operand


def _try_kinds(subject: Subject, index: int, operand: Operand, trials: dict[str, tuple[str, int]]) -> Inquiry[None]:
    answers = yield [str(subject.line.with_operands({index: text})) for text, _ in trials.values()]
    operand.asked |= set(trials)
    if "literal" in trials and answers[-1].size == subject.encoding.size:
        del trials["literal"]  # llvm-mc takes it, but has nowhere to put it
    operand.kinds |= {
        kind
        for (kind, (_, bits)), answer in zip(trials.items(), answers)
        if bits >= 0 and (subject.gives(answer, bits) or answer.error == SCALAR_HALF)
    }


def _type(subject: Subject, index: int, operand: Operand, register: Register) -> Inquiry[None]:
    if "inline" not in operand.kinds:
        operand.type = "b16" if register.half else "b32"
        if "literal" in operand.kinds:
            [one] = yield [str(subject.line.with_operands({index: "1.0"}))]
            operand.type = {0x3C00: "v2f16", 0x3F80: "v2bf16"}.get(one.bits >> 8 * subject.encoding.size, "b32")
        return
    *ones, minus_one, fraction = yield [str(subject.line.with_operands({index: text})) for text in (*ONES, "0xffff", "1.5")]
    home = operand.fields[0]
    operand.type = next((name for name, a in zip(ONES.values(), ones) if a.ok and home.read(a.bits) == INLINE_FLOAT_ONE), "i16")
    if operand.type == "f64" and not fraction.ok and not subject.gives(fraction, 0):
        operand.type = "i64" if "literal" in operand.kinds else "f64" if subject.line.mnemonic.count("f64") else "b64"
    if operand.type in ("f16", "bf16") and not (minus_one.ok and home.read(minus_one.bits) == INLINE_MINUS_ONE):
        operand.type = "v2" + operand.type


def _source_modifiers(subject: Subject, index: int, operand: Operand, register: Register) -> Inquiry[None]:
    home, fields = operand.fields[0], subject.encoding.fields
    names = [name for name in ("neg", "abs", "sext") if f"{home.name}.{name}" in fields]
    answers = yield [str(subject.line.with_operands({index: f"{name}({register})"})) for name in names]
    found = [name for name, a in zip(names, answers) if subject.gives(a, fields[f"{home.name}.{name}"].write(subject.bits, 1))]
    operand.marks[:0] = found
    if "literal" in operand.kinds:
        trials = {"symbol": "somewhere"} | ({} if found else {"fold": "neg(1.5)", "fold-sext": "sext(0x1234)"})
        answers = yield [str(subject.line.with_operands({index: text})) for text in trials.values()]
        codes = [_placed(subject, home, code) for code in (LITERAL_CODE, LITERAL64_CODE)]
        operand.marks += [mark for mark, a in zip(trials, answers) if any(subject.gives(a, bits) for bits in codes)]
    elif "inline" in operand.kinds and not found:
        [answer] = yield [str(subject.line.with_operands({index: "sext(1)"}))]
        operand.marks += ["fold-sext"] * subject.gives(answer, _placed(subject, home, INLINE_ONE))


def _widths(subject: Subject, index: int, operand: Operand, register: Register) -> Inquiry[None]:
    """Where modifiers decide an operand's width, finds all that it can have."""
    name = operand.fields[0].name
    if name == "vdata" and "dmask" in subject.encoding.fields and "bvh" not in subject.line.mnemonic:
        sizing = "@image-data"
    elif name in ("src0", "src1") and "f8f6f4" in subject.line.mnemonic:
        sizing = "@matrix-format"
    else:
        return
    operand.widths = yield from _tuple_widths(subject, index)
    operand.marks.append(sizing)


def _tuple_widths(subject: Subject, index: int) -> Inquiry[list[int]]:
    answers = yield [str(subject.line.with_operands({index: Register("v", 0, width)})) for width in range(1, 17)]
    return [width for width, answer in enumerate(answers, 1) if answer.ok or subject.gives(answer, 0)] or [1]


def _alignment(subject: Subject, index: int, operand: Operand, register: Register) -> Inquiry[None]:
    if (
        "even-tuples" in subject.isa.properties
        and register.file != "s"
        and (register.width > 1 or "gws" in subject.line.mnemonic)
    ):
        [odd] = yield [str(subject.line.with_operands({index: replace(register, number=STEP + 1)}))]
        operand.marks += ["odd"] if odd.ok and register.width > 1 else ["even"] if not odd.ok and register.width == 1 else []


def _image_address(subject: Subject, index: int) -> Inquiry[Operand]:
    text, fields = subject.line.operands[index], subject.encoding.fields
    homes = [fields["nsa"]] if "nsa" in fields else []
    operand = Operand([], [fields["vaddr"], *homes], {"vgpr", "vgpr_high"}, {"agpr", "off"})
    if "bvh" in subject.line.mnemonic:
        widths = [register.width for part in REGISTER.finditer(text) if (register := Register.parse(part[0]))]
        if text[0] == "[":
            return Operand(["vaddr", "list", "+".join(map(str, widths))], operand.fields)
        operand.widths = widths
        return operand
    operand.widths = yield from _tuple_widths(subject, index)
    operand.marks.append("@image-address")
    yield from _alignment(subject, index, operand, Register.parse(text) or Register("v", 0, 1))
    return operand


def _try_agprs_together(subject: Subject, operands: list[Operand]) -> Inquiry[None]:
    """Operands that share their AGPR bit can only change over together."""
    fields = subject.encoding.fields
    groups: dict[int, dict[int, Register]] = {}
    for index, operand in enumerate(operands):
        register = Register.parse(subject.line.operands[index])
        if register and operand.fields and (flag := fields.get(f"{operand.fields[0].name}.acc")):
            if operand.fields[0].name != "addr" or "gws" in subject.line.mnemonic:
                groups.setdefault(flag.mask, {})[index] = replace(register, file="a")
    answers = yield [str(subject.line.with_operands(dict(group))) for group in groups.values()]
    for (mask, group), answer in zip(groups.items(), answers):
        for index in group if answer.ok and subject.gives(answer, subject.bits | mask) else ():
            operands[index].kinds.add("agpr")


def _try_leaving_out(subject: Subject, operands: list[Operand]) -> Inquiry[None]:
    """Some forms may be written without their vcc, or without a last offset of 0."""
    spare = [i for i, operand in enumerate(operands) if operand.words[:1] == ["vcc"] or operand.words[:1] == ["offset"]]
    if spare:
        kept = tuple(text for i, text in enumerate(subject.line.operands) if i not in spare)
        [answer] = yield [str(replace(subject.line, operands=kept))]
        expected = subject.bits & ~sum(home.mask for i in spare for home in operands[i].fields)
        for index in spare if answer.ok and subject.gives(answer, expected) else ():
            operands[index].marks.append("optional")
