"""What every model with a `fit` method shares."""

from typing import Any

from grader.course.tasks import DeclaredTask


def must_return_self(task: DeclaredTask) -> None:
    """Add an edge case that goes on with what `fit` returned, as scikit-learn's users do."""
    draw = next(iter(task.hidden.values()))
    chained = {"using what fit returns": lambda rng, n: draw(rng, n).chaining("fit")}
    task.edges = {**task.edges, **chained}
    model: Any = task.reference

    @task.mistake(
        "Your fit returns nothing, so fit(...).predict(...) fails. End it with `return self`."
    )
    class fit_returns_nothing(model):  # type: ignore[misc]
        def fit(self, *data: Any) -> None:
            super().fit(*data)
