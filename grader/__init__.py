"""What a course author imports."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.course.calls import Call, call, snippet
    from grader.course.tasks import task
    from grader.model.suite import Case
    from grader.model.values import close

__all__ = ["Call", "Case", "call", "close", "snippet", "task"]

_HOMES = {
    "Call": "grader.course.calls",
    "call": "grader.course.calls",
    "snippet": "grader.course.calls",
    "task": "grader.course.tasks",
    "Case": "grader.model.suite",
    "close": "grader.model.values",
}


def __getattr__(name: str) -> Any:
    # Loaded on first use: the command line and the sandbox import this package too.
    if name not in _HOMES:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
