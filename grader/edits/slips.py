"""What a slip of the hand makes of one node of a syntax tree. Most are their own undoing."""

import ast
from collections.abc import Iterable, Iterator

from grader.edits.nodes import changed, function_name, renamed

_OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Pow)
_COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_ORDERED = (ast.Sub, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow, ast.MatMult)
_PAIRS = [
    ("min", "max"),
    ("argmin", "argmax"),
    ("minimum", "maximum"),
    ("sum", "mean"),
    ("any", "all"),
    ("zeros", "ones"),
    ("std", "var"),
    ("log", "log2"),
    ("floor", "ceil"),
]
_COUNTERPARTS = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_FORGETTABLE = {"abs", "sqrt", "square", "exp", "log", "log2", "tanh", "sign", "sorted", "sort"}
# Exchanging the arguments of these changes nothing.
_SYMMETRIC = {"min", "max", "minimum", "maximum", "add", "multiply", "logaddexp", "hypot", "equal"}


def slips(node: ast.AST, parent: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (changed(node, op=other()) for other in _OPERATORS.get(type(node.op), []))
    match node:
        case ast.BinOp(op=ast.Sub()) if _ignores_sign(parent, node):
            pass  # (b - a) ** 2 is the same function as (a - b) ** 2
        case ast.BinOp(left, op, right) if isinstance(op, _ORDERED):
            yield ast.BinOp(right, op, left)
        case ast.AugAssign(target, _, value):
            yield ast.copy_location(ast.Assign([target], value), node)
        case ast.Compare(ops=ops):
            for at, comparison in enumerate(ops):
                for other in _OPERATORS[type(comparison)]:
                    yield changed(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
        case ast.UnaryOp(ast.USub() | ast.Not() | ast.Invert(), inner) | ast.Attribute(inner, "T"):
            yield inner
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number) | float(number)):
            yield ast.Constant(number + 1)
            if number:
                yield ast.Constant(number - 1 if number >= 1 else 0)
        case ast.Call():
            yield from _call_variants(node)


def _ignores_sign(parent: ast.AST, node: ast.AST) -> bool:
    match parent:
        case ast.BinOp(base, ast.Pow(), ast.Constant(2)):
            return base is node
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name in ("abs", "square", "norm")
    return False


def _call_variants(node: ast.Call) -> Iterator[ast.expr]:
    name, arguments, keywords = function_name(node), node.args, node.keywords
    if name in _COUNTERPARTS:
        yield renamed(node, _COUNTERPARTS[name])
    if name in _FORGETTABLE and len(arguments) == 1:
        yield arguments[0]
    for at in range(0 if name in _SYMMETRIC else len(arguments) - 1):
        swapped = [*arguments[:at], arguments[at + 1], arguments[at], *arguments[at + 2 :]]
        yield changed(node, args=swapped)
    for keyword in keywords:
        yield changed(node, keywords=[other for other in keywords if other is not keyword])


def other_operators(node: ast.AST) -> Iterator[ast.AST]:
    """The less likely ones, which `slips` leaves out."""
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) if isinstance(op, _ARITHMETIC):
            taken = [type(op), *_OPERATORS[type(op)]]
            yield from (changed(node, op=one()) for one in _ARITHMETIC if one not in taken)
        case ast.Compare(ops=[sign]) if isinstance(sign, _COMPARISONS):
            taken = [type(sign), *_OPERATORS[type(sign)]]
            yield from (changed(node, ops=[one()]) for one in _COMPARISONS if one not in taken)


def other_variables(node: ast.AST, names: Iterable[str]) -> Iterator[ast.expr]:
    """One of `names`, such as "x" or "self.x", read in place of another."""
    if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
        own, names = ast.unparse(node), list(names)
        if own in names:
            yield from (ast.Name(name) for name in names if name != own)


def dropped_terms(node: ast.AST) -> Iterator[ast.expr]:
    match node:
        case ast.BinOp(left, _, right):
            yield from (left, right)
        case ast.BoolOp(_, values):
            yield from values
