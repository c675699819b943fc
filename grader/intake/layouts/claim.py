from datetime import datetime

from msgspec import Struct

from grader.intake.tree import Node


class Claim(Struct):
    """A file or folder at the top of a download, and the student that it belongs to."""

    node: Node | None  # None where the download lists a student but lacks the files
    student: str
    name: str = ""
    # What the student called it: "" for a folder that the LMS made, None for the LMS's own receipt.
    upload: str | None = ""
    at: datetime | None = None
    late: bool | None = None
    note: str = ""
    attention: str = ""
