#!/usr/bin/env python3
"""Measures the serial share of a batch: the time before its first output is written and after its last, on one job.

More cores shorten only the time between. Outputs keep their times when they take their names, so the files tell when that was.
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

import sources
from bench import CPU, GFXAS, run

RUNS = 5
FILES = 1000
LINES = 2000


def seconds_before_between_after(files: list[Path], outputs: Path) -> tuple[float, float, float]:
    start = time.time()
    run(GFXAS, CPU, "-Werror", "-j1", "--output-dir", outputs, *files)
    end = time.time()
    written = [output.stat().st_mtime for output in outputs.iterdir()]
    return min(written) - start, max(written) - min(written), end - max(written)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_RUNTIME_DIR=folder, GFXAS_SERVER="")
        files = [Path(folder, f"kernel{i}.s") for i in range(FILES)]
        for file in files:
            file.write_text(sources.unrolled(file.stem, LINES))
        print("| Outputs | Before the first | Between | After the last | Serial share |\n|---|--:|--:|--:|--:|")
        # The second series writes over the outputs of the first.
        for title in ("New", "Replaced"):
            runs = [seconds_before_between_after(files, Path(folder, f"out{i}")) for i in range(RUNS)]
            before, between, after = (statistics.median(part) for part in zip(*runs))
            share = (before + after) / (before + between + after)
            print(f"| {title} | {before:.2f} s | {between:.2f} s | {after:.2f} s | {share:.0%} |", flush=True)


if __name__ == "__main__":
    main()
