"""A student's wait: `grader check` beside pytest, and `--watch` beside gradescope-utils.

All four run the same ten functions on the same visible cases.
python -m benchmarks.check [--repeats 15]
"""

import pickle
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from benchmarks.classes import TEN, submission
from benchmarks.measuring import BIN, ENVIRONMENT, GRADER
from benchmarks.speed import GRADESCOPE, LOAD_CASES
from grader.student.workspace import Workspace

THINKING = 0.5  # seconds between saves

PYTEST = """
import pytest, runpy
student = runpy.run_path({student!r})

@pytest.mark.parametrize("name", CASES)
def test_function(name):
    for arguments, value in CASES[name]:
        assert right(student[name](*arguments), value)
"""


def seconds(command: list[str | Path], folder: Path, says: bytes = b"") -> float:
    began = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True)
    took = time.perf_counter() - began
    assert says in done.stdout and not done.stderr, done
    return took


def save_to_result(watcher: subprocess.Popen[bytes], path: Path, source: str) -> float:
    """From before the write until the last line of the new screen."""
    time.sleep(THINKING)
    began = time.perf_counter()
    path.write_text(source, encoding="utf-8")
    await_screen(watcher)
    took = time.perf_counter() - began
    time.sleep(THINKING)  # the next interpreter starts now, and must not slow the other tools
    return took


def await_screen(watcher: subprocess.Popen[bytes]) -> None:
    assert watcher.stdout and any(b"Checked at" in line for line in watcher.stdout)


def write_peers(folder: Path, handout: Path, student: Path) -> int:
    cases = {
        task.id: [
            (steps[0][1], case.expected)
            for steps, case in zip(pickle.loads(task.visible.payload), task.visible.cases)
        ]
        for task in Workspace(handout).suite.tasks
    }
    folder.mkdir()
    (folder / "cases").write_bytes(pickle.dumps(cases))
    for name, script in ("test_ten.py", PYTEST), ("run_tests.py", GRADESCOPE):
        source = (LOAD_CASES + script).format(cases=str(folder / "cases"), student=str(student))
        (folder / name).write_text(source, encoding="utf-8")
    return sum(map(len, cases.values()))


@click.command(help=__doc__)
@click.option("--repeats", default=15)
def main(repeats: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        handout, peers = Path(name, "handout"), Path(name, "peers")
        seconds([GRADER, "handout", "--out", handout, "--only", ",".join(TEN)], Path(name))
        student = handout / "work.py"
        print(f"ten functions, {write_peers(peers, handout, student)} cases, {repeats} submissions")
        # Without the plugins that this project's own tests bring, as on a student's machine.
        pytest = [BIN / "pytest", "-q", "--disable-plugin-autoload", "test_ten.py"]
        gradescope = [sys.executable, "run_tests.py", student, "results.json"]
        runs: dict[str, list[float]] = {}
        rng = random.Random(0)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(
            [GRADER, "check", "--watch"], cwd=handout, env=ENVIRONMENT, **pipes
        ) as watcher:
            await_screen(watcher)
            for _ in range(repeats):
                for tool, took in {
                    "save to result": save_to_result(watcher, student, submission(rng)),
                    "gradescope-utils": seconds(gradescope, peers),
                    "grader check": seconds([GRADER, "check"], handout, b"of 10 passed"),
                    "pytest": seconds(pytest, peers, b"passed"),
                }.items():
                    runs.setdefault(tool, []).append(took)
            watcher.communicate(b"q\n")
    medians = {tool: statistics.median(times) for tool, times in runs.items()}
    for tool, times in runs.items():
        print(f"{tool:17} {medians[tool]:.3f} s  ({min(times):.3f} to {max(times):.3f})")
    for ours, theirs in ("grader check", "pytest"), ("save to result", "gradescope-utils"):
        print(f"{ours} takes {medians[ours] / medians[theirs]:.2f} of the time of {theirs}")
    imports = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "grader", "--help"],
        capture_output=True,
        check=True,
    ).stderr.split()
    heavy = [name for name in ("numpy", "sympy") if name.encode() in imports]
    print(f"grader --help imports {' and '.join(heavy) or 'neither numpy nor sympy'}")


if __name__ == "__main__":
    main()
