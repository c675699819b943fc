"""Every staff command on small and large inputs, and `grade` at scale.

python -m benchmarks.commands [small] [course] [awkward] [scale]
"""

import json
import random
import re
import statistics
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from benchmarks.check import PYTEST
from benchmarks.classes import TEN, submission, write_class
from benchmarks.diagnosis import answers
from benchmarks.measuring import BIN, GRADER, peak_megabytes, seconds
from benchmarks.speed import LOAD_CASES, SEED, write_cases
from grader.course.compiler import compile_suite
from grader.course.folder import Course
from grader.model.questions import Question
from grader.quiz.answers import ANSWERS_FILE, Sheet, write_sheet
from grader.quiz.marking import as_typed, right_answer

ONLY = ["--only", ",".join(TEN)]


def report(label: str, *arguments: str | Path, **options: Any) -> None:
    print(f"{label:58} {seconds([GRADER, *arguments], **options):6.2f} s", flush=True)


def small(folder: Path) -> None:
    report("--help", "--help")
    report("list", "list")
    report("doctor", "doctor")
    report("demo", "demo", cwd=folder)
    report("handout, ten tasks", "handout", "--out", folder / "ten", *ONLY)
    report("handout, whole course", "handout", "--out", folder / "all")
    (folder / "all" / ANSWERS_FILE).write_text("student = s1\n", encoding="utf-8")
    report("quiz, whole course, to its first question", "quiz", cwd=folder / "all")
    report("check, whole course, untouched", "check", cwd=folder / "all", expect=[1])
    report("gradescope, whole course", "gradescope", "--out", folder / "autograder.zip")
    report("verify, ten tasks", "verify", *ONLY)
    report("verify, whole course", "verify")
    [student] = write_class(folder / "one", 1).iterdir()
    write_cases(folder / "cases")
    tests = (LOAD_CASES + PYTEST).format(cases=str(folder / "cases"), student=str(student))
    (folder / "test_one.py").write_text(tests, encoding="utf-8")
    # Only what pytest itself brings, not the plugins of this environment.
    pytest = [BIN / "pytest", "-q", "--disable-plugin-autoload", "test_one.py"]
    grade = [GRADER, "grade", student, *ONLY, "--seed", SEED, "--out"]
    ours, theirs = [], []
    for run in range(31):
        ours.append(seconds([*grade, folder / f"out{run}"]))
        theirs.append(seconds(pytest, cwd=folder, expect=[1]))
    print(
        f"one submission: grade {statistics.median(ours):.2f} s, pytest "
        f"{statistics.median(theirs):.2f} s"
    )


def course(folder: Path) -> None:
    """Everyone hands in the quiz and the plain-Python second solutions, with slips of their own."""
    rng = random.Random(0)
    questions = [one for one in compile_suite(Course(), SEED).questions if one.points]
    units = {
        path.parent.name: path.read_text("utf-8")
        for path in Course().exercises.glob("*/solutions.py")
    }
    for number in range(300):
        student = folder / "class" / f"s{number:03}"
        student.mkdir(parents=True)
        (student / ANSWERS_FILE).write_text(_answers(student.name, questions, rng), "utf-8")
        spoilt = rng.sample(sorted(units), 6)
        for unit, text in units.items():
            text = _with_a_slip(text, rng) if unit in spoilt else text
            (student / f"{unit}.py").write_text(f"# {number}\n{text}", encoding="utf-8")
    for run in range(3):
        grade: list[str | Path] = ["grade", folder / "class", "--out", folder / f"out{run}"]
        report("grade, 300 students, whole course", *grade)
        (folder / "class" / f"s00{run}" / "knn.py").write_text(units["knn"], encoding="utf-8")
        report("regrade after one file changed", *grade)
    report("similarity, the same class", "similarity", *grade[1:])


