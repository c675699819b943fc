"""What every model with a `fit` method shares."""

from dataclasses import replace
from typing import Any

from numpy.random import Generator

from grader import Call
from grader.course.tasks import DeclaredTask


def used_as_in_sklearn(task: DeclaredTask) -> None:
    """Add edge cases: `fit` returns the model, and asking it a question changes nothing."""
    ordinary = next(iter(task.hidden.values()))

    def draw(rng: Generator, n: int) -> Call:
        return ordinary(rng, min(n, 6))

    def asked_twice(rng: Generator, n: int) -> Call:
        once = draw(rng, n)
        return replace(once, steps=(*once.steps, once.steps[-1]))

    model: Any = task.reference
    task.edges = {
        **task.edges,
        "using what fit returns": lambda rng, n: draw(rng, n).chaining("fit"),
        "the same call twice": asked_twice,
    }

    @task.mistake(
        "Your fit returns nothing, so fit(...).predict(...) fails. End it with `return self`."
    )
    class fit_returns_nothing(model):  # type: ignore[misc]
        def fit(self, *data: Any) -> None:
            super().fit(*data)
