"""overrides.csv: scores and comments that staff give by hand."""

from pathlib import Path
from typing import NamedTuple

from grader.errors import UserError
from grader.gradebook.cells import plain, read_id, read_number
from grader.gradebook.own_files import STUDENT, read_own_table
from grader.gradebook.tables import squash
from grader.model.grade import exact, rounded

TOTAL = "total"
_FIELDS = {
    "student": STUDENT,
    "item": ("item", "task", "question"),
    "score": ("score", "points", "grade", "mark"),
    "comment": ("comment", "comments", "feedback"),
}


class Override(NamedTuple):
    line: int
    student: str
    item: str  # a task or question id in lower case, or TOTAL
    score: float | None
    excused: bool
    comment: str

    @property
    def decides(self) -> bool:
        """False for a row that only comments."""
        return self.excused or self.score is not None

    def contradicts(self, other: "Override") -> bool:
        both_decide = self.item == other.item and self.decides and other.decides
        return both_decide and self.score != other.score

    def remark(self, subject: str) -> str:
        if self.excused:
            said = "Staff excused you from this work"
        elif self.score is None:
            said = "Staff comment" if self.item == TOTAL else f"Staff comment on {subject}"
        else:
            said = f"Staff set {subject} to {rounded(exact(self.score)):g}"
        return f"{said}: {self.comment}" if self.comment else f"{said}."


def read_overrides(path: Path) -> list[Override]:
    table = read_own_table(path, _FIELDS, ["student"], ["item"], ["score"])
    overrides = []
    for line, row in table.records(_FIELDS):
        with table.at(line):
            overrides.append(_override(line, **row))
    return overrides


def _override(line: int, student: str, item: str, score: str, comment: str) -> Override:
    student, item = read_id(student), plain(item).casefold()
    excused = squash(score) in ("excused", "ex")
    if not (score or comment):
        raise UserError("the row gives no score and no comment.")
    if score and not item:
        raise UserError(f"name the item that gets this score: a task, a question or '{TOTAL}'.")
    if excused and item != TOTAL:
        raise UserError(f"only the item '{TOTAL}' can be excused.")
    if score.isdigit() and comment.isdigit():
        raise UserError(f"a comma has split the score {score},{comment}. Write {score}.{comment}.")
    points = float(read_number(score)) if score and not excused else None
    return Override(line, student, item or TOTAL, points, excused, comment)
