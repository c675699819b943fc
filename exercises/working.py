"""Drawing a question's numbers, and writing them into its prompt and its worked solution."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any


def wholes(rng: Random, count: int, low: int, high: int) -> list[int]:
    """Whole numbers from low to high. None is zero, which would hide mistakes."""
    return rng.choices([value for value in range(low, high + 1) if value], k=count)


def short(value: Any) -> str:
    """To at most four decimal places."""
    return f"{round(float(value), 4):z.10g}"


def term(value: Any) -> str:
    """In brackets if negative, so that it can follow an operator or take a power."""
    return f"({short(value)})" if value < 0 else short(value)


def added(values: Iterable[Any]) -> str:
    return " + ".join(map(short, values)).replace("+ -", "- ")


def squares(values: Iterable[Any]) -> str:
    return " + ".join(f"{term(value)}^2" for value in values)


def products(left: Iterable[Any], right: Iterable[Any]) -> str:
    return " + ".join(rf"{term(a)} \cdot {term(b)}" for a, b in zip(left, right, strict=True))


def vector(values: Iterable[Any]) -> str:
    return f"({', '.join(map(short, values))})"


def matrix(rows: Iterable[Iterable[Any]]) -> str:
    body = r" \\ ".join(" & ".join(map(short, row)) for row in rows)
    return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"


def steps(*lines: str) -> str:
    """A numbered list. A line may be wrapped in the source."""
    return "\n".join(f"{number}. {' '.join(line.split())}" for number, line in enumerate(lines, 1))


def labels(counts: Sequence[int]) -> list[int]:
    """So many of class 0, then of class 1, and so on."""
    return [label for label, count in enumerate(counts) for _ in range(count)]
