"""Two fingerprints for each line of a function. Neither changes with names, comments, layout or
the order of independent lines. The text is tokenised in linear time and never parsed."""

import builtins
import keyword
import re
from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec import Struct
from msgspec.structs import replace

_NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
# `self.total` is one variable; `.mean` is a word that no renaming changes.
_TOKEN = re.compile(_NUMBER.pattern + r'|self\.\w+|\.?\w+|""|[-+*/%@&|^<>=!:]{1,3}=|\*\*|//|\S')
_OWNER = re.compile(r"(?<![\w.])\w+")
_BUILTINS = frozenset(dir(builtins))
_OPEN, _CLOSE = ("(", "[", "{"), (")", "]", "}")
_FULL_LINE = 12  # tokens
_COMPARISONS = ("==", "!=", "<=", ">=")


class Line(Struct, frozen=True):
    """A logical line. `first` and `last` count from the start of the statement."""

    first: int
    last: int
    size: float  # 1 for a line of ordinary length or more
    shape: int  # the line by itself
    lineage: int  # its shape, with the lineage of its block and of every value that it uses
    sources: tuple[int, ...]  # those lineages


class _Form(Struct):
    shape: int
    tokens: int
    variables: list[str]  # in order of first mention
    assigned: list[str]
    overwritten: set[str]  # assigned without being read


def fingerprints(code: str) -> list[Line]:
    """`code` is one top-level statement, without comments and with empty strings."""
    lines = []
    origin: dict[str, tuple[int, int]] = {}  # variable: the line that last set it, and its place
    blocks: list[tuple[int, int]] = []  # (indent, lineage) of the enclosing headers
    receiver = "self"
    for first, last, indent, text in _logical_lines(code):
        while blocks and blocks[-1][0] >= indent:
            blocks.pop()
        if text.startswith(("def ", "class ")):
            parameters = _parameters(text)
            if code.startswith("class ") and not blocks:  # each method starts afresh
                origin, receiver = {}, parameters[0] if parameters else "self"
            origin.update((name, (0, place)) for place, name in enumerate(parameters))
            continue
        if receiver != "self":
            text = _OWNER.sub(partial(_as_self, receiver), text)
        form = _form(text)
        inputs = [None if name in form.overwritten else origin.get(name) for name in form.variables]
        block = blocks[-1][1] if blocks else 0
        lineage = hash((form.shape, block, *inputs))
        sources = tuple(filter(None, [block, *(found[0] for found in inputs if found)]))
        size = min(form.tokens / _FULL_LINE, 1)
        lines.append(Line(first, last, size, form.shape, lineage, sources))
        origin.update((name, (lineage, place)) for place, name in enumerate(form.assigned))
        if text.endswith(":"):
            blocks.append((indent, lineage))
    if len(lines) == 1:  # there are few ways to write a one-liner, even if a small class hides that
        return [replace(lines[0], size=lines[0].size / 2)]
    return lines


def _as_self(receiver: str, owner: re.Match[str]) -> str:
    return "self" if owner[0] == receiver else owner[0]


def _logical_lines(code: str) -> Iterator[tuple[int, int, int, str]]:
    """First line, last line, indent and text, leaving out blank lines and docstrings."""
    parts: list[str] = []
    depth = 0
    lines = code.split("\n")
    for number, line in enumerate(lines):
        parts.append(line.removesuffix("\\"))
        depth += sum(map(line.count, _OPEN)) - sum(map(line.count, _CLOSE))
        if (depth > 0 or line.endswith("\\")) and number + 1 < len(lines):
            continue
        whole = " ".join(parts)
        indent = len(whole) - len(whole.lstrip())
        for text in whole.split(";"):
            if text.strip(' \t"'):
                yield number + 1 - len(parts), number, indent, text.strip()
        parts, depth = [], 0


def _parameters(header: str) -> list[str]:
    names, depth, previous = [], 0, ""
    for token in _TOKEN.findall(header):
        if depth == 1 and previous in ("(", ",") and token.isidentifier():
            names.append(token)
        depth += (token in _OPEN) - (token in _CLOSE)
        previous = token
    return names


@lru_cache(maxsize=20_000)  # a class shares most of its lines
def _form(text: str) -> _Form:
    tokens = _without_grouping(_TOKEN.findall(text))
    shape: list[str | int] = []
    numbers: dict[str, int] = {}
    mentioned: list[str] = []
    targets: list[str] = []
    plain_targets = True  # as opposed to `a[i] = ...` or `a += ...`, which also read `a`
    depth = 0
    for token, following in zip(tokens, [*tokens[1:], ""]):
        depth += (token in _OPEN) - (token in _CLOSE)
        if token == "," and following in (*_CLOSE, ""):
            continue  # formatters add it
        if depth and following == "=":
            shape.append("keyword")
        elif _is_variable(token, following):
            shape.append(numbers.setdefault(token, len(numbers)))
            mentioned.append(token)
        elif _NUMBER.match(token):
            shape.append(repr(float(token)))  # 1, 1. and 1.0 are one number
        else:
            shape.append(token)
            if not targets and not depth and _assigns(token, tokens[0]):
                plain_targets = token in ("=", "in") and "[" not in shape
                targets = mentioned[:] if plain_targets else mentioned[:1]
    overwritten = set(targets) - set(mentioned[len(targets) :]) if plain_targets else set()
    if not targets and mentioned[:1] == tokens[:1] and ".append" in tokens:
        targets = mentioned[:1]
    return _Form(hash(tuple(shape)), len(shape), list(numbers), targets, overwritten)


def _without_grouping(tokens: list[str]) -> list[str]:
    """Keep only the round brackets of calls: the others come and go with the layout."""
    kept, is_call = [], []
    for previous, token in zip(["", *tokens], tokens):
        if token == "(":
            is_call.append(previous in _CLOSE or _is_name(previous.rpartition(".")[2]))
            if not is_call[-1]:
                continue
        elif token == ")" and is_call and not is_call.pop():
            continue
        kept.append(token)
    return kept


def _is_name(token: str) -> bool:
    return token.isidentifier() and not keyword.iskeyword(token)


def _is_variable(token: str, following: str) -> bool:
    if token in _BUILTINS and following == "(":
        return False
    return _is_name(token) or token.startswith("self.")


def _assigns(token: str, first_token: str) -> bool:
    if first_token == "for":
        return token == "in"
    return token.endswith("=") and token not in _COMPARISONS
