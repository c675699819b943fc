"""A case and what the student's code did with it, cut down to a size that can be stored."""

import math

from grader.judge.diagnosis.exceptions import headline
from grader.model.result import Example
from grader.model.suite import Case, Task
from grader.model.values import NUMBER, RAISED, Value, marker
from grader.sandbox import limits
from grader.sandbox.messages import Returned

_MOST_ENTRIES = 600
_LONGEST_TEXT = 200


def example(
    task: Task, case: Case, value: Value, reply: Returned, number: int, *, fresh: bool = False
) -> Example:
    raised = reply.raised.get(number)
    return Example(
        label=case.label,
        call=case.call,
        inputs=case.inputs,
        expected=case.expected,
        actual=None if marker(value, RAISED) else _clipped(value, [_MOST_ENTRIES]),
        error=headline(raised) if raised else "",
        printed=reply.printed.get(number, "")[: limits.PRINTED_CHARACTERS],
        fresh=fresh,
        one_of_many=task.check is not None,
        picture=case.picture,
    )


def _clipped(value: Value, room: list[int]) -> Value:
    room[0] -= 1
    if type(value) is float and not math.isfinite(value):
        return {NUMBER: repr(value)}  # JSON has no NaN
    if type(value) is str:
        return value[:_LONGEST_TEXT]
    if type(value) is list:
        kept = [_clipped(item, room) for item in value[:_MOST_ENTRIES] if room[0] > 0]
        return kept if len(kept) == len(value) else [*kept, "…"]
    if type(value) is dict:
        return {
            key[:_LONGEST_TEXT]: _clipped(item, room) for key, item in value.items() if room[0] > 0
        }
    return value
