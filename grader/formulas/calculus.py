"""Derives keys with sympy."""

import operator
from collections.abc import Callable
from typing import Any

import sympy

from grader.errors import UserError
from grader.formulas.tree import LOOPS, Node, rewrite, symbol

Expression = Any  # sympy has no type annotations

_OPERATIONS: dict[str, Callable[..., Expression]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv,
    "^": operator.pow, "neg": operator.neg,
}  # fmt: skip
_FUNCTIONS: dict[str, Callable[..., Expression]] = {
    "abs": sympy.Abs, "max": sympy.Max, "min": sympy.Min, "step": sympy.Heaviside,
    "ceil": sympy.ceiling,
    "relu": lambda x: sympy.Max(0, x),
    "sigmoid": lambda x: 1 / (1 + sympy.exp(-x)),
    "softplus": lambda x: sympy.log(1 + sympy.exp(x)),
    "logit": lambda x: sympy.log(x / (1 - x)),
}  # fmt: skip


def differentiate(tree: Node, by: Node, definitions: dict[Node, Node]) -> str:
    """The derivative's text. Names in `definitions` depend on `by`, and stay in the result."""
    if by.kind != "symbol" or any(name.kind != "symbol" for name in definitions):
        raise UserError("A formula can only be differentiated by a variable.")
    taken = {index.text for node in (by, *definitions) for index in node.args}
    clashes = {index.text for index in by.args}
    rates = {to_sympy(by): sympy.Integer(1)}
    chain = {
        to_sympy(name): _rate(to_sympy(_renamed(meaning, taken, taken)), rates, to_sympy(by))
        for name, meaning in definitions.items()
    }
    result = _rate(to_sympy(_renamed(tree, clashes, taken)), rates | chain, to_sympy(by))
    if result.has(sympy.Derivative, sympy.DiracDelta):
        raise UserError(f"This derivative has no formula that a student could type: {result}")
    numbered = (x for x in result.atoms(sympy.Indexed) if x.rank == 1 and x.indices[0].is_Integer)
    return str(result.xreplace({x: _real(f"{x.base}{x.indices[0]}") for x in numbered}))


def _rate(function: Expression, rates: dict[Expression, Expression], by: Expression) -> Expression:
    """Move each variable by t times its rate, and differentiate by t at 0."""
    t = sympy.Dummy(real=True)
    moves = {}
    for variable, rate in rates.items():
        if not isinstance(variable, sympy.Indexed):
            moves[variable] = variable + t * rate
            continue
        for other in function.atoms(sympy.Indexed):
            if (other.base, other.rank) == (variable.base, variable.rank):
                pairs = list(zip(variable.indices, other.indices))
                if variable == by or any(index.is_Integer for index in variable.indices):
                    speed = rate * sympy.Mul(*(sympy.KroneckerDelta(*pair) for pair in pairs))
                else:
                    speed = rate.xreplace(dict(pairs))
                moves[other] = other + t * speed
    slope = function.xreplace(moves).diff(t).xreplace({t: sympy.Integer(0)})
    return sympy.factor_terms(slope.replace(sympy.Sum, _picked_term))


def _picked_term(body: Expression, *limits: Expression) -> Expression:
    """A sum in which only term j is not zero is that term; j is taken to be within the limits."""
    for limit in limits:
        index = limit[0]
        deltas = [delta for delta in body.atoms(sympy.KroneckerDelta) if index in delta.args]
        if deltas and body.xreplace({deltas[0]: sympy.Integer(0)}) == 0:
            (other,) = set(deltas[0].args) - {index}
            body = body.xreplace({index: other})
        elif body != 0:
            body = sympy.Sum(body, limit)
    return body


def _renamed(tree: Node, clashes: set[str], taken: set[str]) -> Node:
    """Give another index to each sum whose own is also the index of the variable."""
    spare = dict(zip(sorted(clashes), (symbol(name) for name in "klqrstuv" if name not in taken)))

    def rename(node: Node) -> Node:
        if node.kind not in LOOPS or (index := node.args[1]).text not in spare:
            return node
        return rewrite(node, lambda part: spare[index.text] if part == index else part)

    return rewrite(tree, rename)


def _real(name: str) -> Expression:
    return sympy.Symbol(name, real=True)


def to_sympy(node: Node) -> Expression:
    if node.kind == "cases":
        pairs = zip(node.args[::2], node.args[1::2])
        return sympy.Piecewise(*((to_sympy(value), _truth(test)) for value, test in pairs))
    if node.kind == "relation":
        return sympy.Piecewise((1, _truth(node)), (0, True))
    args = [to_sympy(arg) for arg in node.args]
    match node.kind:
        case "number":
            return sympy.Rational(node.text)
        case "constant":
            return sympy.E if node.text == "e" else sympy.pi
        case "symbol":
            return sympy.IndexedBase(node.text, real=True)[*args] if args else _real(node.text)
        case "call":
            return (_FUNCTIONS.get(node.text) or getattr(sympy, node.text))(*args)
        case "sum":
            return sympy.Sum(args[0], args[1:])
        case "mean":
            return sympy.Sum(args[0], args[1:]) / (args[3] - args[2] + 1)
        case "product" | "derivative":
            raise UserError(f"A formula with a {node.kind} sign cannot be differentiated.")
    return _OPERATIONS[node.kind](*args)


def _truth(node: Node) -> Expression:
    if node.kind == "relation":
        return sympy.Rel(*map(to_sympy, node.args), node.text)
    return sympy.Ne(to_sympy(node), 0)
