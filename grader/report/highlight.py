"""Python into highlighted lines of HTML, in one pass, whether or not the code parses.

Style them with `.code` in base.css. A page may hold thousands of tokens, so each kind has a
one-letter element of its own and no class.
"""

import keyword
import re
from functools import lru_cache
from html import escape

from markupsafe import Markup

from grader.terminal import printable

_ELEMENTS = {"keyword": "b", "comment": "i", "string": "q", "number": "u"}
_TOKEN = re.compile(
    rf"""(?P<comment>\#.*)
    |(?P<string>(?P<quote>"{{3}}|'{{3}}|"|')(?:\\.?|(?!(?P=quote)).)*+(?P<closed>(?P=quote))?)
    |\b(?P<keyword>{"|".join(keyword.kwlist)})\b
    |\b(?P<number>\d[\w.]*+(?:(?<=[eE])[-+]\d+)?)""",
    re.VERBOSE,
)


def highlight(code: str) -> list[Markup]:
    """One piece of HTML for each line of `code`. No element spans two lines."""
    lines, quote = [], ""
    for line in code.split("\n"):
        html, quote = (_remembered if len(line) < 200 else _line)(line, quote)
        lines.append(html)
    return lines


def _line(line: str, open_quote: str) -> tuple[Markup, str]:
    """The line, and the triple quote that is still open at its end, if any."""
    # A string that began above is read by putting its quote in front, which is then not shown.
    text, position = open_quote + printable(line), len(open_quote)
    html, open_quote = "", ""
    for token in _TOKEN.finditer(text):
        element = _ELEMENTS[str(token.lastgroup)]
        start = max(position, token.start())
        before, inside = (
            escape(text[position:start], False),
            escape(text[start : token.end()], False),
        )
        html += f"{before}<{element}>{inside}</{element}>"
        position = token.end()
        if element == "q" and len(token["quote"]) == 3 and not token["closed"]:
            open_quote = token["quote"]
    return Markup(html + escape(text[position:], False)), open_quote


_remembered = lru_cache(maxsize=4096)(_line)  # a class shares most of its lines with the stub
