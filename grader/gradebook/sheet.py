"""grades.csv: a row per student and a column per task or question."""

import csv
import io
from collections.abc import Sequence

from grader.model.grade import Grade, points
from grader.model.result import Result

_BEFORE = ("student", "name", "status", "score", "max_score", "raw_score", "penalty")
_AFTER = ("submitted_at", "deadline", "remarks", "attention")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


class GradeSheet:
    """A score that does not exist is an empty cell, never a zero."""

    def __init__(self, items: Sequence[str]) -> None:
        self.items, self.file = items, io.StringIO()
        # With the default line end, the writer quotes a lone carriage return on every Python.
        self.writer = csv.writer(self.file)
        names = [f"{item} (item)" if item in _BEFORE + _AFTER else as_text(item) for item in items]
        self.writer.writerow([*_BEFORE, *names, *_AFTER])

    def add(self, result: Result, grade: Grade) -> None:
        scores = {}
        if result.status in ("graded", "grader_fault"):
            scores = {item.id: item.score for item in result.items if item.status != "grader_fault"}
        scores.update(grade.overrides)
        self.writer.writerow(
            [
                as_text(result.student),
                as_text(result.name),
                result.status,
                points(grade.final),
                points(result.max_score),
                points(result.score if result.status == "graded" else None),
                points(grade.penalty),
                *map(points, map(scores.get, self.items)),
                result.submitted_at.isoformat(" ", "seconds") if result.submitted_at else "",
                grade.deadline.isoformat(" ", "seconds") if grade.deadline else "",
                as_text(" | ".join(grade.remarks)),
                as_text(" | ".join(result.attention + grade.attention)),
            ]
        )

    def text(self) -> str:
        return self.file.getvalue()


def as_text(text: str) -> str:
    """An apostrophe in front keeps a spreadsheet from running the cell as a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
