"""A handout on a student's machine."""

from functools import cached_property
from pathlib import Path

from msgspec import DecodeError, msgpack

from grader.errors import UserError
from grader.model.suite import Suite

CHECKER = "checker"  # the folder that holds all that is not the student's to edit
SUITE = f"{CHECKER}/cases.bin"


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
            f"There is no handout in {start} or above it. Go to the folder that holds {SUITE}."
        )

    @cached_property
    def suite(self) -> Suite:
        try:
            return msgpack.decode((self.root / SUITE).read_bytes(), type=Suite)
        except DecodeError:
            raise UserError(f"{self.root / SUITE} is damaged. Download it again.") from None
