"""The points at which two formulas are compared. They are the same on every run."""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache

Element = tuple[str, *tuple[int, ...]]  # a variable with the values of its indices
Interval = tuple[float, float]

# Point n draws from the nth range, in turn. None gives each variable a range of its own.
_RANGES: tuple[Interval | None, ...] = (
    (0, 1), (-3, 3), (-3, 0), (1, 6), None, (-1, 1), (-12, 12), None,
)  # fmt: skip
_SIZES = (2, 3, 2, 1, 4, 2, 3)
_GRAIN = 2**24


@dataclass(frozen=True)
class Point:
    seed: int = 0
    scale: int = 1
    domain: Mapping[tuple[str | int, ...], Interval] = field(default_factory=dict)
    whole: frozenset[str] = frozenset()  # counts and indices
    pinned: Mapping[Element, Fraction] = field(default_factory=dict)
    everywhere: int | None = None  # one value for all variables, such as 0

    def value(self, element: Element) -> Fraction:
        if element in self.pinned:
            return self.pinned[element]
        if element[0] in self.whole and len(element) == 1:
            return Fraction(_size(self.seed, element[0]))
        if self.everywhere is not None and self.allows(element, Fraction(self.everywhere)):
            return Fraction(self.everywhere)
        return _draw(self.seed, self.scale, element, self.interval(element))

    def interval(self, element: Element) -> Interval:
        return self.domain.get(element) or self.domain.get(element[:1], (-math.inf, math.inf))

    def allows(self, element: Element, value: Fraction) -> bool:
        low, high = self.interval(element)
        return low < value < high

    def moved(self, element: Element, value: Fraction) -> "Point":
        return replace(self, pinned={**self.pinned, element: value})


@lru_cache(maxsize=4096)
def _size(seed: int, name: str) -> int:
    return random.Random(f"{seed} {name}").choice(_SIZES)


@lru_cache(maxsize=65536)
def _draw(seed: int, scale: int, element: Element, interval: Interval) -> Fraction:
    span = _RANGES[seed % len(_RANGES)]
    span = span or random.Random(f"{seed} {element[0]}").choice(list(filter(None, _RANGES)))
    share = Fraction(random.Random(f"{seed} {element}").randrange(1, _GRAIN), _GRAIN)
    value = _between(span, share) * scale
    low, high = interval
    if math.isfinite(high - low):
        return _between(interval, share)
    if low < value < high:
        return value
    return Fraction(low) + abs(value) if math.isfinite(low) else Fraction(high) - abs(value)


def _between(interval: Interval, share: Fraction) -> Fraction:
    low, high = map(Fraction, interval)
    return low + (high - low) * share
