"""A result after the instructor's policy. Worked out afresh on every run, and never stored."""

from datetime import datetime

from msgspec import Struct


class Grade(Struct):
    final: float | None  # None where nothing may be uploaded
    overrides: dict[str, float] = {}  # by task or question id
    penalty: float = 0.0  # points taken for lateness
    deadline: datetime | None = None  # the one used for this student
    remarks: list[str] = []  # for the student: lateness, and staff comments
    attention: list[str] = []  # for staff
