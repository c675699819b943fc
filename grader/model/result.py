"""What grading found: one Result is one line of results.jsonl."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from grader.model.suite import Picture
from grader.model.values import Value

FORMAT = 1
ONE_CHANGE = "one_change"  # the diagnosis that quotes an edit which mends the answer

Status = Literal[
    "passed",
    "partial",  # right but rounded, or wrong only on edge cases
    "failed",  # a wrong value
    "error",  # an exception, a syntax error or a package that is not allowed
    "timeout",
    "crashed",  # the interpreter died, or a limit other than time was passed
    "blocked",  # it calls another of the student's answers, which is broken
    "not_attempted",
    "unreadable",  # a quiz answer that could not be read
    "grader_fault",  # neither a pass nor a zero
]
# Only "graded" has a score that may be uploaded.
ResultStatus = Literal["graded", "missing", "unreadable", "grader_fault"]


class Diagnosis(Struct):
    id: str
    message: str


class Example(Struct, omit_defaults=True):
    """One case and what the student's code did with it."""

    label: str
    call: str
    inputs: dict[str, Value]
    expected: Value
    actual: Value = None
    error: str = ""  # in place of `actual`: "ValueError: ..."
    printed: str = ""
    fresh: bool = False  # made to stand in for a hidden case
    one_of_many: bool = False  # `expected` is one right answer among several
    picture: Picture | None = None


class Excerpt(Struct, omit_defaults=True):
    """The student's own code. In a notebook, lines count from the top of the cell."""

    file: str
    text: str
    first_line: int
    failing_line: int | None = None
    cell: int | None = None


class TaskResult(Struct, omit_defaults=True):
    id: str
    status: Status
    score: float
    max_score: float
    diagnosis: Diagnosis | None
    summary: str = ""  # what happened, in a sentence
    example: Example | None = None
    pictured: Example | None = None  # a failed visible case that can be drawn
    code: list[Excerpt] = []  # the answer, then the other place where it failed, if any
    blocked_by: str | None = None  # the task to fix first
    version: str = ""  # a digest of the task and its cases
    # For staff alone:
    hidden_example: Example | None = None
    behaviour: str = ""  # equal for answers that returned the same on every case


class QuestionResult(Struct, omit_defaults=True):
    id: str
    status: Status
    score: float
    max_score: float
    diagnosis: Diagnosis | None
    prompt: str = ""  # as this student got it: Markdown with $maths$
    typed: str = ""  # plain text
    read_as: str = ""  # LaTeX
    summary: str = ""  # plain text
    solution: str = ""  # Markdown with $maths$; empty unless the student may see it


class Result(Struct, kw_only=True):
    format: int = FORMAT
    student: str
    status: ResultStatus
    score: float
    max_score: float
    tasks: list[TaskResult]
    questions: list[QuestionResult] = []
    name: str = ""
    files: list[str] = []  # those that were graded
    origin: list[str] = []
    submitted_at: datetime | None = None
    late: bool | None = None
    notes: list[str] = []  # for the student
    attention: list[str] = []  # for staff
    claimed_id: str | None = None  # the student id written in the quiz answers
    versions: dict[str, str] = {}  # digests of the grader, the submission and the suite

    @property
    def items(self) -> list[TaskResult | QuestionResult]:
        return [*self.tasks, *self.questions]
