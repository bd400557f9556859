"""Writes what was learned as tables, saying each thing once for all the sets that share it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from declared import SETS, TABLES, name_sets, rows
from forms import Form
from names import Name

K = TypeVar("K")
NOTICE = "# Derived from llvm-mc by tools/isa/derive.py. docs/instruction-tables.md explains the columns.\n"
# file: the mnemonics in it; the first pattern that fits decides.
FILES = {
    "scalar-memory": r"s_(\w*(load|store|atomic|dcache|atc_probe|prefetch_)\w*|mem\w*time|gl1_inv)(?<!cnt)",
    "scalar": r"s_.*",
    "compare": r"v_cmp.*",
    "matrix": r"v_(s?mfmac?|s?wmmac?|accvgpr)_.*",
    "dual": r"v_dual_.*",
    "vector": r"v_.*",
    "lds": r"l?ds_.*",
    "image": r"image_.*",
    "memory": r".*",
}
ENCODING_ORDER = [row[1] for row in rows("encodings.tbl") if row[0] == "encoding"]
# A form as it is sorted and printed: the encoding's rank, whether it spares vcc a field, and its columns.
Row = tuple[int, bool, str, str]


class Alias(NamedTuple):
    """What a further name stands for, and whether llvm-mc lists it as it was written."""

    meaning: str
    keeps_name: bool = False


@dataclass
class Signature:
    """The forms that some instructions have in common, set by set. It is named after the first of them."""

    name: str
    forms: dict[str, list[Row]] = field(default_factory=dict)

    def agrees_with(self, forms: dict[str, list[Row]]) -> bool:
        shared = self.forms.keys() & forms.keys()
        return bool(shared) and all(self.forms[name] == forms[name] for name in shared)


def write_instructions(learned: Mapping[str, list[Form]]) -> None:
    forms: dict[str, dict[str, list[Form]]] = defaultdict(lambda: defaultdict(list))
    for name in SETS:
        for form in sorted(learned[name], key=lambda form: _row(form, 0)):
            forms[form.sample.mnemonic][name].append(form)
    homes = {mnemonic: next(f for f, pattern in FILES.items() if re.fullmatch(pattern, mnemonic)) for mnemonic in forms}
    for file in FILES:
        signatures: list[Signature] = []
        lines = []
        for mnemonic in sorted((m for m in forms if homes[m] == file), key=lambda m: (-len(forms[m]), len(m), m)):
            own = {
                name: list(dict.fromkeys(_row(form, found[0].opcode) for form in found))
                for name, found in forms[mnemonic].items()
            }
            signature = next((s for s in signatures if s.agrees_with(own)), None)
            if not signature:
                signatures.append(signature := Signature(mnemonic))
            signature.forms.update(own)
            opcodes = _by_sets((found[0].opcode, name) for name, found in forms[mnemonic].items())
            lines.append(
                [mnemonic, f"@{signature.name}", " ".join(f"{name_sets(sets)}={opcode}" for opcode, sets in opcodes.items())]
            )
        _write(f"instructions/{file}.tbl", _aligned(sorted(lines)))
        _write(f"signatures/{file}.tbl", "\n".join(_signature_text(s) for s in sorted(signatures, key=lambda s: s.name)))


def write_aliases(learned: Mapping[str, dict[str, Alias]]) -> None:
    found = _by_sets((pair, name) for name in SETS for pair in learned[name].items())
    lines = [
        [word, alias.meaning, name_sets(sets) + " keeps-name" * alias.keeps_name] for (word, alias), sets in sorted(found.items())
    ]
    _write("aliases.tbl", _aligned(lines))


def write_names(learned: Mapping[str, list[Name]]) -> None:
    found = _by_sets((word, name) for name in SETS for word in learned[name])
    _write(
        "hardware-names.tbl",
        _aligned([[group, name_sets(sets), f"{word}={value}"] for (group, _, value, word), sets in sorted(found.items())]),
    )


def _row(form: Form, base: int) -> Row:
    offset = [f"op{form.opcode - base:+}"] if form.opcode != base else []
    operands = ", ".join(map(str, form.operands))
    columns = " | ".join([operands, " ".join(form.modifiers), " ".join(offset + form.fixed + form.traits)])
    return (
        ENCODING_ORDER.index(form.encoding),
        "vcc" not in operands,
        f"{form.encoding} {form.sample.suffix * form.sample.prints_suffix}",
        re.sub(r"[ |]+$", "", columns),
    )


def _signature_text(signature: Signature) -> str:
    unused = frozenset(SETS) - signature.forms.keys()
    found = _by_sets((row, name) for name in SETS for row in signature.forms.get(name, []))
    lines = [
        ["  " + name_sets(sets, unused), encoding, f"| {columns}"] for (_, _, encoding, columns), sets in sorted(found.items())
    ]
    return f"@{signature.name}\n{_aligned(lines)}"


def _by_sets(facts: Iterable[tuple[K, str]]) -> dict[K, set[str]]:
    found: dict[K, set[str]] = defaultdict(set)
    for fact, name in facts:
        found[fact].add(name)
    return found


def _aligned(lines: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*lines)]
    return "".join(" ".join(cell.ljust(width) for cell, width in zip(line, widths)).rstrip() + "\n" for line in lines)


def _write(name: str, text: str) -> None:
    (TABLES / name).parent.mkdir(exist_ok=True)
    (TABLES / name).write_text(f"{NOTICE}\n{text}")
