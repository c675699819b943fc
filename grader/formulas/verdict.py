"""An answer's tree against the key's: equal or not, and the slip if there is one."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice

from grader.errors import UserError
from grader.formulas.equivalence import ORDINARY_POINTS, contradict, equivalent, ordinary_points
from grader.formulas.evaluate import Budget, check_constants
from grader.formulas.names import split_name
from grader.formulas.points import Element, Interval, Point
from grader.formulas.reading import Key
from grader.formulas.slips import RESTATED, Slip, find_slip
from grader.formulas.sums import COUNTS
from grader.formulas.tree import (
    Node,
    Unreadable,
    count_names,
    index_names,
    rewrite,
    steps,
    symbol,
    walk,
)
from grader.formulas.typeset import as_text


def decide(
    key: Key, answer: Node, domain: Mapping[str, Interval], name_slip: bool
) -> tuple[bool, Slip | None]:
    """Whether the answer is right, or else its slip. Working is judged by its last step."""
    *working, result = steps(_with_means(answer, key))
    if _has_derivative(result):
        return False, RESTATED
    budget, origin = Budget(), _origin(key, answer, domain)
    check_constants(result, budget)
    expected = _with_means(key.tree, key)
    points = _points(expected, origin)
    for step in working:
        if not _has_derivative(step) and contradict(result, step, points, budget):
            raise Unreadable("The two sides of = are not the same formula. Give one formula.", 0)
    if equivalent(expected, result, points, budget):
        return True, None
    if not name_slip:
        return False, None
    try:
        return False, find_slip(expected, result, points, Budget())
    except Unreadable:  # out of steps: the verdict stands without a name
        return False, None


def _has_derivative(tree: Node) -> bool:
    return any(node.kind == "derivative" for node in walk(tree))


@lru_cache(maxsize=512)
def _points(key: Node, origin: Point) -> list[Point]:
    try:
        points = list(islice(ordinary_points(key, origin, Budget()), ORDINARY_POINTS))
    except Unreadable:
        raise UserError(f"The formula {as_text(key)} takes too long to check.") from None
    if len(points) < ORDINARY_POINTS // 2:
        raise UserError(f"The formula {as_text(key)} rarely has a value. State its domain.")
    return points


def _origin(key: Key, answer: Node, domain: Mapping[str, Interval]) -> Point:
    # A variable of the key stays real even if the answer uses it as a limit or an index.
    real = key.vocabulary.used - set(COUNTS)
    indices = index_names(key.tree) | (index_names(answer) - key.vocabulary.used)
    counts = count_names(key.tree) | (count_names(answer) - real)
    return Point(
        domain=tuple(_by_element(domain).items()),
        counts=frozenset(counts),
        indices=frozenset(indices),
    )


def _by_element(domain: Mapping[str, Interval]) -> dict[Element, Interval]:
    """`x1` limits one element; `x` and `x_i` limit all of them."""
    table: dict[Element, Interval] = {}
    for name, (low, high) in domain.items():
        if not low < high:
            raise UserError(f"The domain of {name} is empty: {low} is not below {high}.")
        base, indices = split_name(name)
        is_one = all(index.isdigit() for index in indices)
        table[base, tuple(map(int, indices)) if is_one else ()] = (low, high)
    return table


def _with_means(tree: Node, key: Key) -> Node:
    """Where y is data, y_bar is its mean, so that an answer may write either."""

    def spelled_out(node: Node) -> Node:
        base, index = node.text.removesuffix("_bar"), symbol("_")
        is_mean = node.kind == "symbol" and base != node.text and not node.args
        if is_mean and key.conventions.ranks.get(base) == 1 and key.conventions.limits:
            return Node("mean", (symbol(base, index), index, *key.conventions.usual_limits))
        return node

    return rewrite(tree, spelled_out)
