#!/usr/bin/env python3
"""Times gfxas beside llvm-mc plus ld.lld, from source to code object, and checks that both load the same bytes.

The two sides are timed in turns, and any finding fails the run. The ratio is the median of LLVM's time over gfxas's.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import sources

ROOT = Path(__file__).absolute().parents[2]
GFXAS = ROOT / "gfxas"
PROCESSOR = "gfx942"
CPU = f"-mcpu={PROCESSOR}"
WARM_UP_RUNS = 30
COMPARED_SECTIONS = (".text", ".rodata", ".note")

Build = Callable[[], object]


def run(*command: str | Path, given: bytes = b"") -> bytes:
    result = subprocess.run(command, input=given, stdout=subprocess.PIPE, check=False)
    if result.returncode:
        sys.exit(f"{command[0]} exited with {result.returncode}")
    return result.stdout


def assemble_with_llvm(source: Path) -> Path:
    run("llvm-mc-22", "-triple=amdgcn-amd-amdhsa", CPU, "-filetype=obj", source, "-o", source.with_suffix(".o"))
    return source.with_suffix(".o")


def link_with_llvm(objects: list[Path]) -> None:
    run("ld.lld-22", "-shared", *objects, "-o", objects[0].with_suffix(".llvm"))


def build_with_llvm(files: list[Path], jobs: int, linked: bool) -> None:
    with ThreadPoolExecutor(jobs) as pool:
        if linked:
            link_with_llvm(list(pool.map(assemble_with_llvm, files)))
        else:
            list(pool.map(lambda file: link_with_llvm([assemble_with_llvm(file)]), files))


def seconds(action: Build) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def loaded_bytes(code_object: Path) -> bytes:
    chosen = [f"--only-section={name}" for name in COMPARED_SECTIONS]
    return run("llvm-objcopy-22", "-O", "binary", *chosen, code_object, "-")


@contextmanager
def fresh_jvm(files: list[Path], jobs: int) -> Iterator[Build]:
    yield lambda: run(GFXAS, CPU, "-Werror", f"-j{jobs}", "--output-dir", files[0].parent, *files)


@contextmanager
def one_link(files: list[Path], jobs: int) -> Iterator[Build]:
    yield lambda: run(GFXAS, CPU, "-Werror", f"-j{jobs}", *files, "-o", files[0].with_suffix(".hsaco"))


@contextmanager
def server(files: list[Path], jobs: int) -> Iterator[Build]:
    run(GFXAS, "server", "start")
    try:
        with fresh_jvm(files, jobs) as command:
            yield command
    finally:
        run(GFXAS, "server", "stop")


@contextmanager
def worker(files: list[Path], _jobs: int) -> Iterator[Build]:
    """Each build starts a worker and sends it one request for each file, so its start is timed too."""
    requests = "".join(
        json.dumps({"arguments": [CPU, str(file), "-o", str(file.with_suffix(".hsaco"))], "requestId": number}) + "\n"
        for number, file in enumerate(files, 1)
    )

    def build() -> None:
        for answer in map(json.loads, run(GFXAS, "--persistent_worker", given=requests.encode()).splitlines()):
            if answer["exitCode"] or answer["output"]:
                sys.exit(answer["output"])

    yield build


@contextmanager
def library(files: list[Path], _jobs: int) -> Iterator[Build]:
    """Calls the Java API of the launcher's build, in one JVM without the launcher's tuning."""
    run(GFXAS, "--version")
    java = Path(os.environ["JAVA_HOME"], "bin/java") if "JAVA_HOME" in os.environ else Path("java")
    command: list[str | Path] = [
        java,
        "-Dmsgpack.universal-buffer=true",
        "-cp",
        ROOT / "target/launcher/home/lib/*",
        ROOT / "src/test/java/org/gfxas/bench/WarmApi.java",
        PROCESSOR,
        files[0],
        files[0].with_suffix(".hsaco"),
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as jvm:

        def build() -> None:
            if not (jvm.stdin and jvm.stdout and jvm.stdin.write(b"\n") and jvm.stdout.read(1)):
                sys.exit("the library's JVM has ended")

        yield build


@dataclass(frozen=True)
class Workload:
    generate: Callable[[str, int], str]
    size: int
    files: int = 1
    way: Callable[[list[Path], int], AbstractContextManager[Build]] = fresh_jvm


WORKLOADS = {
    "batch": Workload(sources.unrolled, 20_000, files=100),
    "link": Workload(sources.unrolled, 20_000, files=100, way=one_link),
    "huge": Workload(sources.unrolled, 1_000_000),
    "macros": Workload(sources.from_macros, 200_000),
    "many-kernels": Workload(sources.many_kernels, 200_000),
    "large": Workload(sources.unrolled, 50_000),
    "small": Workload(sources.unrolled, 200),
    "tuner": Workload(sources.unrolled, 5_000, files=200, way=worker),
    "large-served": Workload(sources.unrolled, 50_000, way=server),
    "small-served": Workload(sources.unrolled, 200, way=server),
    "large-api": Workload(sources.unrolled, 50_000, way=library),
    "small-api": Workload(sources.unrolled, 200, way=library),
}


def measure(workload: Workload, runs: int, jobs: int, folder: Path) -> list[tuple[float, float]]:
    """Pairs of LLVM's time and gfxas's."""
    files = [folder / f"kernel{i}.s" for i in range(workload.files)]
    for file in files:
        file.write_text(workload.generate(file.stem, workload.size))
    # Keeps the workload away from a server that the user has running.
    os.environ.update(XDG_RUNTIME_DIR=str(folder), GFXAS_SERVER="")
    linked = workload.way is one_link
    with workload.way(files, jobs) as ours:
        build_with_llvm(files[:1], jobs, linked)
        for _ in range(WARM_UP_RUNS if workload.way in (server, library) else 1):
            ours()
        times = [(seconds(lambda: build_with_llvm(files, jobs, linked)), seconds(ours)) for _ in range(runs)]
    for file in files[:1] if linked else files:
        if loaded_bytes(file.with_suffix(".llvm")) != loaded_bytes(file.with_suffix(".hsaco")):
            sys.exit(f"the code objects of {file.name} differ")
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=f"any of {', '.join(WORKLOADS)}; default: all")
    parser.add_argument("--runs", type=int, default=5, help="timed runs of each side (default: 5)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="jobs of each side in a batch")
    options = parser.parse_args()
    if unknown := set(options.names) - set(WORKLOADS):
        parser.error(f"no workload {', '.join(sorted(unknown))}")
    print("| Workload | Files | Lines or instructions in each | LLVM | gfxas | Ratio |\n|---|--:|--:|--:|--:|--:|")
    for name in options.names or WORKLOADS:
        workload = WORKLOADS[name]
        with tempfile.TemporaryDirectory() as folder:
            times = measure(workload, options.runs, options.jobs, Path(folder))
        theirs, ours = (statistics.median(side) for side in zip(*times))
        ratio = statistics.median(llvm / gfxas for llvm, gfxas in times)
        print(f"| {name} | {workload.files} | {workload.size:,} | {theirs:.3f} s | {ours:.3f} s | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    main()
