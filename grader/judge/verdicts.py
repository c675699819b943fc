"""What a task's returned values earn, and which mistake they show."""

import hashlib
from collections.abc import Sequence
from functools import cached_property, lru_cache

from msgspec import Struct, msgpack

from grader.judge.comparing import complaints, read_values
from grader.judge.diagnosis import diagnose, is_rounded
from grader.model.result import Diagnosis, Status
from grader.model.suite import Task
from grader.model.values import OBJECT, Value

PARTIAL_CREDIT = 0.5
_REMEMBERED = 256
_LARGEST_REMEMBERED = 16_000  # bytes
_ALWAYS_COMPARED = 200_000  # bytes; more only if the right values take a twentieth as much
_TOO_LARGE = Diagnosis(
    "far_too_large", "Your result holds far more values than it should. Check the shapes."
)


class Verdict(Struct):
    status: Status
    share: float
    values: list[Value]  # visible cases first
    failing: list[int]
    diagnosis: Diagnosis | None
    behaviour: str
    # What was learnt from others who returned these values:
    clean_replies: set[bytes] = set()  # to the samples, before any hidden case
    repairs: dict[str, int | None] = {}  # for code without its names, the edit that mends it


class Verdicts:
    """One task's. Much of a class returns the very same values, so verdicts are remembered."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.cases = task.visible.cases + task.hidden.cases
        self._remembered = lru_cache(_REMEMBERED)(self._judge)

    def on(self, visible: bytes, hidden: bytes) -> Verdict:
        size = len(visible) + len(hidden)
        if size <= _LARGEST_REMEMBERED:
            return self._remembered(visible, hidden)
        if size <= _ALWAYS_COMPARED or size <= 20 * self._right_size:
            return self._judge(visible, hidden)
        values = [{OBJECT: "very large result"}] * len(self.cases)
        return Verdict("failed", 0.0, values, list(range(len(values))), _TOO_LARGE, "")

    @cached_property
    def _right_size(self) -> int:
        return len(msgpack.encode([case.expected for case in self.cases]))

    def _judge(self, visible: bytes, hidden: bytes) -> Verdict:
        task = self.task
        values = read_values(visible, len(task.visible.cases))
        values += read_values(hidden, len(task.hidden.cases))
        found = complaints(task, self.cases, values)
        failing = [index for index, complaint in enumerate(found) if complaint is not None]
        if not failing:
            return Verdict("passed", 1.0, [], [], None, "")
        diagnosis = diagnose(task, self.cases, values, found)
        behaviour = _behaviour(values)
        if all(self.cases[index].edge for index in failing) or is_rounded(diagnosis):
            return Verdict("partial", PARTIAL_CREDIT, values, failing, diagnosis, behaviour)
        return Verdict("failed", 0.0, values, failing, diagnosis, behaviour)


def _behaviour(values: Sequence[Value]) -> str:
    return hashlib.sha256(_coarse(values).encode()).hexdigest()[:12]


def _coarse(value: Value) -> str:
    if type(value) is list:
        return " ".join(map(_coarse, value))
    return f"{value + 0.0:.5g}" if type(value) in (float, int, bool) else repr(value)