def _answers(student: str, questions: list[Question], rng: random.Random) -> str:
    """A fifth are wrong, and formulas are spaced at random."""
    sheet = Sheet(student)
    for question in questions:
        variant = sheet.variant(question)
        typed = right_answer(question.kind, variant)
        if rng.random() < 0.2:
            known = [as_typed(question.kind, variant, one.answer) for one in variant.key.wrong]
            typed = rng.choice([*known, f"{typed} + {rng.randint(1, 9)}"])
        if question.kind == "formula":
            typed = re.sub(
                r" ?([-+/]) ?", lambda sign: rng.choice([sign[1], f" {sign[1]} "]), typed
            )
        sheet.answers[question.id] = typed
    return write_sheet(sheet, questions)


def _with_a_slip(text: str, rng: random.Random) -> str:
    slips = {" - ": " + ", " * ": " + ", " / ": " * ", " ** ": " * "}
    places = list(re.finditer(r"return .*?( - | \* | / | \*\* )", text))
    if not places:
        return text
    found = rng.choice(places)
    return text[: found.start(1)] + slips[found[1]] + text[found.end(1) :]


def awkward(folder: Path) -> None:
    rng = random.Random(2)
    with zipfile.ZipFile(folder / "canvas.zip", "w", zipfile.ZIP_DEFLATED) as download:
        for number in range(1000, 2000):
            cells = ["%matplotlib inline", *submission(rng).split("\n\n\n"), "print(mae(1, 2))"]
            output = {
                "output_type": "display_data",
                "data": {"image/png": rng.randbytes(20_000).hex()},
            }
            notebook = [{"cell_type": "code", "source": text, "outputs": []} for text in cells]
            notebook[-1]["outputs"] = [output]
            content = json.dumps({"nbformat": 4, "cells": notebook})
            download.writestr(f"student_{number}_9{number}_hw.ipynb", content)
    out = folder / "notebooks"
    report(
        "grade, 1,000 notebooks in a Canvas zip",
        "grade",
        folder / "canvas.zip",
        "--out",
        out,
        *ONLY,
    )
    rows = [f"student,{number},A," for number in range(1000, 2000)]
    (folder / "canvas.csv").write_text("\n".join(["Student,ID,Section,HW (1)", *rows]), "utf-8")
    report("export, the same class", "export", out, folder / "canvas.csv")
    for label, body, step in (
        ("one in ten loops for ever", "while True: pass", 10),
        (
            "slow pure Python",
            "for _ in range(100_000): pass\nreturn abs(y_true - y_pred).mean()",
            1,
        ),
    ):
        source = write_class(folder / label, 300)
        for path in sorted(source.iterdir())[::step]:
            path.write_text(submission(rng, {"mae": body}), encoding="utf-8")
        report(f"grade, 300 students, {label}", "grade", source, "--out", source / "out", *ONLY)
    unusual = [one for name in ("odd", "rare", "blind_a", "blind_b") for one in answers(name)]
    unusual = [one for one in unusual if one.task in TEN and "while" not in one.source]
    source = write_class(folder / "unusual", 1000)
    for path in source.iterdir():
        with path.open("a", encoding="utf-8") as file:
            file.write(rng.choice(unusual).source)
    label = f"grade, 1,000 students, each with one of {len(unusual)} odd faults"
    report(label, "grade", source, "--out", source / "out", *ONLY)


def scale(folder: Path) -> None:
    for count in (1000, 10_000):
        grade = [GRADER, "grade", write_class(folder / str(count), count), *ONLY, "--out"]
        took = seconds([*grade, folder / f"timed{count}"])
        memory = peak_megabytes([*grade, folder / f"watched{count}"])
        disk = sum(path.stat().st_size for path in (folder / f"timed{count}").rglob("*")) / 1e6
        print(
            f"grade, {count:6,} students: {took:5.1f} s, {memory:.0f} MB of memory, {disk:.0f} MB "
            "written"
        )


PARTS: dict[str, Callable[[Path], None]] = {f.__name__: f for f in (small, course, awkward, scale)}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as name:
            PARTS[part](Path(name))


if __name__ == "__main__":
    main()
