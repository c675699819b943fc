"""How an author declares a task and the mistakes that learners make in it."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

from grader.course.calls import Call
from grader.model.suite import Case
from grader.model.values import TOLERANCE, Value

Answer = Callable[..., Any]
Wrong = TypeVar("Wrong", bound=Answer)
# Draws one case. The number suggests a size: 6 to 20 for a hidden case, 3 to 5 for one to show.
Generator = Callable[[np.random.Generator, int], Call]


@dataclass
class DeclaredTask:
    reference: Answer
    points: float
    examples: Mapping[str, Call]
    hidden: Mapping[str, Generator]
    edges: Mapping[str, Generator]
    hints: Sequence[str]
    formula: str
    reread: str
    expected: Answer
    check: Callable[[Value, Case], str | None] | None
    key: Answer | None
    tolerance: float
    cases: int
    place: str  # file:line
    mistakes: list[tuple[Answer, str]] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.reference.__name__

    def mistake(self, message: str) -> Callable[[Wrong], Wrong]:
        """Declare a wrong implementation, and what to tell a student who returns the same."""

        def declare(wrong: Wrong) -> Wrong:
            self.mistakes.append((wrong, message))
            return wrong

        return declare


def task(
    reference: Answer,
    *,
    examples: Mapping[str, Call],
    hidden: Mapping[str, Generator],
    hints: Sequence[str],
    points: float = 1,
    edges: Mapping[str, Generator] | None = None,
    formula: str = "",
    reread: str = "",
    expected: Answer | None = None,
    check: Callable[[Value, Case], str | None] | None = None,
    key: Answer | None = None,
    tolerance: float = TOLERANCE,
    cases: int = 9,
) -> DeclaredTask:
    """Declare the task of writing `reference`, a function or a class.

    examples   visible cases, by label
    hidden     generators of ordinary cases, by label; `cases` are drawn from them in turn
    edges      generators of edge cases, two cases each; failing only these earns partial credit
    formula    LaTeX for the task's statement
    reread     where the lectures cover it
    expected   works out the expected values, where that should not be left to the reference
    check      where several answers are right: a function in the unit's checks.py that takes the
               returned value and the Case, and gives None or a fixed sentence on what is wrong
    key        called like the reference; the check finds its value in `case.key`
    """
    if not examples or not hidden:
        raise ValueError("a task needs at least one example and one generator of hidden cases")
    if not points > 0:
        raise ValueError("a task's points must be above zero")
    caller = sys._getframe(1)
    return DeclaredTask(
        reference=reference,
        points=points,
        examples=examples,
        hidden=hidden,
        edges=edges or {},
        hints=hints,
        formula=formula,
        reread=reread,
        expected=expected or reference,
        check=check,
        key=key,
        tolerance=tolerance,
        cases=max(cases, len(hidden)),
        place=f"{caller.f_code.co_filename}:{caller.f_lineno}",
    )
