"""Where a submission's answers are, and what each of them calls."""

import difflib
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache, cached_property

from msgspec import Struct

from grader.judge.statements import Statement, bare_code, split
from grader.model.result import Excerpt
from grader.model.submission import SourceFile
from grader.model.suite import Task
from grader.sandbox.messages import Place

_WORD = re.compile(r"[^\W\d]\w*")
_USE = re.compile(r"(?:(?<![\w.])(\w++)\.|(?<![\w.]))([^\W\d]\w*+)")
_LOCAL = re.compile(r"(?:\b(?:def|class) +(\w+)|(?<![\w.])(\w++)(?=(?:, *\w++){0,8} *=(?!=)))")
_BINDING = re.compile(
    r"^[ \t]*+(?:(?:def|class)[ \t]+(\w+)|(\w++)[ \t]*+(?::[^=\n]*+)?=(?!=))", re.M
)
_IMPORTS = re.compile(r"^[ \t]*+(?:from|import) [^(\n]*+(?:\([^()]*+)?", re.M)
_IMPORT = ("import ", "from ")
_PLACEHOLDER = re.compile(
    r"(?>(?:\s*+(?:(?:def|class) [^(:]*+(?:\([^()]*+\))?[^:\n]*+:|[rf]?\"\"|pass\b|\.\.\."
    r"|raise NotImplementedError[(\")]*+))*)\s*+"
)
_LONGEST_EXCERPT = 120  # lines


class Answer(Struct):
    file: int
    statement: Statement
    attempted: bool


