"""Grading one submission on Gradescope: `python -m grader.gradescope.run /autograder`.

What is printed goes to staff alone. run_autograder has already left a results.json, which stays
if this fails.
"""

import sys
from pathlib import Path

from msgspec import DecodeError, Struct, json, msgpack

from grader.files import write_whole
from grader.gradescope import INTERPRETER, SUITE
from grader.gradescope.results import as_results
from grader.intake import read_folder
from grader.judge import Judge
from grader.model.result import Result
from grader.model.submission import Submission
from grader.model.suite import Suite
from grader.quiz.answers import same_id
from grader.report.values import show
from grader.sandbox import open_sandbox
from grader.sandbox.child import SandboxFault
from grader.terminal import printable


class User(Struct):
    sid: str | int | None = None
    email: str | None = None


class Metadata(Struct):
    users: list[User] = []


def run(root: Path) -> None:
    suite = msgpack.decode((root / "source" / SUITE).read_bytes(), type=Suite)
    ids = _student_ids(root / "submission_metadata.json")
    submission = read_folder(root / "submission", ids[0] if ids else "student")
    protected = _close_all_but_the_interpreter(root)
    try:
        result = _grade(suite, submission, protected)
    except SandboxFault:
        result = _grade(suite, submission, protected)
    write_whole(root / "results" / "results.json", json.encode(as_results(suite, result)))
    print(printable("\n".join(_for_staff(result, ids))))


def _student_ids(metadata: Path) -> list[str]:
    try:
        users = json.decode(metadata.read_bytes(), type=Metadata).users
    except (FileNotFoundError, DecodeError):
        return []  # a score does not depend on whose it is
    return [str(name) for user in users for name in (user.sid, user.email) if name]


def _close_all_but_the_interpreter(root: Path) -> list[Path]:
    """Without Landlock, file permissions are what keeps student code out."""
    paths = [path for path in root.iterdir() if path.name != INTERPRETER and not path.is_symlink()]
    for path in paths:
        path.chmod(path.stat().st_mode & 0o700)
    return paths


def _grade(suite: Suite, submission: Submission, protected: list[Path]) -> Result:
    with open_sandbox(suite.allowed, confined=True, protected=protected, or_account=True) as box:
        return Judge(suite, box).grade(submission)


def _for_staff(result: Result, ids: list[str]) -> list[str]:
    lines = [f"Attention: {line}" for line in result.attention]
    if ids and result.claimed_id and result.claimed_id not in map(same_id, ids):
        lines.append(f"Attention: the quiz was answered as {result.claimed_id}, not as {ids[0]}.")
    for task in result.tasks:
        if case := task.hidden_example:
            lines += [
                f"{task.id} fails the hidden case {case.label!r}: {case.call}",
                f"  expected {show(case.expected, case.actual)}",
                f"  got {case.error or show(case.actual, case.expected)}",
            ]
    return lines


if __name__ == "__main__":
    run(Path(sys.argv[1]))
