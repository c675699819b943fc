"""Notebooks as students save them. Only each cell's type and text count, since real files often
fail the schema."""

import json
import re
from collections.abc import Sequence
from typing import Any

from grader.intake import limits
from grader.intake.magics import plain_python
from grader.intake.text import defined_names, tidy
from grader.intake.tree import Unreadable
from grader.model.submission import SourceFile
from grader.model.wording import some

TOO_MUCH_CODE = f"holds more than the limit of {limits.SCRIPT_CHARACTERS // limits.MB} MB of code"
_WRITES_MODULE = re.compile(r"\s*%%(?:write)?file +(\w+)\.py\s")
_IMPORT = re.compile(r"^[ \t]*(?:import|from) +(\w+)", re.MULTILINE)


def notebook_source(name: str, cells: Sequence[tuple[int, str]]) -> SourceFile:
    """Numbered code cells as one Python source, in which every line keeps its place."""
    return _joined(name, cells)[0]


def looks_like_notebook(text: str) -> bool:
    return text[:100].lstrip().startswith("{") and '"cell_type"' in text


def read_notebook(name: str, text: str) -> tuple[list[SourceFile], list[str]]:
    """The notebook's code, then the modules it writes for its own use; and notes for its author."""
    code, notes = [], []
    for number, cell in enumerate(_cells(text), start=1):
        kind, source = _kind_and_source(cell)
        if kind == "code":
            code.append((number, source))
        elif "```" not in source and defined_names(source):
            notes.append(f"Cell {number} of {name} is a text cell, so the code in it was not run.")
    if sum(len(source) + 1 for _, source in code) > limits.SCRIPT_CHARACTERS:
        raise Unreadable(TOO_MUCH_CODE)
    file, skipped = _joined(name, code)
    if skipped:
        notes.append(f"Skipped in {name}, as not Python: {some(skipped)}.")
    return [file, *_written_modules(file, code)], notes


def _cells(text: str) -> list[Any]:
    if not text:
        raise Unreadable("is empty")
    if sum(map(text.count, ",[{")) > limits.NOTEBOOK_VALUES:
        raise Unreadable("holds too much saved output; clear the outputs and save it again")
    try:
        notebook = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        raise Unreadable("is damaged, or is not a notebook") from error
    match notebook:
        case {"cells": list(cells)} | {"worksheets": [{"cells": list(cells)}, *_]}:
            return cells
    raise Unreadable("is not a notebook: it has no cells")


def _kind_and_source(cell: Any) -> tuple[Any, str]:
    match cell:
        case {"source": str(text) | list(text)} | {"input": str(text) | list(text)}:
            if isinstance(text, list):
                text = "".join(line for line in text if isinstance(line, str))
            return cell.get("cell_type", "code"), text
    return None, ""


def _joined(name: str, cells: Sequence[tuple[int, str]]) -> tuple[SourceFile, list[str]]:
    texts, starts, skipped = [], [], []
    line = 1
    for number, cell in cells:
        text, escapes = plain_python(tidy(cell))
        texts.append(text + "\n")
        starts.append((line, number))
        skipped += [f"{escape} (cell {number})" for escape in escapes]
        line += text.count("\n") + 1
    return SourceFile(name, "".join(texts), starts), skipped


def _written_modules(notebook: SourceFile, cells: list[tuple[int, str]]) -> list[SourceFile]:
    """What `%%writefile helper.py` would leave beside the notebook for `import helper`."""
    written = {found[1]: cell for cell in cells if (found := _WRITES_MODULE.match(cell[1]))}
    imported = set(_IMPORT.findall(notebook.text)) if written else set()
    folder = notebook.name[: notebook.name.rfind("/") + 1]
    return [
        notebook_source(f"{folder}{module}.py", [cell])
        for module, cell in written.items()
        if module in imported
    ]
