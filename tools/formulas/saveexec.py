"""No IR leads to most instructions that save exec. But llc fuses them from a copy of exec, some logic, and a copy back."""

from collections.abc import Iterator

import llvm_tools
from cases import Case
from llvm_tools import Target

# Other cases tie these instructions to these expressions.
LOGIC = {
    "AND": "{} & {}",
    "OR": "{} | {}",
    "XOR": "{} ^ {}",
    "NAND": "~({} & {})",
    "NOR": "~({} | {})",
    "XNOR": "~({} ^ {})",
}

FUNCTION = """\
---
name: f{index}
body: |
  bb.0:
    {saved} = COPY {exec}
    {result} = S_{name}_B{wave} {source}, {saved}, implicit-def $scc
    {exec} = S_MOV_B{wave}_term killed {result}
  bb.1:
    S_ENDPGM 0
...
"""


def changing_exec(witness: str, target: Target, logic: str, code: list[str], saves: bool = True) -> Case:
    """The code has its source in s0, finds the second input in exec, and writes s6."""
    x, y, mask, second, saved = ("A", "B", "exec", "s[2:3]", "s[6:7]") if target.wave == 64 else ("a", "b", "exec_lo", "s2", "s6")
    value = logic.format(x, y)
    start = f"s_mov_b{target.wave} {mask}, {second}"
    expression = f"{value}, {y if saves else value}, ({value}) != 0"
    return Case(expression, witness, target, "waves", [start, *code], f"{mask} {saved} scc")


def fused(target: Target) -> Iterator[Case]:
    wide = target.wave == 64
    source, saved, result = (f"$sgpr{first}" + f"_sgpr{first + 1}" * wide for first in (0, 6, 8))
    names = {"source": source, "saved": saved, "result": result, "exec": "$exec" if wide else "$exec_lo", "wave": target.wave}
    functions = "".join(FUNCTION.format(index=index, name=name, **names) for index, name in enumerate(LOGIC))
    assembly = llvm_tools.llc(target, functions, "-x=mir", "-start-before=si-optimize-exec-masking")
    for logic, body in zip(LOGIC.values(), llvm_tools.bodies(assembly).values(), strict=True):
        yield changing_exec("mir", target, logic, llvm_tools.instructions(body))
