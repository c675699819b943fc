"""A function's name and arguments into a tree, with aliases reduced to a few forms."""

from grader.formulas.names import SEVERAL_ARGUMENTS
from grader.formulas.tokens import Token
from grader.formulas.tree import (
    ONE,
    UNSTATED,
    ZERO,
    Node,
    Unreadable,
    call,
    number,
    operation,
    symbol,
)

_INVERTIBLE = ("sin", "cos", "tan", "sinh", "cosh", "tanh")


def build(function: Token, arguments: list[Node], exponent: Node | None) -> Node:
    """The tree for `f^exponent(arguments)`."""
    name = function.text
    if name in ("max", "min") and arguments[0].kind == "tuple":
        arguments = [*arguments[0].args, *arguments[1:]]
    fewest, most = SEVERAL_ARGUMENTS.get(name, (1, 1))
    if not fewest <= len(arguments) <= most:
        wanted = f"{fewest}" if fewest == most else f"{fewest} to {most}"
        message = f"{name} takes {wanted} argument{'s' * (most > 1)}, not {len(arguments)}."
        raise Unreadable(message, function.position)
    if exponent == operation("neg", ONE):
        if name not in (*_INVERTIBLE, "sigmoid"):
            message = f"{name}^-1 could be an inverse or a reciprocal. Write it another way."
            raise Unreadable(message, function.position)
        return call("logit" if name == "sigmoid" else f"a{name}", *arguments)
    tree = _reduced(function, arguments)
    return operation("^", tree, exponent) if exponent else tree


def _reduced(function: Token, arguments: list[Node]) -> Node:
    match function.text, arguments:
        case "float", [x]:
            return x
        case "int", [x]:
            return x if x.kind == "relation" else operation("*", call("sign", x), _whole(x))
        case "square", [x]:
            return operation("^", x, number(2))
        case "pow", [x, y]:
            return operation("^", x, y)
        case "dot", [x, y]:
            return Node("sum", (operation("*", x, y), UNSTATED, UNSTATED, UNSTATED))
        case "norm", [x]:
            squares = operation("^", x, number(2))
            return call("sqrt", Node("sum", (squares, UNSTATED, UNSTATED, UNSTATED)))
        case "rational", [x, y]:
            return operation("/", x, y)
        case "log2" | "log10" as name, [x]:
            return call("log", x, number(name[3:]))
        case "log1p", [x]:
            return call("log", operation("+", ONE, x))
        case "expm1", [x]:
            return operation("-", call("exp", x), ONE)
        case "where", [condition, x, y]:
            return Node("cases", (x, condition, y, ONE))
        case "step", [x, at_zero]:
            above, tied = Node("relation", (x, ZERO), ">"), Node("relation", (x, ZERO), "==")
            return Node("cases", (ONE, above, at_zero, tied, ZERO, ONE))
        case "eq" | "ne" | "kroneckerdelta" as name, _:
            return Node("relation", tuple(arguments), "!=" if name == "ne" else "==")
        case "piecewise", _:
            if any(piece.kind != "tuple" or len(piece.args) != 2 for piece in arguments):
                raise Unreadable("Piecewise takes pairs of (value, condition).", function.position)
            return Node("cases", tuple(part for piece in arguments for part in piece.args))
        case "diff", [x, *by]:
            return Node("derivative", (x,), by[0].text if by and by[0].kind == "symbol" else "")
        case "range", [*start, stop]:
            ends_on_one = stop.kind == "+" and stop.args[1] == ONE
            last = stop.args[0] if ends_on_one else operation("-", stop, ONE)
            return Node("range", (start[0] if start else ZERO, last))
    return call(function.text, *arguments)


def _whole(x: Node) -> Node:
    return call("floor", call("abs", x))


def loop_call(word: Token, items: list[Node]) -> Node:
    """`Sum(body, (i, 1, m), ...)`, `sum(body, i, 1, m)`, `sum(body, i)` or a comprehension."""
    body, *ranges = items[0].args if len(items) == 1 else items
    if ranges[0].kind != "tuple":
        ranges = [Node("tuple", tuple(ranges))]
    for span in ranges:
        if span.kind != "tuple" or len(span.args) not in (1, 3):
            raise Unreadable("Write a sum as sum_i or Sum(..., (i, 1, m)).", word.position)
        name, *limits = span.args
        body = Node(word.node.kind, (body, index(name, word.position), *(limits or [UNSTATED] * 2)))
    return body


def index(node: Node, position: int) -> Node:
    if node.kind != "symbol" or node.args:
        raise Unreadable("A sum's index must be a plain letter, as in sum_i.", position)
    return symbol(node.text)
