"""Reading a unit's stub.py, the file that students fill in."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Definition:
    text: str
    docstring: str
    first_line: int


@dataclass
class Stub:
    title: str
    introduction: str
    text: str
    definitions: dict[str, Definition]

    def without(self, names: Iterable[str]) -> str:
        """All but these definitions: the docstring, the imports and the given helpers."""
        text = self.text
        for name in names:
            before, _, after = text.partition(self.definitions[name].text)
            text = f"{before.rstrip()}\n\n\n{after.lstrip()}"
        return text.strip()


def read_stub(path: Path) -> Stub:
    text = path.read_text(encoding="utf-8-sig")
    tree = ast.parse(text, path)
    lines = text.split("\n")
    title, _, introduction = (ast.get_docstring(tree) or path.parent.name).partition("\n")
    definitions = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            first = min(part.lineno for part in (node, *node.decorator_list))
            source = "\n".join(lines[first - 1 : node.end_lineno])
            definitions[node.name] = Definition(source, ast.get_docstring(node) or "", first)
    return Stub(title.rstrip("."), introduction.strip(), text, definitions)
