"""What `grade` and `demo` print at the end."""

import math
from collections.abc import Iterator, Sequence

from grader.classroom.publishing import Summary
from grader.model.grade import points

_MOST_LISTED = 20
_NOT_GRADED = {
    "missing": "handed in nothing",
    "unreadable": "could not be read",
    "grader_fault": "met a fault of the grader; run again to retry",
}


def summary_lines(summary: Summary, seconds: float) -> Iterator[str]:
    count = summary.statuses.total()
    unchanged = f", {summary.unchanged} unchanged" if summary.unchanged else ""
    yield f"{count} student{'s' * (count != 1)} in {seconds:.1f} s{unchanged}."
    if finals := summary.finals:
        yield (
            f"Mean {points(math.fsum(finals) / len(finals))} of {points(summary.max_score)}; "
            f"lowest {points(min(finals))}, highest {points(max(finals))}."
        )
    for status, what in _NOT_GRADED.items():
        if summary.statuses[status]:
            yield f"{summary.statuses[status]} {what}."
    if summary.attention:
        yield "Some need a look: see 'Needs attention' on the class page."
    yield from _listed("Notices:", summary.notices)
    moves = [
        f"{student}: {points(old) or 'no grade'} -> {points(new) or 'no grade'}"
        for student, old, new in summary.moved
    ]
    yield from _listed("Grades that moved:", moves, most=len(moves))
    yield f"Open {summary.page}"


def _listed(heading: str, lines: Sequence[str], most: int = _MOST_LISTED) -> Iterator[str]:
    if lines:
        yield heading
        yield from (f"  {line}" for line in lines[:most])
    if len(lines) > most:
        yield f"  and {len(lines) - most} more, on the class page"
