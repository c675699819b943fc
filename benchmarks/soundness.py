"""One class, a tenth of it misbehaving, graded three ways. The scores must be the same.

python -m benchmarks.soundness [--count 2000]
"""

import json
import random
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

import click
import psutil

from benchmarks.classes import TEN, submission, write_class
from benchmarks.measuring import GRADER, seconds
from benchmarks.mischief import BODIES, TOP_LEVEL

BUSY_PROCESSES = 4


def write_mischief(folder: Path) -> None:
    rng = random.Random(1)
    ways = cycle([*((body, "") for body in BODIES), *(("", line) for line in TOP_LEVEL)])
    for path, (body, line) in zip(sorted(folder.iterdir())[::10], ways):
        path.write_text(f"{submission(rng, {'mae': body})}\n{line}\n", encoding="utf-8")


def scores(source: Path, out: Path, *options: str) -> dict[str, object]:
    only = ",".join(TEN)
    took = seconds([GRADER, "grade", source, "--out", out, "--only", only, "--seed", "1", *options])
    results = [json.loads(line) for line in (out / "results.jsonl").read_bytes().splitlines()]
    graded = sum(result["status"] == "graded" for result in results)
    left = sum(
        (process.info["cwd"] or "").startswith(f"{tempfile.gettempdir()}/grader-scratch")
        for process in psutil.process_iter(["cwd"])
    )
    print(f"{out.name:8} {took:6.1f} s, {graded} graded, {left} sandbox processes left")
    return {result["student"]: [task["score"] for task in result["tasks"]] for result in results}


@click.command(help=__doc__)
@click.option("--count", default=2000)
def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        source = write_class(folder / "class", count)
        write_mischief(source)
        runs = [scores(source, folder / f"jobs-{jobs}", "--jobs", jobs) for jobs in ("1", "8")]
        spin = [sys.executable, "-c", "while True: pass"]
        busy = [subprocess.Popen(spin) for _ in range(BUSY_PROCESSES)]
        try:
            runs.append(scores(source, folder / "loaded", "--jobs", "8"))
        finally:
            for process in busy:
                process.kill()
    differing = [one for one in runs[0] if any(run[one] != runs[0][one] for run in runs)]
    print(f"{len(differing)} students' scores differ", *differing)
    sys.exit(bool(differing))


if __name__ == "__main__":
    main()
