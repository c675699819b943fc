"""What each status is called, and which failure a student should look at first."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from grader.model.result import QuestionResult, Status, TaskResult

Item = TypeVar("Item", bound=TaskResult | QuestionResult)


class Wording(NamedTuple):
    label: str
    tone: str  # a class in base.css


STATUSES: dict[Status, Wording] = {
    "passed": Wording("Passed", "good"),
    "partial": Wording("Partly right", "warn"),
    "failed": Wording("Wrong answer", "bad"),
    "error": Wording("Error", "bad"),
    "timeout": Wording("Too slow", "bad"),
    "crashed": Wording("Crashed", "bad"),
    "blocked": Wording("Blocked", "idle"),
    "not_attempted": Wording("Not attempted", "idle"),
    "unreadable": Wording("Could not be read", "bad"),
    "grader_fault": Wording("Not graded", "idle"),
}
_NOTHING_TO_FIX = ("passed", "blocked", "grader_fault")


def first_to_fix(items: Sequence[Item]) -> Item | None:
    """What blocks most other tasks; else what is wrong, then partly right, then not begun.

    Ties go to the earliest, since later tasks build on earlier ones.
    """
    blockers = Counter(
        item.blocked_by for item in items if isinstance(item, TaskResult) and item.blocked_by
    )
    return min(
        (item for item in items if item.status not in _NOTHING_TO_FIX),
        key=lambda item: (
            -blockers.get(item.id, 0),
            item.status == "not_attempted",
            item.status == "partial",
        ),
        default=None,
    )
