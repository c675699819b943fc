"""The course in the authoring guide, taken from the guide itself."""

import re
from pathlib import Path

from click.testing import CliRunner

from grader.cli import main

GUIDE = Path(__file__).parents[2] / "docs" / "authoring.md"
STUB, TASKS = "exercises/money/stub.py", "exercises/money/tasks.py"
SOLUTIONS, CHECKS = "exercises/money/solutions.py", "exercises/money/checks.py"
REFERENCE = "reference/money.py"


class Money:
    def __init__(self, root):
        self.root = root
        sections = r"^### (\S+/\S+)\n.*?^```\w+\n(.*?)^```"
        for name, text in re.findall(sections, GUIDE.read_text(encoding="utf-8"), re.M | re.S):
            self.write(name, text)

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        assert self.read(name).count(old) == 1
        self.write(name, self.read(name).replace(old, new))

    def place(self, name, text):
        """The file and the line where `text` starts."""
        source = self.read(name)
        return f"{self.root / name}:{source[: source.index(text)].count(chr(10)) + 1}"

    def verify(self, *options):
        return grader("verify", "--course", self.root, "--seed", "s", *options)


def grader(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
