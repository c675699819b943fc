"""A handout on a student's machine: its cases, and which of its files are the student's work."""

import hashlib
import os
import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import DecodeError, json, msgpack

from grader.errors import UserError
from grader.model.suite import Suite, Task
from grader.model.wording import did_you_mean

if TYPE_CHECKING:
    from grader.model.submission import Submission

CHECKER = "checker"  # the folder of what students neither edit nor read
SUITE = f"{CHECKER}/cases.bin"
MANIFEST = f"{CHECKER}/files.json"  # a digest of each file as it was handed out
TESTS = "test_tasks.py"
REPORT = "check-report.html"
SUBMISSION = "submission.zip"

_ANSWERS = re.compile(r".*answers.*\.txt", re.IGNORECASE)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def is_work(name: str) -> bool:
    """Whether a file of this name, beside the stubs, is checked and submitted."""
    from grader.intake.reader import file_type

    if name.startswith(".") or name == TESTS:
        return False
    return file_type(name)[1] in ("script", "notebook") or bool(_ANSWERS.fullmatch(name))


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = root

    @classmethod
    def find(cls, start: Path | None = None) -> "Workspace":
        """The handout that `start`, or the current folder, lies in."""
        start = (start or Path.cwd()).resolve()
        for folder in (start, *start.parents):
            if (folder / SUITE).is_file():
                return cls(folder)
        raise UserError(
            f"There is no handout in {start} or above it. "
            f"Go to the folder that holds your exercises and `{CHECKER}`."
        )

    @cached_property
    def suite(self) -> Suite:
        try:
            return msgpack.decode((self.root / SUITE).read_bytes(), type=Suite)
        except ValueError:
            raise UserError(
                f"{self.root / SUITE} is damaged, or is for another version of the checker. "
                "Run `python -m pip install --force-reinstall -r requirements.txt` there, "
                "or download it again."
            ) from None

    @cached_property
    def manifest(self) -> dict[str, str]:
        try:
            return json.decode((self.root / MANIFEST).read_bytes(), type=dict[str, str])
        except (FileNotFoundError, DecodeError):
            return {}  # then every file counts as the student's own

    def is_untouched(self, name: str) -> bool:
        path = self.root / name
        return name in self.manifest and digest(path.read_bytes()) == self.manifest[name]

    def tasks(self, name: str | None) -> list[Task]:
        """Those of a unit, the one of this name, or with no name all of them."""
        if name is None:
            return self.suite.tasks
        typed = Path(name).stem  # a shell completes a unit's name to its file's
        for fold in (str, _loosely):
            tasks = [t for t in self.suite.tasks if fold(typed) in (fold(t.id), fold(t.unit))]
            if tasks:
                return tasks
        if any(typed in (one.id, one.unit) for one in self.suite.questions):
            raise UserError(f"{typed} has no code to check. Answer it with `grader quiz {typed}`.")
        known = {one for task in self.suite.tasks for one in (task.id, task.unit)}
        advice = did_you_mean(typed, known) or "index.html lists them."
        raise UserError(f"This handout has no unit or task called {name!r}. {advice}")

    def work(self) -> list[Path]:
        """The student's files. An untouched module stays, since another may import it."""
        return [
            path
            for path in sorted(self.root.iterdir())
            if is_work(path.name)
            and path.is_file()
            and not (path.suffix == ".ipynb" and self.is_untouched(path.name))
        ]

    def submission(self) -> "Submission":
        """The work, read as grading will read it."""
        from grader.intake.entry import Attempt, Entry
        from grader.intake.tree import OnDisk, valid_text

        files = [OnDisk(valid_text(p.name), "file", os.path.realpath(p)) for p in self.work()]
        return Entry("Your work", attempts=[Attempt([(one.name, one) for one in files])]).read()


def _loosely(name: str) -> str:
    return name.lower().replace("-", "_")
