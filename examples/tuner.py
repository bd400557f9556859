#!/usr/bin/env python3
"""Builds many variants of a kernel through one gfxas process, as a tuner would.

    examples/tuner.py OUTPUT-FOLDER
"""

import itertools
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Answer:
    arguments: Sequence[str]
    status: int
    messages: str


class Worker:
    """One `gfxas --persistent_worker`. Use it in a `with` block, for as many rounds as the search takes."""

    def __init__(self, gfxas: str = "gfxas") -> None:
        self._process = subprocess.Popen(
            [gfxas, "--persistent_worker"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self._ids = itertools.count(1)

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *problem: object) -> None:
        self._process.communicate()

    def run_all(self, commands: Sequence[Sequence[str]]) -> list[Answer]:
        """Runs up to 65,536 commands on every core, and returns their answers in the same order."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        by_id = {next(self._ids): arguments for arguments in commands}
        for number, arguments in by_id.items():
            requests.write(json.dumps({"arguments": list(arguments), "requestId": number}) + "\n")
        requests.flush()
        done = {answer["requestId"]: answer for answer in map(json.loads, itertools.islice(answers, len(by_id)))}
        if len(done) < len(by_id):
            raise ChildProcessError("gfxas has ended")
        return [Answer(arguments, done[n]["exitCode"], done[n]["output"]) for n, arguments in by_id.items()]


def variants(folder: Path) -> Iterator[list[str]]:
    """A real tuner would also vary symbols of the source, as with -defsym=TILE=64."""
    for gpu, version in itertools.product(["gfx942", "gfx1100", "gfx1201"], [5, 6]):
        output = folder / f"scale-{gpu}-v{version}.hsaco"
        yield [f"-mcpu={gpu}", f"-mcode-object-version={version}", str(HERE / "scale.s"), "-o", str(output)]


def main(folder: Path) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    with Worker(os.environ.get("GFXAS", "gfxas")) as worker:
        answers = worker.run_all(list(variants(folder)))
    for answer in answers:
        print(answer.messages, end="", file=sys.stderr)
        print(answer.arguments[-1], "failed" if answer.status else "built")
    return max(answer.status for answer in answers)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
