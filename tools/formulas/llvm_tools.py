"""llc and opt as black boxes."""

import re
import subprocess
from typing import NamedTuple

FUNCTION = re.compile(r"^f(\d+):(.*?)^\s+s_endpgm", re.M | re.S)
# These compute nothing. A wave with no lanes may as well run the code that s_cbranch_execz skips.
IDLE = re.compile(r"s_(wait|nop|delay_alu|clause|cbranch_execz|setreg_imm32)|v_nop|[.;]|$")


class Target(NamedTuple):
    processor: str
    wave: int
    flags: str = ""

    def __str__(self) -> str:
        return f"{self.processor}/{self.wave}"

    @property
    def generation(self) -> int:
        return int(self.processor[3:-2])


def run(command: list[str], source: str) -> str:
    return subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True).stdout


def llc(target: Target, source: str, *flags: str) -> str:
    machine = ["-mtriple=amdgcn-amd-amdpal", f"-mcpu={target.processor}", f"-mattr=+wavefrontsize{target.wave}"]
    return run(["llc-22", *machine, *target.flags.split(), *flags], source)


def bodies(assembly: str) -> dict[int, str]:
    """The text of each function, by the number in its name."""
    return {int(number): body for number, body in FUNCTION.findall(assembly)}


def instructions(body: str) -> list[str]:
    """An assembler picks the short encoding by itself."""
    lines = [line.split(";")[0].strip().replace("_e32", "") for line in body.splitlines()]
    return [line for line in lines if not IDLE.match(line)]


def fold(source: str) -> str:
    return run(["opt-22", "-mtriple=amdgcn-amd-amdpal", "-S", "-passes=instcombine<no-verify-fixpoint>"], source)
