"""When a number, a vector or a matrix counts as the answer."""

from collections.abc import Callable
from itertools import combinations

from grader.model.questions import Variant
from grader.model.values import Value, entries, shape, squeeze

NOISE = 1e-9


def agrees(got: Value, expected: Value, places: int | None) -> bool:
    """Less than one unit apart in the last place asked for, so rounded up or down."""
    if type(got) is list or type(expected) is list:
        got, expected = squeeze(got), squeeze(expected)
        return shape(got) == shape(expected) and all(
            agrees(one, other, places) for one, other in zip(entries(got), entries(expected))
        )
    if places is None:
        return bool(abs(got - expected) <= NOISE * (1 + abs(expected)))
    return bool(abs(got - expected) < 10.0**-places * (1 - 1e-6))


def confusable(variant: Variant) -> tuple[str, str] | None:
    """Two of the key and the known mistakes that one typed answer could agree with."""
    assert variant.key
    values = {"the key": variant.key.answer} | {one.id: one.answer for one in variant.key.wrong}
    reach = 2 * (NOISE if variant.places is None else 10.0**-variant.places)
    flat = {name: list(entries(value)) for name, value in values.items()}
    for (first, ours), (second, theirs) in combinations(flat.items(), 2):
        if len(ours) == len(theirs) and all(abs(a - b) < reach for a, b in zip(ours, theirs)):
            return first, second
    return None


def each(value: Value, change: Callable[[float], float]) -> Value:
    return [each(item, change) for item in value] if type(value) is list else change(value)


def written(value: Value, places: int | None) -> str:
    """As a student would type it."""
    if type(value) is list:
        return f"[{', '.join(written(item, places) for item in value)}]"
    return f"{value:z.{places}f}" if places is not None else f"{value:z.10g}"
