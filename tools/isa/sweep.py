"""Finds one sample line for each form of each instruction, by disassembling every opcode of every encoding."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from declared import Encoding, InstructionSet
from line import Line, Register
from llvm_mc import Answer, LlvmMc

V0 = 256
Choices = list[dict[str, int]]
SOURCES: Choices = [
    {},
    {"src0": V0},
    {"src0": V0, "src1": V0},
    {"src0": V0, "src1": V0, "src2": V0},
    {"src1": V0},
    {"src1": V0, "src2": V0},
]
PACKED: Choices = [{}, {"op_sel_hi": 7}, {"op_sel_hi": 3}]
SELECTS: Choices = [{}, {"src0_sel": 6}, {"src0_sel": 6, "src1_sel": 6}]
ROW: Choices = [{"dpp": 0x151}, {"dpp": 0xE4}]
IMAGE: list[Choices] = [
    [{"dmask": 1}, {"dmask": 3}, {"dmask": 15}, {"dmask": 15, "unorm": 1, "r128": 1}, {"dmask": 15, "r128": 1}, {"dmask": 0}],
    [{}, {"dim": 6}, {"a16": 1}],
]
FLAT: list[Choices] = [
    [{"segment": n} for n in range(3)],
    [{"saddr": n} for n in (0, 0x7C, 0x7D, 0x7F)],
    [{}, {"lds": 1}, {"sve": 1}],
    [{}, {"glc": 1}, {"sc0": 1}, {"th": 1}],
]
# The disassembler wants unused fields empty and some others set, so each opcode is tried with every combination of one
# choice from each list. Fields that an encoding lacks are passed over.
SEEDS: dict[str, list[Choices]] = {
    "sop1": [[{}, {"src0": 125}, {"src0": 128}]],
    "sopk": [[{}, {"sdst": 124}]],
    "sopp": [[{}, {"simm16": 1}]],
    "smem": [[{}, {"imm": 1}, {"imm": 1, "soe": 1}, {"soffset": 124}, {"soffset": 125}], [{}, {"offset": 4}], [{}, {"glc": 1}]],
    "vop[12c]": [SOURCES[:2]],
    "vop3(_interp)?": [SOURCES, [{}, {"vdst": 126}]],
    "vop3p": [SOURCES[:4], PACKED],
    "mfma": [SOURCES[3:4]],
    "mfma_scaled": [[{**SOURCES[3], "scale0": V0, "scale1": V0, "abid": 1}]],
    "wmma_scaled": [[{**SOURCES[3], "scale0": V0, "scale1": V0, "scale2": V0}], [{"scale_op": 5}, {"scale_op": 10}], PACKED],
    "vinterp": [SOURCES[3:4]],
    "vop._sdwa": [SELECTS, [{}, {"dst_sel": 6}, {"sd": 1}]],
    "vop[12c]_dpp": [ROW],
    "vop3p?_dpp": [[{}, {"src1": V0}, {"src1": V0, "src2": V0}], ROW, [{}, {"vdst": 126}], PACKED[:2]],
    "vop3p?_dpp8": [[{}, {"src1": V0}, {"src1": V0, "src2": V0}], [{}, {"vdst": 126}], PACKED[:2]],
    "ds": [[{}, {"gds": 1}]],
    "mubuf.*": [[{}, {"lds": 1}, {"glc": 1}, {"glc": 1, "dlc": 1}]],
    "vbuffer": [[{}, {"format": 1}]],
    "v?flat": FLAT,
    "mimg": [*IMAGE, [{}, {"nsa": 1}, {"nsa": 2}, {"nsa": 3}]],
    "vimage": [*IMAGE, [{}, {"dim": 1, "vaddr4": 124}, {"dim": 1, "vaddr2": 124, "vaddr3": 124, "vaddr4": 124}]],
    "vsample": IMAGE,
    "exp": [[{"src0.on": 1, "src1.on": 1, "src2.on": 1, "src3.on": 1}]],
}
# Instructions that share their identifying bits with another encoding.
BY_NAME = {
    "mfma": r"v_s?mfmac?_(?!ld_scale|scale).*",
    "mfma_scaled": r"v_mfma_scale.*",
    "wmma_scaled": r"v_wmma_scale.*",
    "vop3_interp": r"v_interp_.*",
    "mubuf_from_lds": r"buffer_store_lds_dword",
}
# Fields that tell two forms of one opcode apart, though their operands look alike.
VARIANT_FIELDS = ("imm", "soe", "sd", "lds")
# The half of a dual instruction that stays put while the other is probed. It leaves v0 and its bank free. Two even
# destinations force the longer encoding.
PARTNER = {"vopd": "v_dual_mov_b32 v101, v101", "vopd3": "v_dual_mov_b32 v102, v103"}


@dataclass(frozen=True)
class Sample:
    encoding: Encoding
    line: Line
    bits: int

    @property
    def has_halves(self) -> bool:
        return any(operand.endswith(".l") for operand in self.line.operands)


def sweep(isa: InstructionSet, decoder: LlvmMc, encoder: LlvmMc) -> list[Sample]:
    """Samples from all that `decoder` prints and `encoder` takes back."""
    plain = [encoding for encoding in isa.encodings.values() if not encoding.name.startswith("vopd")]
    texts = decoder.disassemble(code for encoding in plain for code in _codes(encoding))
    return distinct(samples_of(isa, texts, encoder)) + distinct(list(_dual_halves(isa, decoder, encoder)))


def samples_of(isa: InstructionSet, texts: list[str], encoder: LlvmMc) -> list[Sample]:
    texts = [text for text in texts if not text.startswith(("v_dual", "."))]
    # A few forms are printed with no suffix, though without one they assemble as another form.
    bare = [line for text in texts if text.startswith("v_") and not (line := Line.parse(text)).suffix]
    texts += [str(replace(line, suffix=suffix)) for line in bare for suffix in ("_e64", "_sdwa")]
    answers = encoder.assemble(texts)
    return [
        _sample(_encoding_of(isa, answer), answer, Line.parse(text).suffix) for text, answer in zip(texts, answers) if answer.ok
    ]


def _sample(encoding: Encoding, answer: Answer, asked_suffix: str) -> Sample:
    line = Line.parse(answer.text)
    if not line.suffix and (asked_suffix or encoding.suffix == "_sdwa"):
        line = replace(line, suffix=encoding.suffix, prints_suffix=False)
    return Sample(encoding, line, answer.bits)


def distinct(samples: list[Sample]) -> list[Sample]:
    """One sample a form: the one with the most VGPRs, which leaves the constant bus free, and the fewest modifiers."""
    best: dict[object, Sample] = {}
    for sample in sorted(samples, key=_plainness):
        fields = sample.encoding.fields
        marks = [fields[name].read(sample.bits) for name in ("op", *VARIANT_FIELDS) if name in fields]
        best.setdefault((sample.line.mnemonic, sample.encoding.name, *marks, _shape(sample)), sample)
    return list(best.values())


def _plainness(sample: Sample) -> tuple[int, ...]:
    line = sample.line
    registers = [register for operand in line.operands if (register := Register.parse(operand))]
    lists = sum(operand.startswith("[") for operand in line.operands)
    vectors = lists + sum(register.file != "s" for register in registers)
    return -vectors, -lists - len(registers), len(line.modifiers), lists, not line.prints_suffix


def _shape(sample: Sample) -> object:
    operands = sample.line.operands
    if sample.encoding.name in ("smem", "smrd"):
        return tuple(operand[0].isdigit() for operand in operands), any(
            len(operand) > 9 and operand[0] == "0" for operand in operands
        )
    if "bvh" in sample.line.mnemonic and "dmask" in sample.encoding.fields:
        return operands[1], "a16" in sample.line.modifiers
    if "segment" in sample.encoding.fields:
        return tuple(operand[0] if operand[0] in "vo" else "s" for operand in operands)
    return tuple(operand == "off" for operand in operands), sample.has_halves


def _codes(encoding: Encoding) -> Iterator[bytes]:
    choices: list[Choices] = next((seeds for pattern, seeds in SEEDS.items() if re.fullmatch(pattern, encoding.name)), [])
    blank = encoding.match
    for field in encoding.fields.values():
        blank = field.write(blank, 0) if field.bias else blank
    seeds = dict.fromkeys(_filled(encoding, blank, *combination) for combination in itertools.product(*choices))
    op = encoding.fields.get("op")
    for opcode in range(1 << op.width if op else 1):
        for seed in seeds:
            bits = op.write(seed, opcode) if op else seed
            extra = encoding.fields["nsa"].read(bits) if "nsa" in encoding.fields else 0
            yield bits.to_bytes(encoding.size + 4 * extra, "little")
            # Some opcodes of the short encodings carry a constant of one or two words.
            if encoding.name in ("sop2", "sopk", "vop2"):
                yield bits.to_bytes(encoding.size + 4, "little")
                yield bits.to_bytes(encoding.size + 8, "little")


def _filled(encoding: Encoding, bits: int, *choices: dict[str, int]) -> int:
    for choice in choices:
        for name, value in choice.items():
            bits = encoding.fields[name].write(bits, value) if name in encoding.fields else bits
    return bits


def _encoding_of(isa: InstructionSet, answer: Answer) -> Encoding:
    mnemonic = Line.parse(answer.text).mnemonic
    fitting = [encoding for encoding in isa.encodings.values() if encoding.holds(answer.bits) and encoding.size <= answer.size]
    named = [encoding for encoding in fitting if re.fullmatch(BY_NAME.get(encoding.name, ""), mnemonic)]
    return named[0] if named else max((e for e in fitting if e.name not in BY_NAME), key=lambda e: e.mask.bit_count())


def _dual_halves(isa: InstructionSet, decoder: LlvmMc, encoder: LlvmMc) -> Iterator[Sample]:
    for family, partner in PARTNER.items():
        if f"{family}_x" not in isa.encodings:
            continue
        x, y = isa.encodings[f"{family}_x"], isa.encodings[f"{family}_y"]
        codes = [
            _filled(y, _filled(x, x.match, {"op": first, "src0": V0}), {"op": second, "src0": V0}).to_bytes(
                x.size + extra, "little"
            )
            for first in range(1 << x.fields["op"].width)
            for second in range(1 << y.fields["op"].width)
            for extra in (0, 4)
        ]
        pairs = [text.split(" :: ") for text in decoder.disassemble(codes) if " :: " in text]
        for side, encoding in enumerate((x, y)):
            halves = [Line.parse(re.sub(r"\bv1\b", "v0", half)) for half in dict.fromkeys(pair[side] for pair in pairs)]
            lines = [replace(half, before=f"{partner} :: ") if side else replace(half, after=f" :: {partner}") for half in halves]
            for line, answer in zip(lines, encoder.assemble([str(line) for line in lines])):
                if answer.ok and encoding.holds(answer.bits):
                    yield Sample(encoding, line, answer.bits)
