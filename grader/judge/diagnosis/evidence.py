"""A student's values beside those of another implementation, right or wrong."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.judge.comparing import has_no_number, is_no_number
from grader.model.suite import Case
from grader.model.values import Value, close, entries, is_number, shape, squeeze

_FEWEST_DISTINCT = 3  # values, for an agreement to be more than luck


@dataclass
class Pair:
    case: Case
    got: Value  # squeezed, as is `base`
    base: Value
    visible: bool


@dataclass
class Evidence:
    pairs: list[Pair]
    tolerance: float

    @classmethod
    def of(
        cls,
        cases: Sequence[Case],
        got: Sequence[Value],
        base: Sequence[Value],
        visible: int,
        tolerance: float,
    ) -> "Evidence":
        """From the ordinary cases alone: a slip often comes with its own way round the edges."""
        return cls(
            [
                Pair(case, mine, squeeze(theirs), index < visible)
                for index, (case, mine, theirs) in enumerate(zip(cases, got, base))
                if not case.edge
            ],
            tolerance,
        )

    @cached_property
    def numbers(self) -> list[tuple[float, float, Pair]]:
        """Each entry beside its counterpart; nothing if a shape differs or they hardly vary."""
        found = []
        for pair in self.pairs:
            if not _same_layout(pair.got, pair.base):
                return []
            for got, base in zip(entries(pair.got), entries(pair.base)):
                if is_number(base) and not is_no_number(base):
                    found.append((got if is_number(got) else float("nan"), base, pair))
                elif got != base and not (is_no_number(got) and is_no_number(base)):
                    return []
        distinct = len({base for _, base, _ in found})
        enough = distinct >= _FEWEST_DISTINCT or (distinct > 1 and len(found) > 20)
        return found if enough else []

    def each_number(self, rule: Callable[[float, Case], float]) -> bool:
        """Whether every entry is `rule` of its counterpart, or no number where that has none."""
        defined = set()
        for got, base, pair in self.numbers:
            try:
                if not self.near(got, rule(base, pair.case)):
                    return False
                defined.add(base)
            except (ArithmeticError, ValueError):
                if not math.isnan(got) and not math.isinf(got):
                    return False
        return len(defined) > 1

    def each_value(self, rule: Callable[[Value, Value], tuple[Value, Value]]) -> bool:
        """Whether `rule` makes two equal values of every pair."""
        try:
            return all(
                close(*rule(pair.got, pair.base), self.tolerance) for pair in self.pairs
            ) and (len({repr(rule(pair.got, pair.base)[1]) for pair in self.pairs}) >= 3)
        except (ArithmeticError, LookupError, TypeError, ValueError):
            return False

    def each_input(self, name: str) -> bool:
        """Whether every result is just this input."""
        return all(close(pair.got, pair.case.inputs.get(name)) for pair in self.pairs)

    def near(self, got: float, expected: float) -> bool:
        # A scaled-down answer is small throughout, so the absolute part has to be tighter.
        return abs(got - expected) <= self.tolerance * (0.1 + 4 * abs(expected))


def _same_layout(got: Value, base: Value) -> bool:
    if type(base) is not list or type(got) is not list:
        return type(base) is not list and type(got) is not list
    return len(got) == len(base) and all(map(_same_layout, got, base))


def alike(got: Value, wrong: Value, tolerance: float) -> bool:
    """Equal, where NaN, infinity and an exception all count as the same failure."""
    if close(got, wrong, tolerance):
        return True
    return has_no_number(wrong) and has_no_number(got)


def sizes(case: Case) -> dict[str, int]:
    """The counts that a sum or a mean might run over, by what to call them."""
    found = {}
    for name, value in case.inputs.items():
        dimensions = shape(value) or ()
        if len(dimensions) == 1:
            found[f"the length of {name}"] = dimensions[0]
        elif len(dimensions) == 2:
            found[f"the number of rows of {name}"] = dimensions[0]
            found[f"the number of columns of {name}"] = dimensions[1]
            found[f"the number of entries of {name}"] = dimensions[0] * dimensions[1]
    return found
