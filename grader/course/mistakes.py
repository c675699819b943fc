"""What each wrong implementation of a task returns: the declared ones, and those any task has."""

import inspect
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from grader.course.cases import outputs, parameters
from grader.course.tasks import Answer, DeclaredTask
from grader.model.suite import Batch, Mistake
from grader.model.values import RAISED, close, marker, shape


def compile_mistakes(
    task: DeclaredTask, siblings: Sequence[DeclaredTask], batches: Sequence[Batch]
) -> list[Mistake]:
    payloads = [batch.payload for batch in batches]
    cases = [case for batch in batches for case in batch.cases]
    mistakes = [
        Mistake(wrong.__name__, message, outputs(wrong, payloads))
        for wrong, message in task.mistakes
    ]
    if inspect.isclass(task.reference):
        return mistakes
    for name, message, wrong in (*_swaps(task, batches[0]), *_mix_ups(task, siblings)):
        values = outputs(wrong, payloads)
        right = all(close(value, case.expected) for value, case in zip(values, cases))
        if not right and not any(marker(value, RAISED) for value in values):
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
