"""The points at which two formulas are compared. They are the same on every run."""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache

Element = tuple[str, tuple[int, ...]]  # a variable with the values of its indices
Interval = tuple[float, float]

# Point n draws from the nth range, in turn. None gives each variable a range of its own.
_RANGES: tuple[Interval | None, ...] = (
    (0, 1), (-3, 3), (-3, 0), (1, 6), None, (-1, 1), (-12, 12), None,
)  # fmt: skip
_GRAIN = 2**24


@dataclass(frozen=True)
class Point:
    seed: int = 0
    scale: int = 1
    domain: tuple[tuple[Element, Interval], ...] = ()
    counts: frozenset[str] = frozenset()
    indices: frozenset[str] = frozenset()
    pinned: Mapping[Element, Fraction] = field(default_factory=dict, hash=False)
    everywhere: int | None = None  # one value for all variables, such as 0

    def value(self, element: Element) -> Fraction:
        if element in self.pinned:
            return self.pinned[element]
        name, subscripts = element
        if name in self.counts and not subscripts:
            return Fraction(_count(self.seed, name))
        if name in self.indices and not subscripts:  # a free index stays within every sum
            last = min((_count(self.seed, count) for count in self.counts), default=4)
            return Fraction(1 + _pick(self.seed, name) % last)
        if self.everywhere is not None and self.allows(element, Fraction(self.everywhere)):
            return Fraction(self.everywhere)
        return _draw(self.seed, self.scale, element, self.interval(element))

    def interval(self, element: Element) -> Interval:
        domain = dict(self.domain)
        return domain.get(element) or domain.get((element[0], ()), (-math.inf, math.inf))

    def allows(self, element: Element, value: Fraction) -> bool:
        low, high = self.interval(element)
        return low < value < high

    def moved(self, element: Element, value: Fraction) -> "Point":
        return replace(self, pinned={**self.pinned, element: value})


def _count(seed: int, name: str) -> int:
    """Sums are short, to be quick. One point has a single term and one has many."""
    return {5: 1, 7: 5 + _pick(seed, name) % 5}.get(seed, 2 + _pick(seed, name) % 3)


@lru_cache(maxsize=4096)
def _pick(seed: int, name: str) -> int:
    return random.Random(f"{seed} {name}").randrange(_GRAIN)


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
