"""Names the slip behind a wrong formula, where its values leave no doubt."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from grader.formulas.evaluate import Budget, Evaluation, Overflow, Real, Undefined
from grader.formulas.points import Element, Point
from grader.formulas.sums import COUNTS
from grader.formulas.tree import (
    LOOPS,
    ONE,
    Node,
    free_names,
    index_names,
    number,
    operation,
    symbol,
    walk,
)


class Slip(NamedTuple):
    id: str
    message: str


RESTATED = Slip("restated", "This restates the question. Work the derivative out.")
_SIGN = Slip("sign", "The sign is the wrong way round.")
_TERM_SIGN = Slip("sign", "One term has the wrong sign.")
_HALF = Slip("missing_half", "This is twice the right answer. Is a factor ½ missing?")
_INNER = Slip(
    "inner_derivative", "A factor is missing. The chain rule multiplies by the inner derivative."
)
_FACTOR = Slip("constant_factor", "This is off by a constant factor.")
_ROUNDED = Slip("rounded", "This is close but not equal. Write constants exactly, as in 1/3 or e.")
_BRACKETS = Slip("brackets", "Check how this was read: a denominator or a power needs brackets.")
_STEP = Fraction(1, 2**80)


def find_slip(key: Node, answer: Node, points: list[Point], budget: Budget) -> Slip | None:
    values = _Values(points[:6], budget)
    expected, found = list(values.of(key)), list(values.of(answer))
    if _same(found, expected):  # they differ only somewhere else
        return None
    for slip, wrong_key in _wrong_keys(key):
        if _same(found, values.of(wrong_key)):
            return slip
    if any(_same(expected, values.of(regrouped)) for regrouped in _regrouped(answer)):
        return _BRACKETS
    ratios = [a / b if a and b else None for a, b in zip(expected, found)]
    if _same(found, expected, tolerance=0.005):
        return _ROUNDED if any("." in node.text for node in walk(answer)) else None
    for element in values.variables(answer)[:4]:
        for inner in _inner_parts(answer):
            if any(
                _same(ratios, values.slope(part, element))
                for part in (inner, operation("neg", inner))
            ):
                return _INNER
        if _same(expected, values.slope(answer, element)):
            return RESTATED
    if _same(found, values.of(operation("*", number(2), key))):
        return _HALF
    if _same(ratios, ratios[:1] * len(ratios)):
        return _FACTOR
    return _stray_name(key, answer)


def _wrong_keys(key: Node) -> Iterator[tuple[Slip, Node]]:
    """The key as each usual slip would change it."""
    yield _SIGN, operation("neg", key)
    for count in sorted(free_names(key) & set(COUNTS)):
        slip = Slip("missing_mean", f"The factor 1/{count} is missing: this is a sum, not a mean.")
        yield slip, operation("*", key, symbol(count))
        yield slip, operation("*", key, operation("*", number(2), symbol(count)))
        for node, place in _places(key):
            if node == symbol(count) and place.is_divisor:
                yield slip, place.put(ONE)
    for node, place in _places(key):
        if node.kind in ("+", "-"):
            yield _TERM_SIGN, place.put(node._replace(kind="+" if node.kind == "-" else "-"))
            yield _TERM_SIGN, place.put(operation("neg", node))
        elif node.kind == "neg":
            yield _TERM_SIGN, place.put(node.args[0])
        elif node.text == "x" and place.is_factor and "y" in free_names(key):
            yield _INNER, place.put(ONE)  # the derivative of a linear model by its weight


class _Place(NamedTuple):
    """A node's place in a tree: its ancestors from the root, each with the branch to follow."""

    path: tuple[tuple[Node, int], ...]

    def put(self, node: Node) -> Node:
        for parent, branch in reversed(self.path):
            node = parent._replace(args=(*parent.args[:branch], node, *parent.args[branch + 1 :]))
        return node

    @property
    def is_factor(self) -> bool:
        return bool(self.path) and self.path[-1][0].kind == "*"

    @property
    def is_divisor(self) -> bool:
        return any(parent.kind == "/" and branch == 1 for parent, branch in self.path[-2:])


def _places(node: Node, path: tuple[tuple[Node, int], ...] = ()) -> Iterator[tuple[Node, _Place]]:
    yield node, _Place(path)
    if node.kind != "symbol":
        for branch, arg in enumerate(node.args[:1] if node.kind in LOOPS else node.args):
            yield from _places(arg, (*path, (node, branch)))


def _regrouped(answer: Node) -> Iterator[Node]:
    """What `1/2m`, `e^2z` or `1/1+x` may have been meant as."""
    for node, place in _places(answer):
        if node.kind in ("*", "+") and node.args[0].kind in ("/", "^"):
            left, right = node.args
            top, bottom = left.args
            if left.kind == "/" or node.kind == "*":
                yield place.put(operation(left.kind, top, operation(node.kind, bottom, right)))


def _inner_parts(answer: Node) -> list[Node]:
    """What could be the inner function: an argument, a base, an exponent or a bracket."""
    inside = (arg for node in walk(answer) if node.kind in ("call", "^") for arg in node.args)
    brackets = (node for node in walk(answer) if node.kind in ("+", "-") and node != answer)
    parts = dict.fromkeys([*inside, *brackets])
    return [part for part in parts if part.kind != "symbol" and free_names(part)][:8]


def _stray_name(key: Node, answer: Node) -> Slip | None:
    strays = free_names(answer) - free_names(key)
    if indices := sorted(strays & index_names(answer)):
        message = f"No sum covers the index {indices[0]}. Put the whole term in brackets after it."
        return Slip("unbound_index", message)
    if "sigma" in strays:
        return Slip("stray_variable", "Write the sigmoid with its argument, as in σ(z).")
    if strays:
        return Slip("stray_variable", f"The answer should not depend on {min(strays)}.")
    return None


def _same(these: list[Real], those: Iterable[Real], tolerance: float = 1e-20) -> bool:
    return any(these) and all(
        a is not None and b is not None and abs(a - b) <= tolerance * abs(a)
        for a, b in zip(these, those)
    )


class _Values:
    def __init__(self, points: list[Point], budget: Budget) -> None:
        self.points, self.budget = points, budget

    def at(self, point: Point, tree: Node) -> Real | None:
        try:
            return Evaluation(point, self.budget).value(tree)
        except (Undefined, Overflow):
            return None

    def of(self, tree: Node) -> Iterator[Real | None]:
        return (self.at(point, tree) for point in self.points)

    def slope(self, tree: Node, element: Element) -> Iterator[Real | None]:
        for point in self.points:
            here = self.at(point, tree)
            there = self.at(point.moved(element, point.value(element) + _STEP), tree)
            yield None if here is None or there is None else (there - here) * _STEP.denominator

    def variables(self, tree: Node) -> list[Element]:
        whole = self.points[0].counts | self.points[0].indices
        symbols = (node for node in walk(tree) if node.kind == "symbol" and node.text not in whole)
        plain = (node for node in symbols if all(index.kind == "number" for index in node.args))
        return list(dict.fromkeys((x.text, tuple(int(i.text) for i in x.args)) for x in plain))
