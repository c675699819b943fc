"""The worked `>>>` examples in a stub, against the reference."""

import ast
import doctest
import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from grader.authoring.faults import brief
from grader.course.calls import call
from grader.course.cases import Drawn, batch, rounds_to
from grader.course.tasks import DeclaredTask
from grader.judge.comparing import complaints
from grader.model.suite import Task
from grader.model.values import Value, close, plain, shape, squeeze

_SHOWN_NAMES = {"np": np, "array": np.array, "inf": math.inf}


def example_faults(task: DeclaredTask, compiled: Task, names: Mapping[str, Any]) -> Iterator[str]:
    """`names` are the stub's, with the references in place of its tasks."""
    examples = [
        example
        for node in ast.walk(ast.parse(compiled.stub))
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
        for example in doctest.DocTestParser().get_examples(ast.get_docstring(node) or "")
    ]
    if not any(example.want for example in examples):
        yield "its docstring needs a worked example: a >>> line, and the value below it"
    namespace = dict(names)
    for example in examples:
        source = example.source.strip()
        try:
            if not example.want:
                exec(source, namespace)
                continue
            shown = plain(eval(example.want, dict(_SHOWN_NAMES)))
            value = plain(eval(source, namespace))
            if not (_agree(value, shown) or _accepted(task, compiled, source, namespace, shown)):
                yield f"`{source}` shows {brief(shown)}, but the reference gives {brief(value)}"
        except Exception as error:
            yield f"the example `{source}` cannot be checked: {type(error).__name__}: {error}"


def _agree(value: Value, shown: Value) -> bool:
    same_shape = shape(squeeze(value)) == shape(squeeze(shown))
    return close(shown, value) or (same_shape and rounds_to(value, shown))


def _accepted(
    task: DeclaredTask, compiled: Task, source: str, namespace: dict[str, Any], shown: Value
) -> bool:
    """Where several answers are right, a plain call may show any that the check accepts."""
    match ast.parse(source, mode="eval").body:
        case ast.Call(func=ast.Name(id=task.id)) if task.check:
            cases = batch(task, [Drawn(source, eval(source, namespace | {task.id: call}))]).cases
            return complaints(compiled, cases, [shown]) == [None]
    return False
