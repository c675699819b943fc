"""What `grader grade` was asked to do."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Request:
    source: Path
    out: Path
    course: Path | None = None
    only: Sequence[str] = ()
    seed: str | None = None
    jobs: int | None = None
    students: Sequence[str] = ()  # regrade these alone
    roster: Path | None = None
    scheduler: str | None = None
    confined: bool = True
    banner: str = ""
