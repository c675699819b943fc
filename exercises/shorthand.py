"""A short way to declare many one-line mistakes."""

from collections.abc import Callable
from typing import Any

from grader.course.tasks import DeclaredTask


def declare(task: DeclaredTask, **mistakes: tuple[str, Callable[..., Any]]) -> None:
    """declare(mae, no_abs=("The errors cancel.", lambda y, p: np.mean(y - p)), ...)"""
    for name, (message, wrong) in mistakes.items():
        task.mistake(message)(_named(name, wrong))


def _named(name: str, wrong: Callable[..., Any]) -> Callable[..., Any]:
    def named(*inputs: Any) -> Any:
        return wrong(*inputs)

    named.__name__ = name
    return named
