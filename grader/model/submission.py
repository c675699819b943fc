"""One student's work, whatever it arrived in."""

from bisect import bisect_right
from datetime import datetime

from msgspec import Struct


class SourceFile(Struct):
    """Python source with LF line ends. A notebook is its code cells, one after another."""

    name: str  # the path inside the submission, with forward slashes and its own suffix
    text: str
    cells: list[tuple[int, int]] = []  # (first line in `text`, number in the notebook)

    def locate(self, line: int) -> tuple[int | None, int]:
        """A line of `text` as the student sees it: the cell, if any, and the line there."""
        index = bisect_right(self.cells, line, key=lambda cell: cell[0])
        if not index:
            return None, line
        first_line, cell = self.cells[index - 1]
        return cell, line - first_line + 1


class Submission(Struct):
    student: str  # the id
    files: list[SourceFile] = []
    answers: list[SourceFile] = []  # quiz answer files
    name: str = ""
    origin: list[str] = []  # what it was called in the download
    submitted_at: datetime | None = None  # naive where the LMS gives no zone
    late: bool | None = None  # the LMS's own flag
    notes: list[str] = []  # for the student: what was skipped, which attempt was taken
    attention: list[str] = []  # for staff: what a person has to look at
