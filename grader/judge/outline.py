"""Where a submission's answers are, and what each of them calls."""

import difflib
import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping
from functools import cache, cached_property
from itertools import islice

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
_MOST_COMPARED = 300  # names, in the search for a misspelt one
_MOST_NAMED = 8  # files, by one import statement

Found = tuple[int, Statement]  # with the index of its file


class Answer(Struct):
    file: int
    statement: Statement
    attempted: bool


class Outline:
    def __init__(self, files: list[SourceFile], tasks: Mapping[str, Task]) -> None:
        self.files = files
        self.statements = [split(file) for file in files]
        self.definitions = [{one.name: one for one in found} for found in self.statements]
        self._sources: dict[int, dict[str, set[int]]] = {}
        self._uses: dict[int, list[Found]] = {}  # by the statement's id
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
        words, rank = best.statement.code.split(), standing(best)
        rivals = [
            self.files[one.file].name
            for one in candidates
            if standing(one) == rank and one.statement.code.split() != words
        ]
        if rivals and best.attempted and best.statement.name:
            self.rivals[task.id] = rivals
        return best

    def at(self, place: Place) -> Statement | None:
        """The statement at a place that the sandbox named, which may be made up."""
        file, line = place
        if 0 <= file < len(self.files):
            statements = self.statements[file]
            after = bisect_right(statements, line, key=lambda one: one.line)
            if after and line <= statements[after - 1].last_line:
                return statements[after - 1]
        return None

    def reached(self, file: int, statement: Statement) -> Iterator[Found]:
        """The student's definitions that a statement may call, nearest first."""
        queue, seen = [(file, statement)], {id(statement)}
        for file, statement in queue:
            if id(statement) not in self._uses:
                self._uses[id(statement)] = list(self._used(file, statement))
            for found in self._uses[id(statement)]:
                if id(found[1]) not in seen:
                    seen.add(id(found[1]))
                    queue.append(found)
                    yield found

    def _used(self, file: int, statement: Statement) -> Iterator[Found]:
        code = statement.code
        if self._defined.keys() & _WORD.findall(code) <= {statement.name}:
            return
        local = {name for pair in _LOCAL.findall(code) for name in pair}
        for owner, name in dict.fromkeys(_USE.findall(code)):
            if not owner and name in self.definitions[file] and name not in local:
                yield file, self.definitions[file][name]
            elif name in self._defined and (owner or name not in local):
                sources = self._imports(file)
                for word in (owner or name, "*"):
                    for other in sorted(self._defined[name].intersection(sources.get(word, ()))):
                        yield other, self.definitions[other][name]

    @cached_property
    def _defined(self) -> dict[str, set[int]]:
        """The files that define each name."""
        files: dict[str, set[int]] = {}
        for file, names in enumerate(self.definitions):
            for name in names:
                files.setdefault(name, set()).add(file)
        return files

    def _imports(self, file: int) -> dict[str, set[int]]:
        """For each word of a file's imports, also those in functions, the files named beside it."""
        if file not in self._sources:
            sources = self._sources[file] = {}
            stems: dict[str, list[int]] = {}
            for other in {*range(len(self.files))} - {file}:
                stems.setdefault(self.module_name(other).rpartition(".")[2], []).append(other)
            codes = [one.code for one in self.statements[file] if "import" in one.code]
            for line in {line for code in codes for line in _IMPORTS.findall(code)}:
                words = _WORD.findall(line) + ["*"] * ("*" in line)
                named = [other for word in words for other in stems.get(word, ())[:_MOST_NAMED]]
                for word in words if named else ():
                    sources.setdefault(word, set()).update(named[:_MOST_NAMED])
        return self._sources[file]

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
        names = (one for one in self._defined if one not in taken)
        spare = {one.lower(): one for one in islice(names, _MOST_COMPARED)}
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
        names = re.findall(r"\b(\w++)(?!\s+as\b|\.)", code.partition("import ")[2])
    else:
        names = [defined or assigned for defined, assigned in _BINDING.findall(code)]
    return [name for name in names if name in tasks]
