"""The small changes that are made to a definition, one at a time."""

import ast
import copy
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)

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
# Not part of what a function works out.
_INERT_FIELDS = {"annotation", "returns", "decorator_list"}


@dataclass(frozen=True)
class Mutant:
    line: int
    change: str  # "a - b -> a + b"
    source: str  # of the whole module


def mutants(module: ast.Module, definition: ast.stmt, *, defaults: bool) -> Iterator[Mutant]:
    """`defaults` says whether to change default arguments, which a task's stub gives away."""
    validators = _validators(module)
    parts = [ast.unparse(statement) for statement in module.body]
    home = next(at for at, one in enumerate(module.body) if definition in ast.walk(one))
    sources = {"\n".join(parts)}
    seen: Counter[str] = Counter()
    for *ancestors, node in list(_paths([definition], validators, defaults)):
        for variant in _variants(node, ancestors[-1]):
            shown = _context(node, ancestors)
            before = ast.unparse(shown)
            with _replaced(ancestors[-1], node, variant):
                after = ast.unparse(variant if shown is node else shown)
                parts[home] = ast.unparse(module.body[home])
            source = "\n".join(parts)
            if source not in sources:
                sources.add(source)
                change = f"{before} -> {after}"
                seen[change] += 1
                repeat = f" #{seen[change]}" if seen[change] > 1 else ""
                yield Mutant(node.lineno, change + repeat, source)


def _validators(module: ast.Module) -> set[str]:
    """What comes from the private modules, such as reference/_arrays.py, that check input."""
    return {
        alias.asname or alias.name
        for node in module.body
        if isinstance(node, ast.ImportFrom) and is_private(node.module or "")
        for alias in node.names
    }


def is_private(module: str) -> bool:
    return module.rpartition(".")[2].startswith("_")


def _paths(path: list[Any], validators: set[str], defaults: bool) -> Iterator[list[Any]]:
    """For each node that may be changed: its ancestors, then itself."""
    for field, value in ast.iter_fields(path[-1]):
        if field in _INERT_FIELDS or (field.endswith("defaults") and not defaults):
            continue
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and not _validates(child, validators):
                yield [*path, child]
                yield from _paths([*path, child], validators, defaults)


def _validates(node: ast.AST, validators: set[str]) -> bool:
    match node:
        case ast.Raise() | ast.Assert() | ast.If(body=[*_, ast.Raise()], orelse=[]):
            return True
        case ast.Call(func=ast.Name(id=name)):
            return name in validators
    return False


def _variants(node: ast.AST, parent: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (_with(node, op=other()) for other in _OPERATORS.get(type(node.op), []))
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
                    yield _with(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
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
    function, arguments, keywords = node.func, node.args, node.keywords
    name = ast.unparse(function).rpartition(".")[2]
    if name in _COUNTERPARTS:
        field = "attr" if isinstance(function, ast.Attribute) else "id"
        yield _with(node, func=_with(function, **{field: _COUNTERPARTS[name]}))
    if name in _FORGETTABLE and len(arguments) == 1:
        yield arguments[0]
    for at in range(0 if name in _SYMMETRIC else len(arguments) - 1):
        swapped = [*arguments[:at], arguments[at + 1], arguments[at], *arguments[at + 2 :]]
        yield _with(node, args=swapped)
    for keyword in keywords:
        yield _with(node, keywords=[other for other in keywords if other is not keyword])


def _with(node: Node, **fields: Any) -> Node:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _context(node: ast.AST, ancestors: list[ast.AST]) -> ast.AST:
    """A bare number says too little, so it is shown in the expression that holds it."""
    if isinstance(node, ast.Constant) or isinstance(getattr(node, "operand", None), ast.Constant):
        for ancestor in reversed(ancestors):
            if hasattr(ancestor, "body") and isinstance(ancestor, ast.stmt):
                break
            if not isinstance(ancestor, ast.UnaryOp | ast.keyword | ast.Slice | ast.Tuple):
                return ancestor
    return node


@contextmanager
def _replaced(parent: ast.AST, node: ast.AST, variant: ast.AST) -> Iterator[None]:
    fields = dict(vars(parent))
    for field, value in fields.items():
        if isinstance(value, list):
            setattr(parent, field, [variant if item is node else item for item in value])
        elif value is node:
            setattr(parent, field, variant)
    try:
        yield
    finally:
        vars(parent).update(fields)
