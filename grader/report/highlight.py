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
    |(?P<string>(?P<quote>"{{3}}|'{{3}}|"|')(?>(?:[^\\"']++|\\.?|(?!(?P=quote)).)*)(?P<end>(?P=quote))?)
    |\b(?:(?P<keyword>{"|".join(keyword.kwlist)})\b|(?P<number>\d[\w.]*+(?:(?<=[eE])[-+]\d+)?))""",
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
    still_open = ""

    def element(token: re.Match[str]) -> str:
        nonlocal still_open
        name = _ELEMENTS[str(token.lastgroup)]
        if name == "q" and len(token["quote"]) == 3 and not token["end"]:
            still_open = token["quote"]
        return f"<{name}>{token[0]}</{name}>"

    # A string that began above is read by putting its quote in front, which is then not shown.
    html = _TOKEN.sub(element, open_quote + escape(printable(line), quote=False))
    return Markup(html.replace(open_quote, "", 1)), still_open


_remembered = lru_cache(maxsize=4096)(_line)  # a class shares most of its lines with the stub
