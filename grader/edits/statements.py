"""Ways to mend a definition by moving or dropping one statement."""

import ast
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_LOOPS = (ast.For, ast.While)


class Move(NamedTuple):
    statement: ast.stmt
    after: int | None  # the line that it then follows; None drops it
    column: int
    wording: str  # {} stands for the statement, and a second one for its neighbour
    neighbour: ast.stmt | None = None

    def applied(self, lines: list[str]) -> str:
        first, last = self.statement.lineno - 1, _end(self.statement)
        margin = " " * self.column
        own = [margin + line[self.statement.col_offset :] for line in lines[first:last]]
        if self.after is None:
            return "\n".join([*lines[:first], f"{margin}pass", *lines[last:]])
        rest = [*lines[:first], *[""] * len(own), *lines[last:]]
        return "\n".join([*rest[: self.after], *own, *rest[self.after :]])


def moves(node: ast.AST) -> Iterator[Move]:
    """For the statements directly inside `node`."""
    if not isinstance(node, ast.FunctionDef | ast.For | ast.While | ast.If):
        return
    body = node.body[1:] if _has_docstring(node) else node.body
    for one in body:
        yield Move(one, None, one.col_offset, "leaving out {}")
    if not isinstance(node, ast.FunctionDef) and len(body) > 1:
        wording = f"{{}} after the {_kind(node)}, not inside it"
        yield Move(body[-1], _end(node), node.col_offset, wording)
    if isinstance(node, _LOOPS):
        for one in filter(_assigns, body):
            yield Move(one, node.lineno - 1, node.col_offset, "{} before the loop, not inside it")
    for first, second in pairwise(body):
        yield Move(second, first.lineno - 1, first.col_offset, "{} before {}", first)
        if isinstance(first, (*_LOOPS, ast.If)) and not isinstance(second, ast.Return):
            wording = f"{{}} inside the {_kind(first)} above it"
            yield Move(second, _end(first.body[-1]), first.body[0].col_offset, wording)
    for at, loop in enumerate(body):
        if isinstance(loop, _LOOPS):
            top = loop.body[0]
            for one in filter(_assigns, body[:at]):
                yield Move(one, top.lineno - 1, top.col_offset, "{} at the start of each pass")


def _has_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and ast.get_docstring(node, clean=False) is not None


def _assigns(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign)


def _kind(block: ast.stmt) -> str:
    return "loop" if isinstance(block, _LOOPS) else "`if`"


def _end(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno
