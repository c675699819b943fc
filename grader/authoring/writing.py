"""What a task's text must have, whatever the seed."""

import ast
import inspect
import textwrap
from collections import Counter
from collections.abc import Iterator

from math_core import LatexError, LatexToMathML

from grader.authoring.docstrings import example_faults
from grader.authoring.faults import Fault, place_of
from grader.course.compiler import DeclaredUnit
from grader.course.folder import Course
from grader.course.tasks import Answer, DeclaredTask
from grader.model.suite import Task


def writing_faults(
    course: Course, unit: DeclaredUnit, task: DeclaredTask, compiled: Task
) -> Iterator[Fault]:
    stub = vars(course.module(unit.id, "stub"))
    line = unit.stub.definitions[task.id].first_line
    in_stub = f"{course.exercises / unit.id / 'stub.py'}:{line}"
    for problem in _declaration(task):
        yield Fault(task.place, f"{task.id}: {problem}")
    for problem in _signatures(stub[task.id], task.reference):
        yield Fault(in_stub, f"{task.id}: {problem}")
    answers = stub | {one.id: one.reference for one in unit.siblings}
    for problem in example_faults(task, compiled, answers):
        yield Fault(in_stub, f"{task.id}: {problem}")
    if task.check and compiled.check:
        for line in _unfixed_returns(ast.parse(compiled.check.source), compiled.check.name):
            yield Fault(
                f"{inspect.getfile(task.check)}:{line}",
                f"{compiled.check.name} must return None or a fixed sentence",
                "Students read it for hidden cases too, so it may hold nothing from the case.",
            )
    solution = getattr(course.module(unit.id, "solutions"), task.id, None)
    written = inspect.isfunction(solution) or inspect.isclass(solution)
    if solution and written and _statements(solution) == _statements(task.reference):
        yield Fault(
            place_of(solution, task.place),
            f"{task.id}: the second solution is a copy of the reference; write it another way",
        )


def _declaration(task: DeclaredTask) -> Iterator[str]:
    if task.reference.__module__.partition(".")[0] != "reference":
        yield "its reference belongs in the reference/ folder"
    if isinstance(task.hints, str) or len(task.hints) not in (2, 3):
        yield "give a list of two or three hints"
    try:
        LatexToMathML(fancy_error=False).convert_with_local_state(task.formula, displaystyle=True)
    except LatexError as error:
        yield f"the formula does not typeset: {error}"
    for name, count in Counter(wrong.__name__ for wrong, _ in task.mistakes).items():
        if count > 1:
            yield f"{count} mistakes are called {name}"
    for wrong, message in task.mistakes:
        if not isinstance(message, str) or not message.strip():
            yield f"the mistake {wrong.__name__} has no message"


def _signatures(stub: Answer, reference: Answer) -> Iterator[str]:
    if inspect.isclass(stub) != inspect.isclass(reference):
        yield "of the stub and the reference, one is a class and the other is not"
        return
    pairs = {stub.__name__: (stub, reference)}
    if inspect.isclass(stub):
        for name, method in inspect.getmembers(stub, inspect.isfunction):
            if not hasattr(reference, name):
                yield f"the stub has a method {name}, which the reference lacks"
            elif name != "__init__":
                pairs[name] = method, getattr(reference, name)
    for name, pair in pairs.items():
        ours, theirs = map(_signature, pair)
        if ours != theirs:
            yield f"the stub has {name}{ours}, but the reference has {name}{theirs}"


def _signature(function: Answer) -> str:
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([one.replace(annotation=one.empty) for one in parameters]))


def _statements(answer: Answer) -> list[str]:
    """The code of a function or of a class's methods, without signatures and docstrings."""
    tree = ast.parse(textwrap.dedent(inspect.getsource(answer)))
    return [
        ast.dump(statement)
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        for statement in node.body[ast.get_docstring(node) is not None :]
    ]


def _unfixed_returns(checks: ast.Module, name: str) -> list[int]:
    """The lines where a check, or one that it defers to, returns text that it has put together."""
    functions = {node.name: node for node in checks.body if isinstance(node, ast.FunctionDef)}
    constants = {
        ast.unparse(node.targets[0])
        for node in checks.body
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
    }
    reached = [name]

    def fixed(value: ast.expr | None) -> bool:
        match value:
            case None | ast.Constant(value=None | str()):
                return True
            case ast.Name(id=constant):
                return constant in constants
            case ast.IfExp(body=one, orelse=other):
                return fixed(one) and fixed(other)
            case ast.BoolOp(op=ast.Or(), values=values):
                return all(map(fixed, values))
            case ast.Call(func=ast.Name(id=called)) if called in functions:
                reached.extend({called} - set(reached))
                return True
        return False

    if name not in functions:
        return [1]
    return [one.lineno for at in reached for one in _returns(functions[at]) if not fixed(one.value)]


def _returns(node: ast.AST) -> Iterator[ast.Return]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return):
            yield child
        elif not isinstance(child, ast.FunctionDef):
            yield from _returns(child)
