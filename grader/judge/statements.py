"""A student's file as top-level statements, so that one broken statement spoils no other.

This reads text with regular expressions, in linear time. Python's own parser can be made to take
exponential time, so whole files meet it only inside the sandbox.
"""

import re

from msgspec import Struct

from grader.model.submission import SourceFile

# (?>(?:...)*) and not (?:...)*+, which Python gets wrong before 3.11.5.
_QUOTED = re.compile(
    r"""\#[^\n]*+
      | \"\"\"(?>(?:[^"\\]++|\\.|"(?!""))*)(?:\"\"\")?
      | '''(?>(?:[^'\\]++|\\.|'(?!''))*)(?:''')?
      | "(?>(?:[^"\\\n]++|\\.)*)"?
      | '(?>(?:[^'\\\n]++|\\.)*)'?""",
    re.VERBOSE | re.DOTALL,
)
_MARGIN = re.compile(r"\n(?=\S| (?:def|class) )")
_CLAUSE = re.compile(r"(?:else|elif|except|finally)\b")
_DECORATED = re.compile(r"@|(?:async|def|class)\s")
_NEVER_IN_BRACKETS = re.compile(r"(?:def|class|import)\s|from\s+[\w.]+\s+import\s")
_DEFINITION = re.compile(r"^(?:async[ \t]+)?(?:def|class)[ \t]+(\w+)", re.MULTILINE)
_DEEPER_BODY = re.compile(r"[^\n]*+(?>(?:\n[ \t]*+(?=\n))*)(?:\n(?:  |\t)|(?<!:)\s*+\Z)")
_MOST_RUNAWAYS = 20  # unclosed strings: what follows each is read again


class Statement(Struct, gc=False):
    line: int
    text: str
    code: str  # the same lines with no comments and with empty strings
    name: str  # of the function or class that it defines, if it is a definition
    last_line: int


def split(source: SourceFile) -> list[Statement]:
    lines = source.text.split("\n")
    starts = sorted({1, *(first for first, _ in source.cells)})
    return [
        statement
        for start, end in zip(starts, [*starts[1:], len(lines) + 1])
        for statement in _split_cell(lines[start - 1 : end - 1], start)
    ]


def _split_cell(lines: list[str], first_line: int) -> list[Statement]:
    statements = []
    offset = 0
    for group in _grouped(_MARGIN.split(bare_code("\n".join(lines)))):
        whole = "\n".join(group)
        if code := whole.rstrip():
            text = "\n".join(lines[offset : offset + code.count("\n") + 1])
            if code.startswith((" def ", " class ")):  # a stray space: Python will say so
                code = code[1:]
            found = _DEFINITION.search(code)
            line, name = first_line + offset, found[1] if found else ""
            statements.append(Statement(line, text, code, name, line + code.count("\n")))
        offset += whole.count("\n") + 1
    return statements


def _grouped(pieces: list[str]) -> list[list[str]]:
    """Each piece starts at the margin, but not each starts a statement."""
    opened = [sum(map(one.count, "([{")) - sum(map(one.count, ")]}")) for one in pieces]
    closed = [0] * (len(pieces) + 1)  # how many earlier brackets are closed from each piece on
    for at in reversed(range(len(pieces))):
        if closed[at + 1] > opened[at] and not _NEVER_IN_BRACKETS.match(pieces[at]):
            closed[at] = closed[at + 1] - opened[at]
    groups: list[list[str]] = []
    depth, decorating = 0, False
    for at, piece in enumerate(pieces):
        if groups and (0 < depth <= closed[at] or _continues(groups[-1], piece, decorating)):
            groups[-1].append(piece)
        else:
            groups.append([piece])
            depth, decorating = 0, piece.startswith("@")
        depth += opened[at]
        decorating = decorating and not _DEFINITION.match(piece)
    return groups


def _continues(group: list[str], piece: str, decorating: bool) -> bool:
    if piece.startswith(" "):  # a definition after one space: a slip, unless that is the indent
        return len(group) > 1 or not _DEEPER_BODY.match(group[0])
    if decorating and _DECORATED.match(piece):
        return True
    return group[-1].endswith("\\") or bool(_CLAUSE.match(piece))


def bare_code(text: str) -> str:
    """`text` without comments and the insides of strings, line for line."""
    parts, position, runaways = [], 0, 0
    while found := _QUOTED.search(text, position):
        start, end = found.span()
        parts.append(text[position:start])
        if text[start] != "#":
            if "\n" in found[0] and runaways < _MOST_RUNAWAYS:
                end = start + _until_runaway(found[0])
                runaways += end < found.end()
            parts.append('""' + '\n ""' * text.count("\n", start, end))
            if end < found.end() or (end == len(text) and not _is_closed(found[0])):
                parts.append("?")  # so that it does not pass for a stub's docstring
        position = end
    parts.append(text[position:])
    return "".join(parts)


def _is_closed(string: str) -> bool:
    return string.endswith(string[:3] if string[:3] in ('"""', "'''") else string[0])


def _until_runaway(string: str) -> int:
    """The length of a string or, if it was never closed, of its part before the next definition.

    An unclosed docstring runs on to the end of the file or to the opening of the next docstring.
    """
    swallowed = _DEFINITION.search(string)
    if swallowed:
        before = string[:-3].rstrip(" \tr")
        if not _is_closed(string) or (before.endswith(":\n") and len(before) < len(string) - 3):
            return swallowed.start() - 1
    return len(string)
