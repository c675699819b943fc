"""What a student reads: the README, the front page, and a page of statements for each unit."""

import ast
import re
from typing import NamedTuple

from markupsafe import Markup

from grader.model.suite import Suite, Task, Unit
from grader.report.highlight import highlight
from grader.report.markup import markdown
from grader.report.pages import environment
from grader.report.values import show
from grader.student.handout.stubs import given_code

_EXAMPLE = re.compile(r"^(>>> .*(?:\n.+)*)", re.MULTILINE)


class Definition(NamedTuple):
    signature: Markup
    statement: Markup


def readme(suite: Suite) -> str:
    template = environment().overlay(autoescape=False, bytecode_cache=None, cache_size=0)
    return template.get_template("handout/README.md").render(suite=suite) + "\n"


def index(suite: Suite) -> str:
    return environment().get_template("handout/index.html").render(suite=suite)


def unit_page(suite: Suite, unit: Unit) -> str:
    given = given_code(unit)
    has_helpers = any(
        not isinstance(node, ast.Import | ast.ImportFrom) for node in ast.parse(given).body
    )
    return (
        environment()
        .get_template("handout/unit.html")
        .render(
            suite=suite,
            unit=unit,
            given=_code(given) if has_helpers else "",
            definitions=_definitions,
            code=_code,
            show=show,
        )
    )


def _definitions(task: Task) -> list[Definition]:
    """The function, or the class and then each of its methods."""
    return [
        Definition(_code(_signature(node)), _statement(ast.get_docstring(node) or ""))
        for node in ast.walk(ast.parse(task.stub))
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    ]


def _signature(node: ast.FunctionDef | ast.ClassDef) -> str:
    if isinstance(node, ast.ClassDef):
        return f"class {node.name}"
    return f"def {node.name}({ast.unparse(node.args)})"


def _statement(docstring: str) -> Markup:
    parts = _EXAMPLE.split(docstring)
    return Markup("").join(
        _code(part) if number % 2 else markdown(part) for number, part in enumerate(parts)
    )


def _code(text: str) -> Markup:
    return Markup('<pre class="code">%s</pre>') % Markup("\n").join(highlight(text))
