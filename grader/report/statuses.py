"""What each status is called, and which failure a student should look at first."""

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


def blocker(item: TaskResult | QuestionResult) -> str | None:
    """The task to fix before this one. A task that is partly right can have one too."""
    return item.blocked_by if isinstance(item, TaskResult) else None


def first_to_fix(items: Sequence[Item]) -> Item | None:
    """What blocks most other tasks; else what is wrong, then partly right, then not begun.

    Ties go to the earliest, since later tasks build on earlier ones.
    """
    blockers = [blocker(item) for item in items]
    return min(
        (item for item in items if item.status not in _NOTHING_TO_FIX and not blocker(item)),
        key=lambda item: (
            -blockers.count(item.id),
            item.status == "not_attempted",
            item.status == "partial",
        ),
        default=None,
    )
