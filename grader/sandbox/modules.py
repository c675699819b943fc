"""Inside the sandbox: a student's files as modules, run one top-level statement at a time."""

import __future__

import ast
import builtins
import re
import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any

from grader.model.values import encodable
from grader.sandbox import limits
from grader.sandbox.messages import FILE_PREFIX, Place, Program, Raised, Statements

# An annotation such as pd.Series must not need pandas.
_FLAGS = __future__.annotations.compiler_flag
_PACKAGE = "submission."
_MOST_PLACES = 20
_LONGEST_MESSAGE = 300
_DEFINES = ("def ", "class ", "@")


class Modules:
    def __init__(
        self,
        program: Program,
        allowed: Collection[str],
        printer: Callable[..., None],
        announce: Callable[[Place], None],
    ) -> None:
        self.files, _, self.graded, _ = program
        self.allowed = allowed
        self.announce: Callable[[Place], None] | None = announce
        self.failures: list[tuple[Place, Raised]] = []
        self.indexes = {name: index for index, (name, _) in enumerate(self.files)}
        self.loaded: dict[str, ModuleType] = {}
        self.linked = False  # whether any file has imported another
        vars(builtins).update(print=printer, __import__=self._import)

    def load(self, name: str) -> ModuleType:
        """The module of a file, or the package of a folder."""
        if name in self.loaded:
            return self.loaded[name]
        module = self.loaded[name] = sys.modules[_PACKAGE + name] = ModuleType(_PACKAGE + name)
        module.__file__ = name.rpartition(".")[2] + ".py"
        index = self.indexes.get(name, self.indexes.get(f"{name}.__init__"))
        if index is not None:
            module.__package__ = _PACKAGE + self.files[index][0].rpartition(".")[0]
            self._run(index, vars(module))
        return module

    @contextmanager
    def patched(self, index: int, definition: str) -> Iterator[None]:
        namespace = vars(self.load(self.files[index][0]))
        original = dict(namespace)
        try:
            with suppress(BaseException):  # the original then stands, and is as wrong as before
                exec(compile(definition, "<patch>", "exec", _FLAGS, dont_inherit=True), namespace)
            yield
        finally:
            namespace.update(original)

    def _run(self, index: int, namespace: dict[str, Any]) -> None:
        filename = f"{FILE_PREFIX}{index}"
        answers: dict[str, Any] = {}
        functions: dict[str, Any] = {}
        for line, text in self.files[index][1]:
            if self.announce:
                self.announce((index, line))
            if "=" in text and not text.startswith(_DEFINES):
                functions |= {name: one for name, one in namespace.items() if callable(one)}
            source = "\n" * (line - 1) + text
            try:
                exec(compile(source, filename, "exec", _FLAGS, dont_inherit=True), namespace)
            except BaseException as error:
                if len(self.failures) < limits.FAILED_STATEMENTS:
                    self.failures.append(((index, line), describe(error)))
                if "import" in text:
                    _import_the_rest(text, filename, namespace)
            for name in self.graded:
                if name not in text:
                    continue
                if callable(namespace.get(name)):
                    answers[name] = namespace[name]
                elif name in answers:  # a trial such as `mae = mae(y, y_hat)`
                    namespace[name] = answers[name]
        _restore_functions(namespace, functions, self.files[index][1])

    def _import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Any = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        importer = globals.get("__name__", "") if globals else ""
        if not globals or not importer.startswith(_PACKAGE):
            return _real_import(name, globals, locals, fromlist, level)
        top = name.partition(".")[0]
        folder = (globals.get("__package__") or "").removeprefix(_PACKAGE).split(".")
        if level:
            base = "".join(f"{part}." for part in folder[: len(folder) - level + 1] if part)
            return self._own(base, name, fromlist)
        if top not in self.allowed and top not in _ALWAYS_REAL:
            for base in self._bases(folder, top):
                if _PACKAGE + base + top != importer:
                    return self._own(base, name, fromlist)
        if top == "pdb":  # a forgotten set_trace() is as harmless as breakpoint()
            vars(_real_import(top))["set_trace"] = sys.breakpointhook
        if top in self.allowed or top in sys.stdlib_module_names:
            return _real_import(name, globals, locals, fromlist, level)
        raise ModuleNotFoundError(f"No module named {top!r}", name=top)

    def _bases(self, folder: list[str], top: str) -> list[str]:
        """The folders that hold a module or package called `top`, the importer's own first."""
        found = set()
        for name in self.indexes:
            before, match, _ = f".{name}.".partition(f".{top}.")
            if match and (top not in sys.stdlib_module_names or name.endswith(top)):
                found.add(f"{before}.".lstrip("."))
        here = "".join(f"{part}." for part in folder if part)
        return sorted(found, key=lambda base: (base != here, len(base), base))

    def _own(self, base: str, name: str, fromlist: Sequence[str] | None) -> ModuleType:
        self.linked = True
        path = base.rstrip(".")
        chain = []
        for part in name.split(".") if name else ():
            path = f"{path}.{part}".lstrip(".")
            if not self._exists(path):
                raise ModuleNotFoundError(f"No module named {name!r}", name=name)
            chain.append(self.load(path))
            if len(chain) > 1:
                setattr(chain[-2], part, chain[-1])
        last = chain[-1] if chain else self.load(path)
        for part in fromlist or ():
            inner = f"{path}.{part}".lstrip(".")
            if not hasattr(last, part) and self._exists(inner):
                setattr(last, part, self.load(inner))
        return last if fromlist else chain[0]

    def _exists(self, path: str) -> bool:
        return any(f"{name}.".startswith(f"{path}.") for name in self.indexes)


_real_import = builtins.__import__
# As in Python itself, a file called math.py does not replace these.
_ALWAYS_REAL = frozenset({*sys.builtin_module_names, "math", "os", "__future__"})


def _restore_functions(
    namespace: dict[str, Any], functions: dict[str, Any], statements: Statements
) -> None:
    """Undo a top-level `sum = 0` or `mean = mean(y)`, if a definition calls that function."""
    for name, value in list(namespace.items()):
        if not callable(value) and callable(lost := functions.get(name, vars(builtins).get(name))):
            call = re.compile(rf"(?<![\w.])(?<!def ){name}\(")
            if any(text.startswith(_DEFINES) and call.search(text) for _, text in statements):
                namespace[name] = lost


def _import_the_rest(text: str, filename: str, namespace: dict[str, Any]) -> None:
    """After `import pandas as pd, numpy as np` or a stray indent below, bind what can be bound."""
    for source in {text, text.partition("\n")[0]}:
        with suppress(Exception):
            for node in ast.parse(source).body:
                if isinstance(node, ast.Import | ast.ImportFrom):
                    for alias in node.names:
                        node.names = [alias]
                        with suppress(Exception):
                            exec(compile(ast.Module([node], []), filename, "exec"), namespace)


def describe(error: BaseException) -> Raised:
    places = []
    trace = error.__traceback__
    while trace:
        filename = trace.tb_frame.f_code.co_filename
        if filename.startswith(FILE_PREFIX):
            places.append((int(filename.removeprefix(FILE_PREFIX)), trace.tb_lineno or 0))
        trace = trace.tb_next
    kind = next(one for one in type(error).__mro__ if one.__module__ == "builtins").__name__
    try:
        message = str(error)
    except BaseException:
        message = ""
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(FILE_PREFIX):
        message = error.msg
        places.append((int(str(error.filename).removeprefix(FILE_PREFIX)), error.lineno or 0))
    return Raised(kind, encodable(message[:_LONGEST_MESSAGE]), places[-_MOST_PLACES:])
