"""Marking a student's own work with the judge, and again only where it has changed."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec.structs import replace

from grader.errors import UserError
from grader.judge import Judge
from grader.judge.statements import bare_code
from grader.model.grade import total
from grader.model.result import Result, TaskResult
from grader.model.submission import SourceFile, Submission
from grader.model.suite import Suite, Task, Unit
from grader.sandbox.child import Sandbox, SandboxFault

_WORD = re.compile(r"\w+")


class Checker:
    def __init__(self, suite: Suite, sandbox: Sandbox) -> None:
        self.suite, self.sandbox = suite, sandbox
        self.results: dict[str, TaskResult] = {}
        self.marked_on: dict[str, list[SourceFile]] = {}  # by unit
        self.notes: list[str] = []  # the judge's, from its latest run

    def check(self, submission: Submission, tasks: Sequence[Task]) -> Result:
        """The result for `tasks`. Graded questions come without keys, so none is marked."""
        bearing = {unit.id: _bearing_on(unit, submission.files) for unit in self.suite.units}
        stale = {t.unit for t in tasks if self.marked_on.get(t.unit) != bearing[t.unit]}
        if stale:
            units = self._with_helpers(stale, bearing)
            marked = self._mark(units, submission.files)
            self.results |= {result.id: result for result in marked.tasks}
            self.marked_on |= {unit.id: bearing[unit.id] for unit in units}
            self.notes = marked.notes
        results = [self.results[task.id] for task in tasks]
        return Result(
            student=submission.student,
            status="graded",
            score=total(result.score for result in results),
            max_score=total(result.max_score for result in results),
            tasks=results,
            notes=submission.notes + self.notes,
        )

    def _with_helpers(self, ids: set[str], bearing: dict[str, list[SourceFile]]) -> list[Unit]:
        """These units and those whose answers they may call, since a broken one blocks them."""
        units = [unit for unit in self.suite.units if unit.id in ids]
        for unit in units:
            others = [one for one in self.suite.units if one not in units]
            units += [one for one in others if _answers(one, bearing[unit.id])]
        return [unit for unit in self.suite.units if unit in units]

    def _mark(self, units: list[Unit], files: list[SourceFile]) -> Result:
        suite = replace(self.suite, units=[replace(unit, questions=[]) for unit in units])
        try:
            return Judge(suite, self.sandbox).grade(Submission("", files))
        except SandboxFault as fault:
            raise UserError(f"The checker failed, through no fault of yours: {fault}.") from fault


def with_imports(chosen: Collection[SourceFile], files: list[SourceFile]) -> list[SourceFile]:
    """`chosen`, and those of `files` that they may import, however indirectly."""
    found = list(chosen)
    for file in found:
        imported = _imported(file.text)
        found += [one for one in files if _module(one) in imported and one not in found]
    return found


def _bearing_on(unit: Unit, files: list[SourceFile]) -> list[SourceFile]:
    """Every file that may change this unit's results, and perhaps a few more."""
    return with_imports([file for file in files if _answers(unit, [file])], files)


def _answers(unit: Unit, files: list[SourceFile]) -> bool:
    """Whether any of the files may hold an answer to the unit."""
    names = [task.id for task in unit.tasks]
    return any(
        file.name.partition(".")[0] == unit.id or not _words(file.text).isdisjoint(names)
        for file in files
    )


def _module(file: SourceFile) -> str:
    return file.name.rpartition(".")[0]


@lru_cache(maxsize=128)
def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(bare_code(text)))


@lru_cache(maxsize=128)
def _imported(text: str) -> frozenset[str]:
    lines = [line for line in text.split("\n") if "import" in line]
    return frozenset(_WORD.findall(" ".join(lines)))
