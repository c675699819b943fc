"""What every page is made with: the Jinja environment and the style sheets."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Protocol, cast

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from grader.locations import TEMPLATES
from grader.model.grade import points
from grader.report.markup import markdown, mathml, prose, with_code


class Macros(Protocol):
    def __getattr__(self, name: str) -> Callable[..., Markup]: ...


class _Compiled(FileSystemBytecodeCache):
    """Keeps compiled templates as Python keeps modules: beside their source, where it may."""

    def get_source_checksum(self, source: str) -> str:
        # What a template compiles to also depends on the options in this file.
        return super().get_source_checksum(source + Path(__file__).read_text(encoding="utf-8"))

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)


@cache
def environment() -> Environment:
    """Templates escape whatever they are given. A page extends base.html."""
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES, encoding="utf-8"),
        bytecode_cache=_Compiled(str(TEMPLATES / "__pycache__")),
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
