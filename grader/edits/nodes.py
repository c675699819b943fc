"""Copying, swapping and quoting the nodes of a syntax tree."""

import ast
import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

_LONGEST_QUOTE = 90
_FRAGMENTS = (ast.UnaryOp, ast.keyword, ast.Slice, ast.Tuple, ast.comprehension)
Node = TypeVar("Node", bound=ast.AST)


def changed(node: Node, **fields: Any) -> Node:
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def function_name(call: ast.Call) -> str:
    """The same for np.mean(x) and x.mean()."""
    return getattr(call.func, "attr", "") or getattr(call.func, "id", "")


def renamed(call: ast.Call, name: str) -> ast.Call:
    field = "attr" if isinstance(call.func, ast.Attribute) else "id"
    return changed(call, func=changed(call.func, **{field: name}))


def before_and_after(shown: ast.AST, parent: ast.AST, node: ast.AST, new: ast.AST) -> list[str]:
    """The text of `shown`, which is `node` or holds it, without the change and with it."""
    before = ast.unparse(shown)
    with replaced(parent, node, new):
        return [before, ast.unparse(new if shown is node else shown)]


def surrounding(ancestors: Sequence[ast.AST], node: ast.AST) -> ast.AST:
    """The expression or one-line statement around a node that says too little by itself."""
    for ancestor in reversed(ancestors):
        if hasattr(ancestor, "body") and isinstance(ancestor, ast.stmt):
            break
        if not isinstance(ancestor, _FRAGMENTS):
            return ancestor
    return node


@contextmanager
def replaced(parent: ast.AST, node: ast.AST, variant: ast.AST) -> Iterator[None]:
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


def quoted(code: str) -> str:
    code = code.replace("`", "'")
    return f"`{code}`" if len(code) <= _LONGEST_QUOTE else f"`{code[: _LONGEST_QUOTE - 1]}…`"
