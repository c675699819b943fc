"""The syntax tree of one of a student's definitions, where that is safe to make."""

import ast
import re
import warnings

from grader.judge.statements import Statement

_LONGEST = 6000  # characters
_DEEPEST = 8  # brackets: Python's parser can take time exponential in their depth
_BRACKET = re.compile(r"[][(){}]")


def parsed(statement: Statement) -> ast.Module | None:
    if len(statement.text) > _LONGEST or _nesting(statement.code) > _DEEPEST:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(statement.text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _nesting(code: str) -> int:
    depth = deepest = 0
    for bracket in _BRACKET.findall(code):
        depth = max(0, depth + (1 if bracket in "([{" else -1))
        deepest = max(deepest, depth)
    return deepest
