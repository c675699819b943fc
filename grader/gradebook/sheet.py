"""grades.csv: a row per student and a column per task or question."""

import csv
import io
from collections.abc import Iterable, Sequence

from grader.model.grade import Grade, points
from grader.model.result import Result

_BEFORE = ("student", "name", "status", "score", "max_score", "raw_score", "penalty")
_AFTER = ("submitted_at", "deadline", "remarks", "attention")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def grades_csv(rows: Iterable[tuple[Result, Grade]], items: Sequence[str]) -> str:
    """A score that does not exist is an empty cell, never a zero."""
    sheet = io.StringIO()
    # With the default line end, the writer quotes a lone carriage return on every Python.
    writer = csv.writer(sheet)
    headings = [f"{item} (item)" if item in _BEFORE + _AFTER else as_text(item) for item in items]
    writer.writerow([*_BEFORE, *headings, *_AFTER])
    for result, grade in rows:
        scores = {}
        if result.status in ("graded", "grader_fault"):
            scores = {item.id: item.score for item in result.items if item.status != "grader_fault"}
        scores.update(grade.overrides)
        writer.writerow(
            [
                as_text(result.student),
                as_text(result.name),
                result.status,
                points(grade.final),
                points(result.max_score),
                points(result.score if result.status == "graded" else None),
                points(grade.penalty),
                *map(points, map(scores.get, items)),
                result.submitted_at.isoformat(" ", "seconds") if result.submitted_at else "",
                grade.deadline.isoformat(" ", "seconds") if grade.deadline else "",
                as_text(" | ".join(grade.remarks)),
                as_text(" | ".join(result.attention + grade.attention)),
            ]
        )
    return sheet.getvalue()


def as_text(text: str) -> str:
    """An apostrophe in front keeps a spreadsheet from running the cell as a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
