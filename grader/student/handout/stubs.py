"""The Python that a student gets: each unit as a module and as a notebook, and the tests."""

import ast
import json
from typing import Any

from grader.model.grade import points
from grader.model.suite import Task, Unit

# Grading runs this cell too, and there the checker cannot be imported.
_SETUP = """\
try:
    from grader.student.notebook import check, hint
except ImportError:
    def check(task):
        print("To check here, run `%pip install -r requirements.txt`, then this cell again.")
    hint = check"""

_TESTS = '''\
"""One test for each task, on the visible cases. Run `pytest`, or `pytest -k NAME` for a few."""

from grader.student.testing import check  # noqa: F401'''


def module(unit: Unit) -> str:
    parts = [unit.preamble, *(task.stub for task in unit.tasks)]
    return "\n\n\n".join(filter(None, parts)) + "\n"


def notebook(unit: Unit) -> str:
    how = (
        "Fill in a function, run its cell, then run the `check` below it. "
        f'`hint("{unit.tasks[0].id}")` gives a hint. Save the notebook before you submit.'
    )
    cells = [
        ("markdown", f"# {unit.title}\n\n{unit.introduction}\n\n{how}"),
        ("code", f"{given_code(unit)}\n\n{_SETUP}".strip()),
    ]
    for task in unit.tasks:
        cells += [
            ("markdown", _heading(task)),
            ("code", task.stub),
            ("code", f'check("{task.id}")'),
        ]
    document = {
        "cells": [_cell(number, *cell) for number, cell in enumerate(cells, 1)],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def tests(units: list[Unit]) -> str:
    classes = [
        f"class Test{unit.id.title().replace('_', '')}:\n"
        + "\n\n".join(
            f'    def test_{task.id}(self, check):\n        check("{task.id}")'
            for task in unit.tasks
        )
        for unit in units
    ]
    return "\n\n\n".join([_TESTS, *classes]) + "\n"


def given_code(unit: Unit) -> str:
    """The imports and helpers above the first task."""
    tree = ast.parse(unit.preamble)
    start = tree.body[0].end_lineno if ast.get_docstring(tree) is not None else 0
    return "\n".join(unit.preamble.split("\n")[start:]).strip()


def _heading(task: Task) -> str:
    worth = f"{points(task.points)} point{'s' * (task.points != 1)}."
    formula = f"\n\n$${task.formula}$$" if task.formula else ""
    reread = f" Lectures: {task.reread}." if task.reread else ""
    return f"## `{task.id}`{formula}\n\n{worth}{reread}"


def _cell(number: int, kind: str, text: str) -> dict[str, Any]:
    cell = {"cell_type": kind, "id": f"cell-{number}", "metadata": {}}
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return cell | unrun | {"source": text.splitlines(keepends=True)}
