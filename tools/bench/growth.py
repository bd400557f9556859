#!/usr/bin/env python3
"""Shows how the time and the peak resident memory of gfxas grow from one to ten times the input."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import sources
from bench import CPU, GFXAS

RUNS = 3
FACTOR = 10


@dataclass(frozen=True)
class Series:
    """The smaller input. The larger has more files if this has several, and otherwise more lines."""

    title: str
    generate: Callable[[str, int], str]
    lines: int
    files: int = 1
    options: tuple[str, ...] = ()


SERIES = (
    Series("One kernel of 100,000 lines", sources.unrolled, 100_000),
    Series("The same with `--repair` and no waits", sources.without_waits, 100_000, options=("--repair",)),
    Series("10,000 lines of exchanges through LDS", sources.exchanges, 10_000),
    Series("The same with `--repair` and no waits", sources.exchanges_without_waits, 10_000, options=("--repair",)),
    Series("100 kernels of 200 lines in one file", sources.many_kernels, 20_000),
    Series("50 files of 5,000 lines", sources.unrolled, 5_000, files=50),
)


def seconds_and_megabytes(command: list[str]) -> tuple[float, float]:
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ), 0)
    if status:
        sys.exit("gfxas failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def write_input(series: Series, factor: int, folder: Path) -> list[str]:
    count, lines = (series.files * factor, series.lines) if series.files > 1 else (1, series.lines * factor)
    files = [folder / f"kernel{i}.s" for i in range(count)]
    # A child's peak counts the memory of its parent, so the text is made in another process.
    if (writer := os.fork()) == 0:
        for file in files:
            file.write_text(series.generate(file.stem, lines))
        os._exit(0)
    os.waitpid(writer, 0)
    return [str(file) for file in files]


def measure(series: Series, factor: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_RUNTIME_DIR=folder, GFXAS_SERVER="")
        files = write_input(series, factor, Path(folder))
        command = [str(GFXAS), CPU, "-Werror", *series.options, "--output-dir", folder, *files]
        times, memories = zip(*(seconds_and_megabytes(command) for _ in range(RUNS)))
    return f"{statistics.median(times):.1f} s, {statistics.median(memories):.0f} MB"


def main() -> None:
    print(f"| Input | As it is | {FACTOR} times as much |\n|---|--:|--:|")
    for series in SERIES:
        print(f"| {series.title} | {measure(series, 1)} | {measure(series, FACTOR)} |", flush=True)


if __name__ == "__main__":
    main()
