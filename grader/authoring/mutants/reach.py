"""Which parts of the reference each task answers for."""

import ast
import inspect
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType

from grader.authoring.mutants.changes import is_private
from grader.authoring.submissions import reference_paths
from grader.course.calls import pack
from grader.course.cases import examples, hidden_cases, outputs
from grader.course.compiler import DeclaredUnit
from grader.course.folder import Course
from grader.course.tasks import DeclaredTask

Start = tuple[str, int]  # a function's file and first line


@dataclass
class Target:
    """A function, a method or a constant of the reference."""

    name: str  # "knn.KNearestNeighbors.fit"
    path: Path
    module: ast.Module
    node: ast.stmt
    owner: str  # the name that the module gives to it, or to its class
    tasks: list[str] = field(default_factory=list)  # those that have to catch its mutants

    @property
    def is_task(self) -> bool:
        return self.owner in self.tasks


def targets(course: Course, units: Sequence[DeclaredUnit]) -> list[Target]:
    """A task alone answers for its own code. A helper's mutant may be caught by any caller."""
    found = [target for path in reference_paths(course) for target in _definitions(course, path)]
    functions = {_start(one): one for one in found if isinstance(one.node, ast.FunctionDef)}
    constants = [one for one in found if not isinstance(one.node, ast.FunctionDef)]
    for unit in units:
        for task in unit.tasks:
            with course.faults_located(task.place):
                starts = _called(task) | _asked_for(task, unit)
            reached = [functions[start] for start in starts if start in functions]
            names = {name for one in reached for name in _names(one.node)}
            reached += [one for one in constants if one.name.rpartition(".")[2] in names]
            for target in reached:
                target.tasks.append(task.id)
    for target in found:
        if target.is_task:
            target.tasks = [target.owner]
    return [target for target in found if target.tasks]


def _definitions(course: Course, path: Path) -> Iterator[Target]:
    dotted = ".".join(path.relative_to(course.root / "reference").with_suffix("").parts)
    if is_private(dotted) and path.stem != "__init__":
        return
    module = ast.parse(path.read_bytes(), path)
    for node in module.body:
        if isinstance(node, ast.ClassDef):
            for member in node.body:
                if name := _defined(member):
                    yield Target(f"{dotted}.{node.name}.{name}", path, module, member, node.name)
        elif name := _defined(node):
            yield Target(f"{dotted}.{name}", path, module, node, name)


def _defined(node: ast.stmt) -> str | None:
    match node:
        case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return name
    return None


def _start(target: Target) -> Start:
    assert isinstance(target.node, ast.FunctionDef)
    decorators = target.node.decorator_list
    return str(target.path), decorators[0].lineno if decorators else target.node.lineno


def _names(node: ast.AST) -> Iterator[str]:
    for part in ast.walk(node):
        match part:
            case ast.Name(id=name) | ast.Attribute(attr=name):
                yield name


def _called(task: DeclaredTask) -> set[Start]:
    payload = pack([one.call for one in examples(task) + hidden_cases(task, "")])
    called = set()

    def note(frame: FrameType, event: str, argument: object) -> None:
        called.add((frame.f_code.co_filename, frame.f_code.co_firstlineno))

    earlier = sys.gettrace()
    sys.settrace(note)
    try:
        outputs(task.reference, [payload])
    finally:
        sys.settrace(earlier)
    return called


def _asked_for(task: DeclaredTask, unit: DeclaredUnit) -> set[Start]:
    """The methods in a class's stub count even if no case calls them."""
    (stub,) = ast.parse(unit.stub.definitions[task.id].text).body
    names = set(map(_defined, stub.body)) if isinstance(stub, ast.ClassDef) else set()
    return {
        (method.__code__.co_filename, method.__code__.co_firstlineno)
        for name, method in inspect.getmembers(task.reference, inspect.isfunction)
        if name in names
    }