class Outline:
    def __init__(self, files: list[SourceFile], tasks: Mapping[str, Task]) -> None:
        self.files = files
        self.statements = [split(file) for file in files]
        self.definitions = [{one.name: one for one in found} for found in self.statements]
        self._import_lines: dict[int, list[str]] = {}
        self.answers: dict[str, Answer] = {}
        self.rivals: dict[str, list[str]] = {}  # other files with a different attempt at a task
        found = [self._answers_in(index, tasks) for index in range(len(files))]
        for name, task in tasks.items():
            if candidates := [answers[name] for answers in found if name in answers]:
                self.answers[name] = self._choose(task, candidates, found)

    def _answers_in(self, file: int, tasks: Mapping[str, Task]) -> dict[str, Answer]:
        answers: dict[str, Answer] = {}
        kept = []
        for statement in self.statements[file]:
            name = statement.name
            if name in tasks:
                attempted = _is_attempt(statement, tasks[name])
                if not attempted and name in answers and answers[name].attempted:
                    self.definitions[file][name] = answers[name].statement
                    continue  # a copy of the stub below the answer
                answers[name] = Answer(file, statement, attempted)
            elif not name:
                for name in _bound_names(statement, tasks):
                    if name not in answers or not answers[name].attempted:
                        answers[name] = Answer(file, statement, True)
            kept.append(statement)
        self.statements[file] = kept
        return answers

    def _choose(
        self, task: Task, candidates: list[Answer], found: list[dict[str, Answer]]
    ) -> Answer:
        """An attempt before a stub, a `def` before an import, the unit's own file before others."""
        if len(candidates) == 1:
            return candidates[0]

        def standing(answer: Answer) -> tuple[bool, bool, bool]:
            stem = self.files[answer.file].name.rpartition("/")[2].partition(".")[0]
            defined = bool(answer.statement.name)
            return answer.attempted, defined, stem == task.unit

        def breadth(answer: Answer) -> tuple[int, int]:
            attempts = sum(one.attempted for one in found[answer.file].values())
            return attempts, -len(self.files[answer.file].name)

        best = max(candidates, key=lambda answer: (standing(answer), breadth(answer)))
        rivals = [
            self.files[one.file].name
            for one in candidates
            if standing(one) == standing(best)
            and one.statement.code.split() != best.statement.code.split()
        ]
        if rivals and best.attempted and best.statement.name:
            self.rivals[task.id] = rivals
        return best

    def at(self, place: Place) -> Statement | None:
        """The statement at a place that the sandbox named, which may be made up."""
        file, line = place
        if 0 <= file < len(self.files):
            for statement in self.statements[file]:
                if statement.line <= line <= statement.last_line:
                    return statement
        return None

    def reached(self, file: int, statement: Statement) -> Iterator[tuple[int, Statement]]:
        """The student's definitions that a statement may call, nearest first."""
        queue, seen = [(file, statement)], {id(statement)}
        for file, statement in queue:
            for found in self._used(file, statement):
                if id(found[1]) not in seen:
                    seen.add(id(found[1]))
                    queue.append(found)
                    yield found

    def _used(self, file: int, statement: Statement) -> Iterator[tuple[int, Statement]]:
        code = statement.code
        others = [name for names in self.definitions for name in names if name in code]
        if set(others) <= {"", statement.name}:
            return
        local = {name for pair in _LOCAL.findall(code) for name in pair}
        for owner, name in dict.fromkeys(_USE.findall(code)):
            if not owner and name in self.definitions[file] and name not in local:
                yield file, self.definitions[file][name]
            elif owner or name not in local:
                yield from self._imported(file, owner or name, name)

    def _imported(self, file: int, bound: str, name: str) -> Iterator[tuple[int, Statement]]:
        """The definition of `name` in another file, if this file's imports bind `bound` to it."""
        for other, names in enumerate(self.definitions):
            if other != file and name in names:
                stem = self.module_name(other).rpartition(".")[2]
                for line in self._imports(file):
                    words = _WORD.findall(line)
                    if stem in words and (bound in words or "*" in line):
                        yield other, names[name]

    def _imports(self, file: int) -> list[str]:
        """The file's import statements, those inside functions too."""
        if file not in self._import_lines:
            codes = [one.code for one in self.statements[file] if "import" in one.code]
            self._import_lines[file] = [line for code in codes for line in _IMPORTS.findall(code)]
        return self._import_lines[file]

    def module_name(self, file: int) -> str:
        return self._module_names[file]

    @cached_property
    def _module_names(self) -> dict[int, str]:
        """Of hw.py and hw.ipynb, `import hw` means the script, unless it has more stubs left."""

        def rank(file: int) -> tuple[int, bool]:
            return self.files[file].text.count("raise NotImplementedError"), not self.files[
                file
            ].name.endswith(".py")

        names: dict[str, int] = {}
        for file in sorted(range(len(self.files)), key=rank):
            stem = self.files[file].name.rpartition(".")[0] or self.files[file].name
            name = stem.replace(".", "~").replace("/", ".")
            names[f"{name}~{file}" if name in names else name] = file
        return {file: name for name, file in names.items()}

    def near_name(self, name: str, taken: Collection[str]) -> str | None:
        """A definition that was probably meant to be called `name`."""
        spare = {
            one.lower(): one for names in self.definitions for one in names if one not in taken
        }
        close = difflib.get_close_matches(name.lower(), spare, n=1, cutoff=0.8)
        return spare[close[0]] if close else None

    def where(self, place: Place) -> str:
        file = self.files[place[0]]
        cell, line = file.locate(place[1])
        return f"line {line} of {file.name}" if cell is None else f"line {line} of cell {cell}"

    def excerpt(self, file: int, statement: Statement, failing: int | None = None) -> Excerpt:
        skipped = max(0, (failing or 0) - statement.line - _LONGEST_EXCERPT + 10)
        lines = statement.text.split("\n")[skipped : skipped + _LONGEST_EXCERPT]
        source = self.files[file]
        cell, first_line = source.locate(statement.line + skipped)
        failing_line = source.locate(failing)[1] if failing else None
        text = "\n".join([line[:500] for line in lines])
        return Excerpt(source.name, text, first_line, failing_line, cell)


def _is_attempt(statement: Statement, task: Task) -> bool:
    code = statement.code
    return not _PLACEHOLDER.fullmatch(code) and _significant(code) != _significant_in_stub(
        task.stub
    )


def _significant(code: str) -> list[str]:
    return code.replace('""', "").split()


@cache
def _significant_in_stub(stub: str) -> list[str]:
    return _significant(bare_code(stub))


def _bound_names(statement: Statement, tasks: Collection[str]) -> list[str]:
    """Tasks answered by an assignment, an import, or a definition inside `if` or `try`."""
    code = statement.code
    if code.startswith(_IMPORT):
        names = re.findall(r"(\w++)(?!\s+as\b|\.)", code.partition("import ")[2])
    else:
        names = [defined or assigned for defined, assigned in _BINDING.findall(code)]
    return [name for name in names if name in tasks]
