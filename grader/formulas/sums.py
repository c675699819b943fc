"""Completes sums: an index, limits or subscripts that were left out come from the key."""

from collections.abc import Mapping
from dataclasses import dataclass

from grader.formulas.tree import (
    LOOPS,
    ONE,
    UNSTATED,
    ZERO,
    Node,
    free_names,
    index_names,
    operation,
    rewrite,
    symbol,
    walk,
)

COUNTS = ("m", "n", "N")
_TARGETS = {"y", "y_true", "y_hat", "y_pred", "y_prob"}


@dataclass(frozen=True)
class Conventions:
    limits: Mapping[tuple[str, int], tuple[Node, Node]]  # by variable and place in its subscript
    usual_limits: tuple[Node, Node]
    free_indices: frozenset[str]  # such as the j of a gradient: not summed over unless said
    ranks: Mapping[str, int]  # how many indices each data variable takes

    def complete(self, node: Node, bound: frozenset[str] = frozenset()) -> Node:
        if node.kind == "call" and node.text == "len":
            return self.usual_limits[1]
        if node.kind not in LOOPS:
            return node._replace(args=tuple(self.complete(arg, bound) for arg in node.args))
        body, index, first, last = node.args
        if index == UNSTATED:
            index = symbol(self._unnamed_index(body, bound))
        body = self.complete(body, bound | {index.text})
        if index.text not in free_names(body):
            body = self._subscripted(body, index)
        usual_first, usual_last = next(
            (self.limits[slot] for slot in _slots(index, body) if slot in self.limits),
            self.usual_limits,
        )
        first = usual_first if first == UNSTATED else self.complete(first, bound)
        last = usual_last if last == UNSTATED else self.complete(last, bound)
        counts_from_zero = first == ZERO and last.kind == "-" and last.args[1] == ONE
        if counts_from_zero and _only_subscripts(index, body):
            first, last = ONE, last.args[0]  # Python's way to say "all of them"
        return _tightened(Node(node.kind, (body, index, first, last)))

    def _unnamed_index(self, body: Node, bound: frozenset[str]) -> str:
        own = _without_loops(body)
        letters = sorted(index_names(own) - self.free_indices)
        fresh = [letter for letter in letters if letter not in bound]
        unused = [name for name in "iklrstuv" if name not in self.free_indices | free_names(own)]
        return (fresh or letters or unused or ["i"])[0]

    def _subscripted(self, node: Node, index: Node) -> Node:
        """numpy's `sum(y - y_hat)` as the sum of y_i - y_hat_i."""
        if node.kind == "symbol":
            lacks_one = len(node.args) < self.ranks.get(node.text, 0)
            return symbol(node.text, index, *node.args) if lacks_one else node
        return node._replace(args=tuple(self._subscripted(arg, index) for arg in node.args))


def _without_loops(tree: Node) -> Node:
    """A tree without the inner sums that will choose an index of their own."""
    return rewrite(tree, lambda node: ONE if node.kind in LOOPS and _is_closed(node) else node)


def _is_closed(loop: Node) -> bool:
    return len(index_names(loop)) <= 1


def _slots(index: Node, body: Node) -> list[tuple[str, int]]:
    symbols = (node for node in walk(body) if node.kind == "symbol" and index in node.args)
    return [(node.text, node.args.index(index)) for node in symbols]


def _only_subscripts(index: Node, body: Node) -> bool:
    uses = sum(node == index for node in walk(body))
    return uses == sum(node.args.count(index) for node in walk(body) if node.kind == "symbol")


def _tightened(loop: Node) -> Node:
    """Move trailing constants out of a sum, where the writer meant them: (sum x_i) / m."""
    body, index = loop.args[:2]
    if loop.kind == "sum" and body.kind in "*/":
        left, right = body.args
        if index.text not in free_names(right) and index.text in free_names(left):
            return operation(body.kind, _tightened(Node("sum", (left, *loop.args[1:]))), right)
    return loop


def conventions_for_key(key: Node, declared: frozenset[str]) -> Conventions:
    """What a key that has not been completed yet leaves unsaid."""
    names = free_names(key)
    count = next((name for pool in (names, declared) for name in COUNTS if name in pool), "n")
    bodies = [node.args[0] for node in walk(key) if node.kind in LOOPS]
    summed = [node for body in bodies for node in walk(body) if node.kind == "symbol"]
    bare = {node.text for node in summed if not node.args}
    if bare & _TARGETS or not index_names(key):  # numpy's style, as in sum((y_hat - y) * x_j)
        data = {"x", "p", "z", *_TARGETS} if bare & _TARGETS else {"x", "p", "z", "w"}
        ranks = {node.text: len(node.args) + 1 for node in summed if node.text in data}
        return Conventions({}, (ONE, symbol(count)), frozenset(index_names(key)), ranks)
    free = frozenset("j") if {"i", "j"} <= index_names(key) else frozenset()
    return Conventions({}, (ONE, symbol(count)), free, {})


def conventions_of(key: Node, fallback: Conventions) -> Conventions:
    """What a completed key says about the sums in an answer."""
    loops = [node for node in walk(key) if node.kind in LOOPS]
    limits = {
        slot: (first, last)
        for body, index, first, last in (loop.args for loop in reversed(loops))
        for slot in _slots(index, body)
    }
    usual = (loops[0].args[2], loops[0].args[3]) if loops else fallback.usual_limits
    symbols = (node for node in walk(key) if node.kind == "symbol")
    ranks = {node.text: len(node.args) for node in symbols if index_names(node)}
    return Conventions(limits, usual, frozenset(index_names(key) & free_names(key)), ranks)
