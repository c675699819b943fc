"""A case's calls, made in the same way on the reference and on a student's answer."""

from operator import attrgetter
from typing import Any

# (name, arguments, keywords). The first step calls the answer itself and each later one calls a
# method of what that built. Without keywords (None), a step reads the attributes in `arguments`.
Step = tuple[str, tuple[Any, ...], dict[str, Any] | None]
CHAIN: Step = ("", (), None)  # later steps go on with the last value, in place of what was built


def perform(answer: Any, steps: list[Step]) -> Any:
    """The value of the last step."""
    _, arguments, keywords = steps[0]
    built = value = answer(*arguments, **keywords or {})
    for name, arguments, keywords in steps[1:]:
        if keywords is None and not arguments:
            built = value
        elif keywords is None:
            value = attrgetter(*arguments)(built)
        else:
            value = getattr(built, name)(*arguments, **keywords)
    return value


def evaluate_snippet(source: str, name: str) -> Any:
    """The function or class that a course passes to an answer as an argument."""
    import numpy as np

    namespace: dict[str, Any] = {"np": np}
    exec(compile(source, "<given>", "exec"), namespace)
    return namespace[name]
