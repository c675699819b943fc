"""Whether what came back from the sandbox is right."""

import math
import warnings
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from msgspec import DecodeError
from msgspec.msgpack import Decoder

from grader.model.suite import Case, Check, Task
from grader.model.values import OBJECT, RAISED, Value, close, entries, marker

WRONG = ""  # a complaint with nothing more to say
_DEEPEST = 24
_decode = Decoder(list).decode


def read_values(encoded: bytes, count: int) -> list[Value]:
    """`count` values. Cases that the sandbox gave up on repeat the failure that made it."""
    try:
        values = [_data(value, 0) for value in _decode(encoded)[:count]]
    except (DecodeError, RecursionError, UnicodeDecodeError):
        values = []
    missing = values[-1] if values and marker(values[-1], RAISED) else {OBJECT: "unreadable"}
    return values + [missing] * (count - len(values))


def _data(value: Any, depth: int) -> Value:
    kind = type(value)
    if kind in (float, int, bool, str, type(None)):
        return value
    if kind is list and depth < _DEEPEST:
        return [_data(item, depth + 1) for item in value]
    if kind is dict and depth < _DEEPEST:
        return {str(key): _data(item, depth + 1) for key, item in value.items()}
    return {OBJECT: kind.__name__}


def complaints(task: Task, cases: Sequence[Case], values: Sequence[Value]) -> list[str | None]:
    """For each case, None if the value is right."""
    if task.check is None:
        return [
            None if close(value, case.expected, task.tolerance) else WRONG
            for case, value in zip(cases, values)
        ]
    check = _loaded(task.check)
    with warnings.catch_warnings(action="ignore"):  # numpy's, about a student's huge numbers
        return [_checked(check, value, case) for case, value in zip(cases, values)]


def _checked(check: Callable[[Value, Case], str | None], value: Value, case: Case) -> str | None:
    if value is None or has_no_number(value):
        return WRONG  # NaN passes any test that is written as "complain if x > limit"
    try:
        return check(value, case)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        return WRONG  # not even the right kind of value


def has_no_number(value: Value) -> bool:
    return any(map(is_no_number, entries(value)))


def is_no_number(entry: Value) -> bool:
    """NaN, infinity, an exception or a strange object."""
    if type(entry) is float:
        return not math.isfinite(entry)
    return type(entry) is dict and (RAISED in entry or OBJECT in entry)


def _loaded(check: Check) -> Callable[[Value, Case], str | None]:
    function: Callable[[Value, Case], str | None] = _namespace(check.source)[check.name]
    return function


@cache
def _namespace(source: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {}
    exec(compile(source, "checks.py", "exec"), namespace)
    return namespace
