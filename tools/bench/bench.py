#!/usr/bin/env python3
"""Times gfxas beside llvm-mc plus ld.lld, from source to code object, and checks that both load the same bytes.

Whole processes are timed, in turns, with gfxas's checks on. The ratio is the median of LLVM's time over gfxas's.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import sources

CPU = "-mcpu=gfx942"
SERVER_WARM_UP_RUNS = 30
COMPARED_SECTIONS = (".text", ".rodata", ".note")


@dataclass(frozen=True)
class Workload:
    generate: Callable[[str, int], str]
    size: int
    files: int = 1
    served: bool = False


WORKLOADS = {
    "batch": Workload(sources.unrolled, 20_000, files=100),
    "huge": Workload(sources.unrolled, 1_000_000),
    "macros": Workload(sources.from_macros, 200_000),
    "large": Workload(sources.unrolled, 50_000),
    "small": Workload(sources.unrolled, 200),
    "large-served": Workload(sources.unrolled, 50_000, served=True),
    "small-served": Workload(sources.unrolled, 200, served=True),
}


def run(*command: str | Path) -> bytes:
    result = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=False)
    if result.returncode:
        sys.exit(f"{command[0]} exited with {result.returncode}")
    return result.stdout


def build_one_with_llvm(source: Path) -> None:
    run("llvm-mc-22", "-triple=amdgcn-amd-amdhsa", CPU, "-filetype=obj", source, "-o", source.with_suffix(".o"))
    run("ld.lld-22", "-shared", source.with_suffix(".o"), "-o", source.with_suffix(".llvm"))


def build_with_llvm(files: list[Path], jobs: int) -> None:
    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(build_one_with_llvm, files))


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def loaded_bytes(code_object: Path) -> bytes:
    chosen = [f"--only-section={name}" for name in COMPARED_SECTIONS]
    return run("llvm-objcopy-22", "-O", "binary", *chosen, code_object, "-")


@contextmanager
def server(gfxas: Path, wanted: bool, folder: Path) -> Iterator[None]:
    """Gives the workload a server of its own, or none, whatever the user has running."""
    os.environ["XDG_RUNTIME_DIR"] = str(folder)
    if wanted:
        run(gfxas, "server", "start")
    try:
        yield
    finally:
        if wanted:
            run(gfxas, "server", "stop")


def measure(workload: Workload, gfxas: Path, runs: int, jobs: int, folder: Path) -> list[tuple[float, float]]:
    """Pairs of LLVM's time and gfxas's."""
    files = [folder / f"kernel{i}.s" for i in range(workload.files)]
    for file in files:
        file.write_text(workload.generate(file.stem, workload.size))

    def ours() -> None:
        run(gfxas, CPU, f"-j{jobs}", "--output-dir", folder, *files)

    def theirs() -> None:
        build_with_llvm(files, jobs)

    with server(gfxas, workload.served, folder):
        build_one_with_llvm(files[0])
        for _ in range(SERVER_WARM_UP_RUNS if workload.served else 1):
            ours()
        times = [(seconds(theirs), seconds(ours)) for _ in range(runs)]
    for file in files:
        if loaded_bytes(file.with_suffix(".llvm")) != loaded_bytes(file.with_suffix(".hsaco")):
            sys.exit(f"the code objects of {file.name} differ")
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=f"any of {', '.join(WORKLOADS)}; default: all")
    parser.add_argument("--runs", type=int, default=5, help="timed runs of each side (default: 5)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="jobs of each side in a batch")
    parser.add_argument("--gfxas", type=Path, default=Path(__file__).parents[2] / "gfxas", help="the launcher to time")
    options = parser.parse_args()
    if unknown := set(options.names) - set(WORKLOADS):
        parser.error(f"no workload {', '.join(sorted(unknown))}")
    print("| Workload | Files | Lines or instructions in each | LLVM | gfxas | Ratio |\n|---|--:|--:|--:|--:|--:|")
    for name in options.names or WORKLOADS:
        workload = WORKLOADS[name]
        with tempfile.TemporaryDirectory() as folder:
            times = measure(workload, options.gfxas.absolute(), options.runs, options.jobs, Path(folder))
        theirs, ours = (statistics.median(side) for side in zip(*times))
        ratio = statistics.median(llvm / gfxas for llvm, gfxas in times)
        print(f"| {name} | {workload.files} | {workload.size:,} | {theirs:.3f} s | {ours:.3f} s | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    main()
