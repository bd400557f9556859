#!/usr/bin/env python3
"""Holds the checks of waits and hazards against clang's code for kernels.cl and builtins.cl.

That code must give no finding of any check, optimised or not. Without its waits every kernel of kernels.cl must give one,
and without its padding some kernel must. With both taken out, --repair must leave nothing to find.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
GFXAS = os.environ.get("GFXAS", str(HERE.parent.parent / "gfxas"))

# The targets on which these kernels need padding that all sources agree on, and the others.
PADDED = ["gfx803", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx942:xnack+", "gfx950", "gfx1100"]
UNPADDED = ["gfx600", "gfx700", "gfx1010", "gfx1010:xnack+", "gfx1030", "gfx1201", "gfx1250"]

WAIT = re.compile(r"^\s+s_wait(cnt|_\w+cnt)\s.*\n", re.M)
PADDING = re.compile(r"^\s+(s_nop|v_nop|s_waitcnt_depctr|s_wait_alu)\b.*\n", re.M)
KERNEL = re.compile(r"^\s+\.amdhsa_kernel (\w+)", re.M)


def compile_kernels(name: str, processor: str, level: str) -> str:
    command = ["clang-22", "-target", "amdgcn-amd-amdhsa", f"-mcpu={processor}", "-nogpulib", level, "-w", "-S", "-o", "-"]
    return subprocess.run([*command, HERE / name], check=True, stdout=subprocess.PIPE, text=True).stdout


def findings(source: str, folder: Path, *flags: str) -> list[dict[str, Any]]:
    """Those of the object, since they name their kernel."""
    (folder / "k.s").write_text(source)
    subprocess.run([GFXAS, "-w", *flags, "-c", "k.s", "-o", "k.o"], check=True, cwd=folder)
    command = [GFXAS, "check", "--diagnostics-format=json", "k.o"]
    result = subprocess.run(command, check=True, cwd=folder, stderr=subprocess.PIPE, text=True)
    return [json.loads(line) for line in result.stderr.splitlines()]


def false_alarms(source: str, folder: Path) -> list[str]:
    return [f"false alarm: {message['message']}" for message in findings(source, folder)]


def failures(processor: str, folder: Path) -> list[str]:
    source = compile_kernels("kernels.cl", processor, "-O2")
    found = false_alarms(source, folder)
    for name, level in [("kernels.cl", "-O0"), ("builtins.cl", "-O0"), ("builtins.cl", "-O2")]:
        found += false_alarms(compile_kernels(name, processor, level), folder)
    waits = [m["message"] for m in findings(WAIT.sub("", source), folder) if m.get("check") == "missing-wait"]
    found += [f"no missing wait in {name}" for name in KERNEL.findall(source) if f"'{name}'" not in " ".join(waits)]
    if processor in PADDED and not any(m.get("check") == "hazard" for m in findings(PADDING.sub("", source), folder)):
        found.append("no hazard without the padding")
    bare = PADDING.sub("", WAIT.sub("", source))
    return found + [f"left by repair: {message['message']}" for message in findings(bare, folder, "--repair")]


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        lines = [f"{cpu}: {text}" for cpu in PADDED + UNPADDED for text in failures(cpu, Path(folder))]
    print("\n".join(lines) or f"clang's code is judged right on {len(PADDED + UNPADDED)} targets")
    return 1 if lines else 0


if __name__ == "__main__":
    sys.exit(main())
