"""A result after the instructor's policy. Worked out afresh on every run, and never stored."""

from collections.abc import Iterable
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from msgspec import Struct

_HUNDREDTH = Decimal("0.01")


class Grade(Struct):
    final: float | None  # None where nothing may be uploaded
    overrides: dict[str, float] = {}  # by task or question id
    penalty: float = 0.0  # points taken for lateness
    deadline: datetime | None = None  # the one used for this student
    untimed: bool = False  # lateness costs points, but nothing says whether this was late
    by_hand: bool = False  # staff set the total or, with no `final`, excused the student
    remarks: list[str] = []  # for the student: lateness, and staff comments
    attention: list[str] = []  # for staff


def exact(points: float) -> Decimal:
    """The number as it was written: 0.1 is one tenth."""
    return Decimal(str(points))


def rounded(points: Decimal) -> float:
    """Two decimals, halves up: the one rounding rule for every score that anyone sees."""
    return float(points.quantize(_HUNDREDTH, ROUND_HALF_UP))


def exact_sum(scores: Iterable[float]) -> Decimal:
    return sum(map(exact, scores), Decimal())


def total(scores: Iterable[float]) -> float:
    return _total(tuple(scores))


@lru_cache(maxsize=1024)
def _total(scores: tuple[float, ...]) -> float:
    return rounded(exact_sum(scores))


@lru_cache(maxsize=4096)
def points(score: float | None) -> str:
    """A score as it is written everywhere; nothing for one that does not exist."""
    return "" if score is None else f"{rounded(exact(score)):.2f}".rstrip("0").rstrip(".")
