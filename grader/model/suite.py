"""A compiled course: all that grading needs, and none of the course's answers as code."""

from msgspec import Struct

from grader.model.questions import Question
from grader.model.values import Value


class Picture(Struct):
    """How a report may draw a case: see `Call.drawn_as`."""

    kind: str
    labels: list[str]


class Case(Struct):
    label: str
    call: str  # Python that repeats the case, given numpy as np
    inputs: dict[str, Value]  # by parameter name
    expected: Value
    key: Value = None  # what the task's check needs to know beyond `expected`
    edge: bool = False
    picture: Picture | None = None


class Batch(Struct):
    """Cases that go to the sandbox together. Only `payload`, their pickled inputs, is sent."""

    cases: list[Case]
    payload: bytes


class Mistake(Struct):
    id: str
    message: str
    outputs: list[Value]  # for the visible cases, then the hidden ones
    declared: bool = True  # False for those of every task, whose outputs stop before the edge cases


class Check(Struct):
    """A function that judges by property, in the source of the unit's checks.py."""

    name: str
    source: str


class Task(Struct):
    id: str
    unit: str
    points: float
    stub: str  # the definition as the handout has it
    statement: str  # its docstring
    formula: str  # LaTeX
    reread: str  # where the lectures cover it
    hints: list[str]
    visible: Batch
    hidden: Batch
    samples: Batch  # small and ungraded: shown in place of a hidden case that failed
    mistakes: list[Mistake]
    tolerance: float
    check: Check | None


class Unit(Struct):
    id: str
    title: str
    introduction: str  # Markdown: the rest of the stub's docstring
    preamble: str  # the stub without its tasks: docstring, imports, given helpers
    tasks: list[Task]
    questions: list[Question]


class Suite(Struct):
    title: str
    allowed: list[str]  # packages beyond the standard library
    units: list[Unit]

    @property
    def tasks(self) -> list[Task]:
        return [task for unit in self.units for task in unit.tasks]

    @property
    def questions(self) -> list[Question]:
        return [question for unit in self.units for question in unit.questions]
