#!/usr/bin/env python3
"""Times gfxas beside llvm-mc plus ld.lld, from source to code object, and checks that both load the same bytes.

LLVM, gfxas and gfxas --no-checks are timed in turns. A ratio is the median of LLVM's time over gfxas's.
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
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import sources

ROOT = Path(__file__).absolute().parents[2]
GFXAS = ROOT / "gfxas"
PROCESSOR = "gfx942"
CPU = f"-mcpu={PROCESSOR}"
WARM_UP_RUNS = 30
COMPARED_SECTIONS = (".text", ".rodata", ".note")

# Takes whether the checks are on.
Build = Callable[[bool], object]


@dataclass(frozen=True)
class Task:
    """What both sides build. Generated sources must have no finding; anyone's may."""

    files: list[Path]
    outputs: Path
    jobs: int
    generated: bool

    def output(self, source: Path, suffix: str) -> Path:
        return self.outputs / (source.stem + suffix)

    def options(self, checks: bool) -> list[str]:
        return [CPU, f"-j{self.jobs}", *(["-Werror"] if self.generated else []), *([] if checks else ["--no-checks"])]


Way = Callable[[Task], AbstractContextManager[Build]]


def run(*command: str | Path, given: bytes = b"") -> bytes:
    result = subprocess.run(command, input=given, capture_output=True, check=False)
    if result.returncode:
        sys.exit(f"{result.stderr.decode(errors='replace')}{command[0]} exited with {result.returncode}")
    return result.stdout


def assemble_with_llvm(task: Task, source: Path) -> Path:
    output = task.output(source, ".o")
    run("llvm-mc-22", "-triple=amdgcn-amd-amdhsa", CPU, f"-I{source.parent}", "-filetype=obj", source, "-o", output)
    return output


def link_with_llvm(objects: list[Path]) -> None:
    run("ld.lld-22", "-shared", *objects, "-o", objects[0].with_suffix(".llvm"))


def build_with_llvm(task: Task, linked: bool) -> None:
    with ThreadPoolExecutor(task.jobs) as pool:
        if linked:
            link_with_llvm(list(pool.map(partial(assemble_with_llvm, task), task.files)))
        else:
            list(pool.map(lambda file: link_with_llvm([assemble_with_llvm(task, file)]), task.files))


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def loaded_bytes(code_object: Path) -> bytes:
    chosen = [f"--only-section={name}" for name in COMPARED_SECTIONS]
    return run("llvm-objcopy-22", "-O", "binary", *chosen, code_object, "-")


@contextmanager
def fresh_jvm(task: Task) -> Iterator[Build]:
    yield lambda checks: run(GFXAS, *task.options(checks), "--output-dir", task.outputs, *task.files)


@contextmanager
def one_link(task: Task) -> Iterator[Build]:
    yield lambda checks: run(GFXAS, *task.options(checks), *task.files, "-o", task.output(task.files[0], ".hsaco"))


@contextmanager
def server(task: Task) -> Iterator[Build]:
    run(GFXAS, "server", "start")
    try:
        with fresh_jvm(task) as command:
            yield command
    finally:
        run(GFXAS, "server", "stop")


@contextmanager
def worker(task: Task) -> Iterator[Build]:
    """Each build starts a worker and sends it one request for each file, so its start is timed too."""
    requests = "".join(
        json.dumps({"arguments": [str(file), "-o", str(task.output(file, ".hsaco"))], "requestId": number}) + "\n"
        for number, file in enumerate(task.files, 1)
    )

    def build(checks: bool) -> None:
        answers = run(GFXAS, *task.options(checks), "--persistent_worker", given=requests.encode())
        for answer in map(json.loads, answers.splitlines()):
            if answer["exitCode"] or answer["output"]:
                sys.exit(answer["output"])

    yield build


@contextmanager
def library(task: Task) -> Iterator[Build]:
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
        task.files[0],
        task.output(task.files[0], ".hsaco"),
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as jvm:

        def build(checks: bool) -> None:
            if not (jvm.stdin and jvm.stdout and jvm.stdin.write(b"1" if checks else b"0") and jvm.stdout.read(1)):
                sys.exit("the library's JVM has ended")

        yield build


@dataclass(frozen=True)
class Workload:
    generate: Callable[[str, int], str]
    size: int
    files: int = 1
    way: Way = fresh_jvm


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


def measure(task: Task, way: Way, runs: int) -> str:
    """The cells of a row: LLVM's time, then gfxas's time and ratio with the checks and without them."""
    # Keeps the workload away from a server that the user has running.
    os.environ.update(XDG_RUNTIME_DIR=str(task.outputs), GFXAS_SERVER="")
    linked = way is one_link
    with way(task) as ours:
        sides: list[Callable[[], object]] = [partial(build_with_llvm, task, linked), partial(ours, True), partial(ours, False)]
        build_with_llvm(replace(task, files=task.files[:1]), linked)
        for _ in range(WARM_UP_RUNS if way in (server, library) else 1):
            ours(True)
        theirs, *own = zip(*([seconds(side) for side in sides] for _ in range(runs)))
    for file in task.files[:1] if linked else task.files:
        if loaded_bytes(task.output(file, ".llvm")) != loaded_bytes(task.output(file, ".hsaco")):
            sys.exit(f"the code objects of {file.name} differ")
    cells = [f"{statistics.median(theirs):.3f} s"]
    for times in own:
        ratio = statistics.median(llvm / gfxas for llvm, gfxas in zip(theirs, times))
        cells += [f"{statistics.median(times):.3f} s", f"{ratio:.2f}"]
    return " | ".join(cells)


def generate(workload: Workload, folder: Path) -> list[Path]:
    files = [folder / f"kernel{i}.s" for i in range(workload.files)]
    for file in files:
        file.write_text(workload.generate(file.stem, workload.size))
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=f"any of {', '.join(WORKLOADS)}; default: all")
    parser.add_argument("--sources", nargs="+", type=Path, metavar="FILE", help=f"time these {PROCESSOR} sources as one batch")
    parser.add_argument("--runs", type=int, default=5, help="timed runs of each side (default: 5)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="jobs of each side in a batch")
    options = parser.parse_args()
    if unknown := set(options.names) - set(WORKLOADS):
        parser.error(f"no workload {', '.join(sorted(unknown))}")
    print("| Workload | LLVM | gfxas | Ratio | With `--no-checks` | Ratio |\n|---|--:|--:|--:|--:|--:|")
    if options.sources:
        with tempfile.TemporaryDirectory() as folder:
            task = Task(options.sources, Path(folder), options.jobs, generated=False)
            print(f"| {len(task.files)} sources | {measure(task, fresh_jvm, options.runs)} |")
    for name in options.names or ([] if options.sources else WORKLOADS):
        with tempfile.TemporaryDirectory() as folder:
            task = Task(generate(WORKLOADS[name], Path(folder)), Path(folder), options.jobs, generated=True)
            print(f"| `{name}` | {measure(task, WORKLOADS[name].way, options.runs)} |", flush=True)


if __name__ == "__main__":
    main()
