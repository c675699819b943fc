"""Decides whether an answer equals the key wherever the key has a real value.

Two smooth formulas that agree to 50 digits at random points are the same formula. Only a switch
(abs, max, a condition) lets them differ in one region alone, so each switch is found and probed.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from itertools import combinations, islice

from grader.formulas.evaluate import (
    MAX_REACH,
    PRECISIONS,
    Budget,
    Evaluation,
    Overflow,
    Undefined,
    as_fraction,
)
from grader.formulas.points import Element, Point
from grader.formulas.tree import Node, free_names, operation, walk

ORDINARY_POINTS = 12
_MAX_DRAWS = 300
_FAR_SCALES = (30, 30, 30, 10**4, 10**30, 10**30)
_NUDGE = Fraction(1, 10**9)


class Outcome(Enum):
    AGREE = auto()
    DIFFER = auto()
    NO_ANSWER = auto()  # the key has a value here and the answer has none
    UNKNOWN = auto()


def ordinary_points(key: Node, origin: Point, budget: Budget) -> Iterator[Point]:
    """Random points at which the key has a value."""
    for seed in range(_MAX_DRAWS):
        point = replace(origin, seed=seed, scale=10 ** (seed // 60))
        try:
            Evaluation(point, budget).value(key)
        except (Undefined, Overflow):
            continue
        yield point


def equivalent(key: Node, answer: Node, points: list[Point], budget: Budget) -> bool:
    agreed = 0
    for point in points:
        outcome = _compare_at(point, key, answer, budget)
        if outcome in (Outcome.DIFFER, Outcome.NO_ANSWER):
            return False
        agreed += outcome is Outcome.AGREE
    if agreed < len(points) * 2 / 3:
        return False
    for point in _far_points(points):
        outcome = _compare_at(point, key, answer, budget, find_tiny=False)
        if outcome in (Outcome.DIFFER, Outcome.NO_ANSWER):
            return False
    # At a chosen point, an answer without a value has a removable gap, as x/x has at 0.
    chosen = _chosen_points([key, answer], points, budget)
    return all(_compare_at(point, key, answer, budget) is not Outcome.DIFFER for point in chosen)


def contradict(one: Node, other: Node, points: list[Point], budget: Budget) -> bool:
    return any(_compare_at(point, one, other, budget) is Outcome.DIFFER for point in points)


def _compare_at(
    point: Point, key: Node, answer: Node, budget: Budget, find_tiny: bool = True
) -> Outcome:
    """Raise the precision until neither rounding nor a tiny term can hide the truth."""
    for bits in PRECISIONS:
        left, right = Evaluation(point, budget, bits), Evaluation(point, budget, bits)
        try:
            expected = left.value(key)
        except (Undefined, Overflow):
            return Outcome.UNKNOWN
        try:
            found = right.value(answer)
        except Overflow:
            return Outcome.UNKNOWN
        except Undefined:
            found = None
        reach, cancelled = max(left.reach, right.reach), left.cancelled or right.cancelled
        is_exact = 4 * reach + 96 <= bits
        if found is None:
            if is_exact or not cancelled:
                return Outcome.NO_ANSWER
        elif not (gap := left.add(expected, -found)):
            if is_exact or not find_tiny or left.reach > MAX_REACH:
                return Outcome.AGREE
        else:
            is_gross = abs(gap) > abs(expected) / 2 ** (bits // 4)
            is_sure = (
                (is_gross or bits == max(PRECISIONS)) if is_exact else is_gross and not cancelled
            )
            if is_sure:
                return Outcome.DIFFER
        if reach > MAX_REACH:
            break
    return Outcome.UNKNOWN


def _far_points(points: list[Point]) -> Iterator[Point]:
    for point, scale in zip([*points[:4], points[0], points[2]], _FAR_SCALES):
        yield replace(point, scale=scale)


def _chosen_points(trees: list[Node], points: list[Point], budget: Budget) -> Iterator[Point]:
    """Round values, and each switch's edge from both sides."""
    for value in (0, 1):
        yield replace(points[0], everywhere=value)
    first_term: dict[Element, Fraction] = {(name, ()): Fraction(1) for name in points[0].indices}
    starts = [replace(point, pinned=first_term) for point in points[:2]]
    seen, latest = set(), list[Point]()
    for switch in dict.fromkeys(switch for tree in trees for switch in _switches(tree)):
        # Starting from the last switch's edges as well finds regions that two switches bound.
        edges = [edge for start in starts + latest for edge in _edges(switch, start, budget)]
        latest = [edge for edge in edges if edge.seed == starts[0].seed][:2]
        for edge in edges:
            if (name := (edge.seed, frozenset(edge.pinned.items()))) not in seen:
                seen.add(name)
                yield edge


def _switches(tree: Node) -> Iterator[Node]:
    """The expressions at whose zeros a formula may change from one rule to another."""
    for node in walk(tree):
        if node.kind == "relation" or (node.kind == "call" and node.text in ("max", "min")):
            yield from (operation("-", a, b) for a, b in combinations(node.args, 2))
        elif node.kind == "call" and node.text in ("abs", "sign", "step", "relu", "floor", "ceil"):
            yield node.args[0]
        elif _is_root(node):  # sqrt(u^2) is abs(u)
            squares = (part for part in walk(node.args[0]) if part.kind == "^")
            yield from (square.args[0] for square in squares if free_names(square))


def _is_root(node: Node) -> bool:
    if node.kind == "^":
        return not (node.args[1].kind == "number" and node.args[1].text.isdigit())
    return node.kind == "call" and node.text == "sqrt"


def _edges(switch: Node, start: Point, budget: Budget) -> Iterator[Point]:
    evaluation = Evaluation(start, budget)
    try:
        evaluation.value(switch)
    except (Undefined, Overflow):
        return
    is_about_counts = free_names(switch) <= start.counts
    fixed = start.indices if is_about_counts else start.indices | start.counts
    movable = (element for element in evaluation.elements if element[0] not in fixed)
    for element in islice(movable, 2):
        if (zero := _zero(switch, element, start, budget)) is None:
            continue
        if is_about_counts:
            yield start.moved(element, Fraction(max(1, math.floor(zero) + 1)))
            continue
        for value in (zero + _NUDGE, zero - _NUDGE, zero):
            if start.allows(element, value):
                yield start.moved(element, value)


def _zero(switch: Node, element: Element, start: Point, budget: Budget) -> Fraction | None:
    """Where the secant method takes one variable to make the switch zero."""
    a = start.value(element)
    b = a + Fraction(1, 64)
    try:
        at_a = Evaluation(start, budget).value(switch)
        for _ in range(30):
            at_b = Evaluation(start.moved(element, b), budget).value(switch)
            if at_a == at_b or abs(at_b / (at_b - at_a)) > 1e100:
                return None
            step = as_fraction(at_b / (at_b - at_a) * (b - a).numerator / (b - a).denominator)
            a, b, at_a = b, b - step, at_b
            if abs(step) < _NUDGE**2:
                return round(b, 20)
    except (Undefined, Overflow):
        return None
    return b
