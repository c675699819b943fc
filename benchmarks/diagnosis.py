"""How the model-written answers in benchmarks/solutions fare in the real sandbox.

Run from the project's root: python -m benchmarks.diagnosis [--seeds N] [--messages] [FILE ...]

A file has a table for each task, and in it an answer under a note of its style or its true fault.
An answer is a function's body, or code that defines the task's name itself, or a list
[old, new, old, new, ...] of edits to the task's plain answer in right.toml. It may call the plain
answers to other tasks. Whether a message is true takes reading: --messages puts each by its note.
"""

import argparse
import re
import textwrap
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.compiler import compile_suite
from grader.course.folder import Course
from grader.judge import Judge
from grader.model.result import TaskResult
from grader.model.submission import SourceFile, Submission
from grader.sandbox import open_sandbox

FOLDER = Path(__file__).parent / "solutions"
EXERCISES = Path(__file__).parent.parent / "exercises"


class Answer(NamedTuple):
    task: str
    note: str
    source: str


@cache
def tables(name: str) -> dict[str, dict[str, str | list[str]]]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def def_lines() -> dict[str, str]:
    stubs = "".join(path.read_text(encoding="utf-8") for path in EXERCISES.glob("*/stub.py"))
    return {found[1]: found[0] for found in re.finditer(r"^def (\w+)\(.*", stubs, re.MULTILINE)}


def definition(task: str, written: str | list[str]) -> str:
    if isinstance(written, list):
        edits, written = written, tables("right")[task]["plain"]
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in written, f"{task} has no {old!r} to edit"
            written = written.replace(old, new)
    if re.search(rf"^(def|class|from .* as) {task}\b|^{task} =", written, re.MULTILINE):
        return written
    return f"{def_lines()[task]}\n{textwrap.indent(written, '    ')}"


def with_helpers(task: str, code: str) -> str:
    """A whole file: the code, after the plain answers that it calls."""
    right, parts, needed = tables("right"), {}, [(task, code)]
    while needed:
        name, text = needed.pop()
        parts[name] = text
        called = set(re.findall(r"(?<![.\w])\w+", text)) & right.keys() - parts.keys()
        needed += [(other, definition(other, right[other]["plain"])) for other in sorted(called)]
    return "\n\n".join(["import math\nimport numpy as np", *reversed(parts.values())]) + "\n"


def answers(name: str) -> list[Answer]:
    return [
        Answer(task, note, with_helpers(task, definition(task, written)))
        for task, table in tables(name).items()
        for note, written in table.items()
    ]


def graded(corpus: list[Answer], seed: str) -> Iterator[tuple[Answer, TaskResult]]:
    suite = compile_suite(Course(), seed, list(tables("right")))
    with open_sandbox(suite.allowed, confined=True) as sandbox:
        judges = {unit.id: Judge(replace(suite, units=[unit]), sandbox) for unit in suite.units}
        units = {task.id: task.unit for task in suite.tasks}
        for answer in corpus:
            submission = Submission("s", [SourceFile("answers.py", answer.source)])
            result = judges[units[answer.task]].grade(submission)
            yield answer, next(task for task in result.tasks if task.id == answer.task)


def report(name: str, seeds: int, messages: bool) -> None:
    corpus = answers(name)
    runs = [run for seed in range(seeds) for run in graded(corpus, f"seed {seed}")]
    lines = {}
    for answer, result in runs:
        misjudged = (result.status == "passed") != (name == "right")
        if misjudged or (messages and name != "right"):
            said = f"{result.diagnosis.id}: {result.diagnosis.message}" if result.diagnosis else "-"
            lines.setdefault(answer, {})[f"[{result.status}] {said}"] = None
    for answer, outcomes in lines.items():
        print(f"{answer.task}: {answer.note}", *outcomes, sep="\n    ")
    passed = sum(result.status == "passed" for _, result in runs) / len(runs)
    explained = sum(result.diagnosis is not None for _, result in runs) / len(runs)
    share = f"{passed:.1%} passed" if name == "right" else f"{1 - passed:.1%} caught"
    print(f"{name}: {len(corpus)} answers, {seeds} seeds: {share}, {explained:.1%} explained")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="*", default=sorted(p.stem for p in FOLDER.glob("*.toml")))
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--messages", action="store_true")
    options = parser.parse_args()
    for name in options.files:
        report(name, options.seeds, options.messages)


if __name__ == "__main__":
    main()
