#!/usr/bin/env python3
"""Holds what .gfxas_kernel derives against what clang writes for the same kernel, on one processor of each family.

clang's instructions go between .gfxas_kernel and its end, with only the settings that an author would give. Every field
of the descriptor must then be clang's, but those that docs/signatures.md lists for that processor under "Beside clang".
What is listed there must differ in some kernel. With clang's count of user SGPRs, which spares the copies of the
work-group's ids, the code must be clang's too, with its prologue and padding.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
GFXAS = os.environ.get("GFXAS", str(ROOT / "gfxas"))
PROCESSORS = (
    "gfx600 gfx700 gfx801 gfx803 gfx900 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030"
    " gfx1100 gfx1101 gfx1102 gfx11-generic gfx1150 gfx1201 gfx1250"
)
PRELOADING = ["gfx90a", "gfx942", "gfx950"]

# What only the author can know: the sizes, the values that the code wants at entry, and the room that it can do without.
AUTHORS = re.compile(
    r"^\s+\.amdhsa_((\w+_segment_fixed_size|user_sgpr_(private_segment_buffer|flat_scratch_init)"
    r"|system_sgpr_workgroup_id_[yz]|system_vgpr_workitem_id) [1-9]\d*|reserve_(vcc|flat_scratch) 0)$",
    re.M,
)
USER_SGPRS = re.compile(r"^\s+\.amdhsa_user_sgpr_count \d+$", re.M)
KERNEL = re.compile(r"^(\w+):.*?\n(.*?)^\s+\.section\s+\.rodata(.*?)\.end_amdhsa_kernel", re.M | re.S)
PROLOGUE = re.compile(r".*?\.p2align\s+8\n", re.S)
PRELOADED = re.compile(r"kernarg_preload_length ([1-9]\d*)")


def with_signatures(compiled: str, *given: re.Pattern[str]) -> str:
    source = ""
    for name, code, descriptor in KERNEL.findall(compiled):
        source += f".gfxas_kernel {name}(float* data, float factor, uint n)\n"
        source += "".join(setting[0] + "\n" for pattern in given for setting in pattern.finditer(descriptor))
        if words := PRELOADED.search(descriptor):
            code = f".gfxas_preload {words[1]}\n" + PROLOGUE.sub("", code, count=1)
        source += code + ".end_gfxas_kernel\n"
    return source


def output_of(*command: str | Path) -> bytes:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def differences(processor: str, flags: list[str]) -> list[tuple[tuple[str, str], str]]:
    """Each is the name of a field, or "code", with the processor, and then its description."""
    clang = ["clang-22", "-target", "amdgcn-amd-amdhsa", f"-mcpu={processor}", "-nogpulib", "-O2", "-w", *flags]
    clang += ["-mllvm", "-amdgpu-internalize-symbols"]  # drops the callable twin of each kernel
    kernels = Path(__file__).with_name("kernels.cl")
    with tempfile.TemporaryDirectory() as folder:
        source, ours, counted, theirs = (Path(folder, name) for name in ("k.s", "ours.o", "counted.o", "theirs.o"))
        text = output_of(*clang, "-S", "-o", "-", kernels).decode()
        output_of(*clang, "-c", "-o", theirs, kernels)
        for output, given in (ours, [AUTHORS]), (counted, [AUTHORS, USER_SGPRS]):
            source.write_text(with_signatures(text, *given))
            output_of(GFXAS, f"-mcpu={processor}", "-Werror", "-c", source, "-o", output)
        code = [output_of(GFXAS, "--no-checks", "--raw-text", file, "-o", "-") for file in (counted, theirs)]
        reports = [json.loads(output_of(GFXAS, "inspect", "--json", file))["kernels"] for file in (ours, theirs)]
    found = [] if code[0] == code[1] else [(("code", processor), "the code is not clang's")]
    for derived, compiled in zip(*reports, strict=True):
        for field, value in compiled["descriptor"].items():
            if (mine := derived["descriptor"][field]) != value:
                found.append(((field, processor), f"{field} of {derived['name']} is {mine}, and clang's {value}"))
    return found


def main() -> int:
    section = (ROOT / "docs/signatures.md").read_text().split("## Beside clang")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `\.amdhsa_(\w+)` \| (.*?) \|", section, re.M)
    explained = {(field, p) for field, where in rows for p in where.split(", ")}
    cases: list[tuple[str, list[str]]] = [(processor, []) for processor in PROCESSORS.split()]
    cases += [(processor, ["-mllvm", "-amdgpu-kernarg-preload-count=3"]) for processor in PRELOADING]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        found = [each for some in pool.map(differences, *zip(*cases)) for each in some]
    lines = [f"{key[1]}: {text}" for key, text in found if key not in explained]
    lines += [f"{p}: the manual lists {field}, which is clang's" for field, p in explained - dict(found).keys()]
    print("\n".join(lines) or f"descriptors and code are clang's in {len(cases)} builds, but for what the manual lists")
    return 1 if lines else 0


if __name__ == "__main__":
    sys.exit(main())
