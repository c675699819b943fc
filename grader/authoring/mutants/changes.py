"""The small changes that are made to a definition, one at a time."""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from grader.edits.nodes import before_and_after, replaced, surrounding
from grader.edits.slips import dropped_terms, other_operators, other_variables, slips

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
        for variant in _variants(node, ancestors):
            shown = surrounding(ancestors, node) if _is_bare(node) else node
            before, after = before_and_after(shown, ancestors[-1], node, variant)
            with replaced(ancestors[-1], node, variant):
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


def _variants(node: ast.AST, ancestors: list[Any]) -> Iterator[ast.AST]:
    yield from slips(node, ancestors[-1])
    yield from dropped_terms(node)
    yield from other_operators(node)
    if functions := [one for one in ancestors if isinstance(one, ast.FunctionDef)]:
        parameters = [one.arg for one in functions[-1].args.args if one.arg != "self"]
        yield from other_variables(node, parameters)


def _is_bare(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) or isinstance(getattr(node, "operand", node), ast.Constant)
