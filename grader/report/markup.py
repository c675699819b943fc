"""Text into HTML: a course's Markdown and maths, and a student's text, which stays text."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from markupsafe import Markup, escape
from math_core import LatexError, LatexToMathML

from grader.terminal import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_TYPESETTER = LatexToMathML(fancy_error=False)
_MOST_CODE_SPANS = 12  # so that a text grows by little
_CODE = re.compile(r"`([^`\n]+)`")
_CODE_OR_MATHS = re.compile(_CODE.pattern + r"|\$(?!\s)([^$\n]+)(?<!\s)\$")


@lru_cache(maxsize=1024)
def mathml(latex: str, block: bool = False) -> Markup:
    """LaTeX as MathML, or as it was written where it cannot be typeset."""
    latex = printable(latex)
    try:
        return Markup(_TYPESETTER.convert_with_local_state(latex, displaystyle=block))
    except LatexError:
        return Markup("<code>%s</code>") % latex


@lru_cache(maxsize=4096)
def markdown(text: str) -> Markup:
    """Markdown with $maths$ and $$displayed maths$$. Raw HTML stays text; nothing is fetched."""
    return Markup(_parser().render(text))


@lru_cache(maxsize=1024)
def prose(text: str) -> Markup:
    """A sentence with `code` and $maths$. Unlike in Markdown, a * or an _ means itself."""
    parts = _CODE_OR_MATHS.split(printable(text))
    html = [escape(parts[0])]
    for code, latex, after in zip(parts[1::3], parts[2::3], parts[3::3]):
        html += Markup("<code>%s</code>") % code if code else mathml(latex), escape(after)
    return Markup("".join(html))


def with_code(text: str) -> Markup:
    """Plain text, which may quote a student's, with what is in `backticks` set as code."""
    return Markup(_CODE.sub(r"<code>\1</code>", str(escape(printable(text))), _MOST_CODE_SPANS))


def clipped(text: str, size: int) -> str:
    """A student's text, made printable and cut to take about `size` bytes of a page at most."""
    kept = printable(text[:size])
    whole = len(text) <= size
    while (taken := len(escape(kept).encode())) > size:
        kept, whole = kept[: len(kept) * size // taken], False
    return kept if whole else f"{kept}…"


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt("js-default").disable("image")
    dollarmath_plugin(parser, allow_labels=False, allow_space=False, double_inline=True)
    parser.add_render_rule(
        "math_inline", lambda _, tokens, at, *__: str(mathml(tokens[at].content))
    )
    for rule in "math_block", "math_inline_double":
        parser.add_render_rule(
            rule, lambda _, tokens, at, *__: str(mathml(tokens[at].content, block=True))
        )
    return parser
