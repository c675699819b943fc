"""Every single change that might mend a definition, the likeliest first."""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from grader.edits import expressions
from grader.edits.nodes import before_and_after, quoted, surrounding
from grader.edits.slips import dropped_terms, other_operators, other_variables, slips
from grader.edits.statements import Move, moves


class Site(NamedTuple):
    node: Any
    ancestors: list[ast.AST]
    names: list[str]  # the variables of its function


class Swap(NamedTuple):
    site: Site
    new: ast.AST


Edit = Swap | Move
Kind = Callable[[Site], Iterable[Any]]  # gives moves, or nodes to put at the site


class Definition:
    def __init__(self, source: str, tree: ast.Module) -> None:
        self.lines, self.tree = source.split("\n"), tree

    def edits(self, kind: Kind) -> Iterator[Edit]:
        for site in self._sites:
            for found in kind(site):
                yield found if isinstance(found, Move) else Swap(site, found)

    def applied(self, edit: Edit) -> str:
        if isinstance(edit, Move):
            return edit.applied([line.replace("\t", " ") for line in self.lines])
        node, text = edit.site.node, ast.unparse(edit.new)
        if isinstance(node, ast.expr) and not _is_index(edit.site):
            text = f"({text})"
        first, last = node.lineno - 1, node.end_lineno - 1
        # Columns count bytes.
        head = self.lines[first].encode()[: node.col_offset].decode()
        tail = self.lines[last].encode()[node.end_col_offset :].decode()
        return "\n".join([*self.lines[:first], head + text + tail, *self.lines[last + 1 :]])

    @cached_property
    def _sites(self) -> list[Site]:
        return list(_sites_in(self.tree, [], []))


def described(edit: Edit) -> tuple[int, str]:
    """The line, and the change in words."""
    if isinstance(edit, Move):
        named = [one for one in (edit.statement, edit.neighbour) if one]
        openings = [quoted(ast.unparse(one).partition("\n")[0]) for one in named]
        return edit.statement.lineno, edit.wording.format(*openings)
    node, ancestors, _ = edit.site
    is_bare = isinstance(node, ast.Name | ast.Constant | ast.Attribute) or _is_index(edit.site)
    shown = surrounding(ancestors, node) if is_bare else node
    before, after = before_and_after(shown, ancestors[-1], node, edit.new)
    return node.lineno, f"{quoted(after)} in place of {quoted(before)}"


def removes(edit: Edit) -> bool:
    if isinstance(edit, Move):
        return edit.after is None
    is_zero = isinstance(edit.new, ast.Constant) and not edit.new.value
    return is_zero or edit.new in ast.walk(edit.site.node)


def _sites_in(node: ast.AST, ancestors: list[ast.AST], names: list[str]) -> Iterator[Site]:
    """Inner nodes first, so that the smallest change that works is the one found."""
    if isinstance(node, ast.Raise | ast.Assert | ast.arguments | ast.JoinedStr):
        return
    if isinstance(node, ast.FunctionDef):
        names = list(dict.fromkeys([*names, *_variables(node)]))
    elif isinstance(node, ast.ClassDef):
        names = [name for name in _variables(node) if "." in name]
    inner = [*ancestors, node]
    for child in ast.iter_child_nodes(node):
        if child._fields:
            yield from _sites_in(child, inner, names)
    if isinstance(node, ast.expr | ast.stmt):
        yield Site(node, ancestors, names)


def _variables(scope: ast.AST) -> Iterator[str]:
    for node in ast.walk(scope):
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store()) if name not in ("self", "_"):
                yield name
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield f"self.{name}"


def _other_constants(site: Site) -> Iterator[ast.AST]:
    """A starting value becomes 0 or infinite: `lowest = 2` may pass, but it mends nothing."""
    if _is_constant(site) and not isinstance(site.ancestors[-1], ast.UnaryOp):
        yield ast.Constant(0)
        if not isinstance(site.ancestors[-1], ast.Assign) or type(site.node.value) is bool:
            yield from slips(site.node, site.ancestors[-1])
            yield from map(ast.Constant, (1, 2))
        else:
            yield from map(ast.Name, ("float('inf')", "float('-inf')"))


def _is_constant(site: Site) -> bool:
    return isinstance(site.node, ast.Constant) and not isinstance(site.node.value, str)


def _is_index(site: Site) -> bool:
    """Where brackets would be a syntax error."""
    node, parent = site.node, site.ancestors[-1]
    in_square_brackets = node is getattr(parent, "slice", None)
    return isinstance(node, ast.Slice) or (isinstance(node, ast.Tuple) and in_square_brackets)


# `n + 0` mends `n + 1` too, but `n` says it better: hence this order.
KINDS: Sequence[Kind] = (
    lambda site: dropped_terms(site.node),
    lambda site: () if _is_constant(site) else slips(site.node, site.ancestors[-1]),
    lambda site: moves(site.node),
    _other_constants,
    lambda site: other_operators(site.node),
    lambda site: expressions.rewritten(site.node, site.ancestors[-1]),
    lambda site: other_variables(site.node, site.names),
    lambda site: map(ast.Name, site.names) if _is_constant(site) else (),
    lambda site: expressions.with_a_step(site.node, site.ancestors[-1]),
    lambda site: expressions.with_a_term(site.node, site.ancestors[-1], site.names),
)
