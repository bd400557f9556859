"""Learns the names of hardware registers, messages and buffer formats, which change with nearly every generation."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from declared import InstructionSet
from llvm_mc import LlvmMc


class Name(NamedTuple):
    """Sorted, the names that llvm-mc prints come before those that it only takes."""

    group: str
    unprinted: bool
    value: int
    text: str


@dataclass(frozen=True)
class Group:
    """`numeric` makes llvm-mc print a value's name, and one of `symbolic` takes a name back."""

    numeric: str
    values: range
    symbolic: tuple[str, ...]
    pattern: str
    layouts: tuple[str, ...]
    field: str


TYPED_LOAD = "tbuffer_load_format_x v0, off, s[0:3], s0 format:"
GROUPS = {
    "hwreg": Group("s_getreg_b32 s0, hwreg({})", range(64), ("s_getreg_b32 s0, hwreg({})",), r"HW_REG_\w+", ("hwreg",), "id"),
    "message": Group(
        "s_sendmsg {}", range(256), ("s_sendmsg sendmsg({})", "s_sendmsg sendmsg({}, 1)"), r"\bMSG_\w+", ("sendmsg",), "message"
    ),
    "format": Group(TYPED_LOAD + "{}", range(128), (TYPED_LOAD + "[{}]",), r"BUF_FMT_\w+", ("mtbuf", "vbuffer"), "format"),
}
# The default format is never printed.
UNPRINTED = {"format": {"BUF_FMT_8_UNORM"}}


def printed_names(oracle: LlvmMc) -> dict[str, set[str]]:
    texts = {key: " ".join(a.text for a in oracle.assemble([g.numeric.format(v) for v in g.values])) for key, g in GROUPS.items()}
    return {key: set(re.findall(group.pattern, texts[key])) | UNPRINTED.get(key, set()) for key, group in GROUPS.items()}


def accepted_names(isa: InstructionSet, pool: dict[str, set[str]], oracle: LlvmMc) -> list[Name]:
    found = set()
    printed = printed_names(oracle)
    for key, group in GROUPS.items():
        home = next(isa.layouts[name] for name in group.layouts if name in isa.layouts).fields[group.field]
        spellings = {spelling for name in pool[key] for spelling in (name, name.replace("_WAVE_", "_"))}
        tries = [(name, text.format(name)) for name in sorted(spellings) for text in group.symbolic]
        for (name, _), answer in zip(tries, oracle.assemble([line for _, line in tries])):
            if answer.ok:
                found.add(Name(key, name not in printed[key], home.read(answer.bits), name))
    return sorted(found)
