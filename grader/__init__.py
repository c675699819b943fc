"""What a course author imports."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.course.calls import Call, call, snippet
    from grader.course.questions import (
        Asked,
        choice,
        choices,
        derivative,
        formula,
        generated,
        matching,
        number,
        ordering,
        short_text,
        true_false,
    )
    from grader.course.tasks import task
    from grader.model.suite import Case
    from grader.model.values import close

__all__ = [
    "Asked",
    "Call",
    "Case",
    "call",
    "choice",
    "choices",
    "close",
    "derivative",
    "formula",
    "generated",
    "matching",
    "number",
    "ordering",
    "short_text",
    "snippet",
    "task",
    "true_false",
]

_HOMES = {
    "Call": "grader.course.calls",
    "call": "grader.course.calls",
    "snippet": "grader.course.calls",
    "Asked": "grader.course.questions",
    "choice": "grader.course.questions",
    "choices": "grader.course.questions",
    "derivative": "grader.course.questions",
    "formula": "grader.course.questions",
    "generated": "grader.course.questions",
    "matching": "grader.course.questions",
    "number": "grader.course.questions",
    "ordering": "grader.course.questions",
    "short_text": "grader.course.questions",
    "true_false": "grader.course.questions",
    "task": "grader.course.tasks",
    "Case": "grader.model.suite",
    "close": "grader.model.values",
}


def __getattr__(name: str) -> Any:
    # Loaded on first use: the command line and the sandbox import this package too.
    if name not in _HOMES:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
