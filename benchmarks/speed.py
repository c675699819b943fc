"""`grader grade` beside pedal and gradescope-utils: the same class, cases and cores, in one run.

python -m benchmarks.speed [--count 1000] [--repeats 3]
"""

import json
import pickle
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import click

from benchmarks.classes import TEN, write_class
from benchmarks.measuring import BIN, ENVIRONMENT, GRADER, peak_megabytes, seconds
from grader.cores import cores
from grader.course.compiler import compile_suite
from grader.course.folder import Course

SEED = "benchmark"
CORES = len(cores())

LOAD_CASES = """
import pickle
import numpy as np
with open({cases!r}, "rb") as file:
    CASES = pickle.load(file)

def right(got, expected):
    try:
        return np.shape(got) == np.shape(expected) and np.allclose(got, expected, 1e-6, 1e-6)
    except (TypeError, ValueError):
        return False
"""

# The peers leave a function at its first failed case, which only makes them quicker.
PEDAL = """
from pedal import *
from pedal.sandbox.result import unwrap_value
run()

def returned(name, arguments):
    if not {tuned}:
        get_sandbox().data["array"] = np.array  # pedal writes a short argument out as its repr
        return unwrap_value(call(name, *arguments))
    # As variables, which pedal takes far more quickly than the arrays themselves.
    names = [f"_argument{{number}}" for number in range(len(arguments))]
    get_sandbox().data.update(zip(names, arguments))
    return unwrap_value(call(name, *[None] * len(names), args_locals=names))

passed = 0
for name, cases in CASES.items():
    passed += all(right(returned(name, arguments), value) for arguments, value in cases)
with open({scores!r}, "a") as file:
    file.write(str(passed) + "\\n")
"""

GRADESCOPE = """
import runpy, sys, unittest
from gradescope_utils.autograder_utils.decorators import weight
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner

def test_of(name):
    @weight(1)
    def test(self):
        for arguments, value in CASES[name]:
            self.assertTrue(right(student[name](*arguments), value))
    return test

student = runpy.run_path(sys.argv[1])
Tests = type("Tests", (unittest.TestCase,), {{f"test_{{name}}": test_of(name) for name in CASES}})
with open(sys.argv[2], "w") as results:
    JSONTestRunner(stream=results).run(unittest.defaultTestLoader.loadTestsFromTestCase(Tests))
"""


def write_cases(path: Path) -> int:
    """Our own graded cases, for the peers."""
    cases = {
        task.id: [
            (steps[0][1], case.expected)
            for batch in (task.visible, task.hidden)
            for steps, case in zip(pickle.loads(batch.payload), batch.cases)
        ]
        for task in compile_suite(Course(), SEED, TEN).tasks
    }
    path.write_bytes(pickle.dumps(cases))
    return sum(map(len, cases.values()))


def our_command(folder: Path, out: Path) -> list[str | Path]:
    return [
        GRADER,
        "grade",
        folder / "class",
        "--out",
        out,
        "--only",
        ",".join(TEN),
        "--seed",
        SEED,
    ]


def ours(folder: Path, run: Path) -> tuple[float, int]:
    took = seconds(our_command(folder, run))
    results = map(json.loads, (run / "results.jsonl").read_bytes().splitlines())
    return took, sum(task["status"] == "passed" for result in results for task in result["tasks"])


def pedal(folder: Path, run: Path, tuned: bool = False, pinned: bool = False) -> tuple[float, int]:
    """A batch process for each core."""
    script, scores = run / "control.py", run / "scores"
    source = (LOAD_CASES + PEDAL).format(
        cases=str(folder / "cases"), scores=str(scores), tuned=tuned
    )
    script.write_text(source, encoding="utf-8")
    for number, path in enumerate((folder / "class").iterdir()):
        (run / f"part{number % CORES}").mkdir(exist_ok=True)
        (run / f"part{number % CORES}" / path.name).hardlink_to(path)
    flags = ["--threaded", "--skip_tifa", "--skip_run"]
    commands = [
        [*["taskset", "-c", str(core)] * pinned, BIN / "pedal", "grade", script, part, *flags]
        for core, part in zip(cores(), run.glob("part*"))
    ]
    took = seconds(*commands)
    return took, sum(map(int, scores.read_bytes().split()))


def gradescope_utils(folder: Path, run: Path) -> tuple[float, int]:
    """A process for each student."""
    script = run / "run_tests.py"
    script.write_text((LOAD_CASES + GRADESCOPE).format(cases=str(folder / "cases")), "utf-8")

    def grade(path: Path) -> None:
        command = [sys.executable, str(script), str(path), str(run / f"{path.stem}.json")]
        subprocess.run(command, env=ENVIRONMENT, check=True, capture_output=True)

    began = time.perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(grade, (folder / "class").iterdir()))
    took = time.perf_counter() - began
    return took, round(sum(json.loads(path.read_bytes())["score"] for path in run.glob("*.json")))


PEERS = {
    "pedal": pedal,
    "pedal, tuned": partial(pedal, tuned=True),
    "pedal, tuned, pinned": partial(pedal, tuned=True, pinned=True),
    "gradescope-utils": gradescope_utils,
}


@click.command(help=__doc__)
@click.option("--count", default=1000)
@click.option("--repeats", default=3)
def main(count: int, repeats: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_class(folder / "class", count)
        print(f"{count} submissions, {write_cases(folder / 'cases')} cases, {CORES} cores")
        runs: dict[str, list[tuple[float, int]]] = {}
        for _ in range(repeats):
            for peer, tool in PEERS.items():
                for label, grade in ("ours", ours), (peer, tool):
                    run = Path(tempfile.mkdtemp(dir=folder))
                    runs.setdefault(label, []).append(grade(folder, run))
        if len({right for results in runs.values() for _, right in results}) > 1:
            raise SystemExit(f"The tools disagree on how many functions are right: {runs}")
        medians = {tool: statistics.median(took for took, _ in runs[tool]) for tool in runs}
        for tool, took in medians.items():
            each = ", ".join(f"{took:.2f}" for took, _ in runs[tool])
            print(
                f"{tool:21} {count / took:6.1f}/s  {took / medians['ours']:5.1f}x our time"
                f"  ({each} s; {runs[tool][0][1]} functions right)"
            )
        print(f"our peak memory: {peak_megabytes(our_command(folder, folder / 'memory')):.0f} MB")


if __name__ == "__main__":
    main()
