"""What every page is made with: the Jinja environment and the style sheets."""

import re
from collections.abc import Callable
from functools import cache
from typing import Protocol, cast

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from grader.locations import TEMPLATES
from grader.report.markup import markdown, mathml, prose, with_code
from grader.report.values import points


class Macros(Protocol):
    def __getattr__(self, name: str) -> Callable[..., Markup]: ...


@cache
def environment() -> Environment:
    """Templates escape whatever they are given. A page extends base.html."""
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES, encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(
        markdown=markdown, mathml=mathml, prose=prose, with_code=with_code, points=points
    )
    jinja.globals.update(stylesheet=stylesheet)
    return jinja


@cache
def macros(template: str) -> Macros:
    """A template's macros as functions, which cost far less to call than a template to render."""
    return cast(Macros, environment().get_template(template).module)


@cache
def stylesheet(*names: str) -> Markup:
    """These files from the templates folder, without their comments and layout."""
    css = "".join((TEMPLATES / name).read_text(encoding="utf-8") for name in names)
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    return Markup(re.sub(r"(?<=[{};:,]) | (?=[{}])", "", " ".join(css.split())))
