"""A student's code as a numbered listing of bounded size, with the failing line marked."""

import re
from functools import lru_cache

from markupsafe import Markup

from grader.model.result import Excerpt
from grader.report.highlight import highlight
from grader.report.markup import clipped
from grader.report.pages import macros

_LONGEST_LINE = 240
_BYTES_A_LINE = 120  # on average; lines that are dense with tokens make a listing shorter
_DOCSTRING = re.compile(r"""\s*[rR]?("{3}|'{3})""")


def listing(excerpt: Excerpt, most_lines: int) -> Markup:
    lines = excerpt.text.rstrip().split("\n")
    failing = None if excerpt.failing_line is None else excerpt.failing_line - excerpt.first_line
    shown = _worth_showing(lines, failing, most_lines)
    html = dict(zip(shown, highlight("\n".join([_short(lines[at]) for at in shown]))))
    size = len("".join(html.values()).encode())
    while size > most_lines * _BYTES_A_LINE and len(shown) > 1:
        farthest = max(0, -1, key=lambda end: abs(shown[end] - (failing or 0)))
        size -= len(html[shown.pop(farthest)].encode())

    # Joined here, not in the template, where a loop takes several times as long.
    rows, following = [], 0
    for at in shown:
        if at > following:
            rows.append(_gap(at - following))
        element = "mark" if at == failing else "span"
        rows.append(f"<{element} data-n={excerpt.first_line + at}>{html[at]!s}\n</{element}>")
        following = at + 1
    if following < len(lines):
        rows.append(_gap(len(lines) - following))
    caption = _caption(excerpt.file, excerpt.cell, excerpt.failing_line)
    return Markup(f'{caption}<pre class="code listing" tabindex="0">{"".join(rows)}</pre>')


@lru_cache(maxsize=256)
def _caption(file: str, cell: int | None, failing_line: int | None) -> str:
    return str(macros("evidence.html").place(clipped(file, 120), cell, failing_line))


def _worth_showing(lines: list[str], failing: int | None, most: int) -> list[int]:
    """The lines nearest the failing one, or else the first, less the middle of long docstrings."""
    kept: list[int] = []
    quote, opened = "", 0
    for at, line in enumerate(lines):
        if not quote or at == failing or quote in line:
            kept.append(at)
        if quote and quote in line:
            quote = ""
            if at == opened + 2 and kept[-2] == opened:  # a gap would be no shorter
                kept.insert(-1, at - 1)
        elif not quote and lines[at - 1].endswith(":") and (found := _DOCSTRING.match(line)):
            quote, opened = found[1] if line.count(found[1]) == 1 else "", at
    centre = kept.index(failing) if failing in kept else 0
    start = max(0, min(centre - most // 2, len(kept) - most))
    return kept[start : start + most]


def _short(line: str) -> str:
    return line if len(line) <= 80 else clipped(line, _LONGEST_LINE)


def _gap(count: int) -> str:
    return f"<span><i>⋯ {count} more line{'s' * (count > 1)}</i>\n</span>"
