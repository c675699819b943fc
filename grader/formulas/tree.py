"""The tree that a formula is read into, and the error for text that has none."""

from collections.abc import Callable, Iterator
from typing import NamedTuple


class Unreadable(ValueError):
    """Text that cannot be read: the cause, and the place as an offset from 0 if there is one."""

    def __init__(self, message: str, position: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.position = position


class Node(NamedTuple):
    """One operation.

    kind                   args                         text
    number, constant       none                         its digits; "e" or "pi"
    symbol                 its indices                  its name
    + - * / ^ neg          the operands
    call                   the arguments                the function
    relation               both sides; worth 1 or 0     < <= > >= == !=
    cases                  value, condition, value...
    sum, product, mean     body, index, first, last
    derivative             what is differentiated       by what, if that was said
    =                      the steps of some working; only at the top
    tuple, range           the items; only while parsing
    """

    kind: str
    args: tuple["Node", ...] = ()
    text: str = ""


LOOPS = ("sum", "product", "mean")
UNSTATED = Node("unstated")  # an index or a limit that the writer left out


def steps(node: Node) -> tuple[Node, ...]:
    return node.args if node.kind == "=" else (node,)


def number(value: int | str) -> Node:
    return Node("number", text=str(value))


def symbol(name: str, *indices: Node) -> Node:
    return Node("symbol", indices, name)


def call(function: str, *arguments: Node) -> Node:
    return Node("call", arguments, function)


def operation(kind: str, *operands: Node) -> Node:
    return Node(kind, operands)


ZERO, ONE = number(0), number(1)


def walk(node: Node) -> Iterator[Node]:
    """Every node of a tree, parents first."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        waiting.extend(reversed(node.args))


def rewrite(node: Node, change: Callable[[Node], Node]) -> Node:
    """A tree with `change` applied to every node, children first."""
    return change(node._replace(args=tuple(rewrite(arg, change) for arg in node.args)))


def free_names(node: Node) -> set[str]:
    """The names of the variables and indices that no sum binds."""
    names = {node.text} if node.kind == "symbol" else set()
    names.update(*map(free_names, node.args))
    return names - {node.args[1].text} if node.kind in LOOPS else names


def index_names(node: Node) -> set[str]:
    """The names that stand in a subscript, or in a Kronecker delta such as j == k."""
    indices = (index for part in walk(node) if part.kind == "symbol" for index in part.args)
    deltas = (free_names(part) for part in walk(node) if part.text == "==")
    names = {name for index in indices for name in free_names(index)}
    return names.union(*(delta for delta in deltas if delta <= set("ijkl")))


def count_names(node: Node) -> set[str]:
    """The names that say how many terms a sum has."""
    limits = (limit for part in walk(node) if part.kind in LOOPS for limit in part.args[2:])
    return {name for limit in limits for name in free_names(limit)}
