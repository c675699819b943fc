"""What the coordinator hands to whoever grades, on this machine or on a cluster."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from grader.gradebook.policy import Policy
from grader.intake import Entry
from grader.model.submission import Submission
from grader.model.suite import Suite


class Walls(Struct):
    """How to open the sandbox. Known early, so that it can start while the course compiles."""

    allowed: list[str]
    confined: bool
    protected: list[Path]


class Plan(Struct):
    suite: Suite
    policy: Policy
    engine: str  # the coordinator's version
    confined: bool


class Job(Struct):
    student: str
    work: Entry | Submission | None  # None to keep the earlier result whatever has changed
    earlier: bytes  # the stored result, if there is one
    page_is_current: bool


class Done(Struct):
    student: str
    line: bytes | None  # None where the stored one stands; likewise `page`
    page: str | None


class Workforce(Protocol):
    def run(self, plan: Plan, jobs: Iterator[Job], count: int) -> Iterator[str]:
        """Do and save the jobs, giving each student's id when done.

        A job that takes its worker down with it is left undone.
        """
        ...

    def dismiss(self) -> None:
        """There are no more jobs."""
        ...


def batch_size(count: int, workers: int) -> int:
    """Large enough to make messages cheap, small enough that workers finish together."""
    return max(1, min(16, count // (16 * workers)))
