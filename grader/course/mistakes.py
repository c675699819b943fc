"""What each wrong implementation of a task returns: the declared ones, and those any task has."""

import inspect
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from grader.course.cases import outputs, parameters
from grader.course.tasks import Answer, DeclaredTask
from grader.model.suite import Batch, Mistake
from grader.model.values import RAISED, close, marker, shape


def compile_mistakes(
    task: DeclaredTask, siblings: Sequence[DeclaredTask], batches: Sequence[Batch]
) -> list[Mistake]:
    payloads = [batch.payload for batch in batches]
    ordinary = [case for batch in batches for case in batch.cases if not case.edge]
    mistakes = [
        Mistake(wrong.__name__, message, outputs(wrong, payloads))
        for wrong, message in task.mistakes
    ]
    if inspect.isclass(task.reference) or task.check:
        return mistakes
    for name, message, wrong in (
        *_swaps(task, batches[0]),
        *_mix_ups(task, siblings),
        *_loop_slips(task, batches[0]),
    ):
        values = outputs(wrong, payloads, len(ordinary))
        right = all(close(value, case.expected) for value, case in zip(values, ordinary))
        if not right and 2 * sum(bool(marker(value, RAISED)) for value in values) < len(values):
            mistakes.append(Mistake(name, message, values, declared=False))
    return mistakes


def _swaps(task: DeclaredTask, visible: Batch) -> Iterator[tuple[str, str, Answer]]:
    inputs = visible.cases[0].inputs
    for first, second in combinations(inputs, 2):
        if shape(inputs[first]) == shape(inputs[second]):
            message = (
                f"Your result is what the right formula gives with {first} and {second} "
                "exchanged. Check which one plays which part."
            )
            yield "swapped_arguments", message, _swapped(task.reference, first, second)


def _swapped(reference: Answer, first: str, second: str) -> Answer:
    def wrong(*arguments: Any, **keywords: Any) -> Any:
        named = dict(zip(parameters(reference), arguments), **keywords)
        named[first], named[second] = named[second], named[first]
        return reference(**named)

    return wrong


def _mix_ups(
    task: DeclaredTask, siblings: Sequence[DeclaredTask]
) -> Iterator[tuple[str, str, Answer]]:
    for other in siblings:
        if other is not task and parameters(other.reference) == parameters(task.reference):
            message = f"Your result is what {other.id} gives. This task asks for {task.id}."
            yield f"computes_{other.id}", message, other.reference


_LOOP_SLIPS = [
    ("first_sample", slice(1), "comes from the first sample alone. Is the return inside the loop?"),
    (
        "last_sample",
        slice(-1, None),
        "comes from the last sample alone. Is there = in place of +=?",
    ),
    ("skips_first", slice(1, None), "leaves out the first sample. Does a loop start at 1?"),
    ("skips_last", slice(-1), "leaves out the last sample. Does a loop stop one short?"),
]


def _loop_slips(task: DeclaredTask, visible: Batch) -> Iterator[tuple[str, str, Answer]]:
    """For a task that sums over samples: the reference on only some of them."""
    case = visible.cases[0]
    first = shape(next(iter(case.inputs.values()), None))
    if first and shape(case.expected) != first:
        for name, rows, effect in _LOOP_SLIPS:
            yield name, f"Your result {effect}", _on_rows(task.reference, rows)


def _on_rows(reference: Answer, rows: slice) -> Answer:
    def wrong(*arguments: Any, **keywords: Any) -> Any:
        # Samples come first, as in (X, y, w) and (y_true, y_pred).
        count = len(arguments[0])
        samples = [one[rows] if np.shape(one)[:1] == (count,) else one for one in arguments[:2]]
        return reference(*samples, *arguments[2:], **keywords)

    return wrong
