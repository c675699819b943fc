"""A course folder and a seed, into a suite."""

import inspect
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from grader.course import cases
from grader.course.calls import as_python
from grader.course.folder import Course, unknown_id
from grader.course.mistakes import compile_mistakes
from grader.course.questions import DeclaredQuestion, compile_question
from grader.course.stubs import Stub, read_stub
from grader.course.tasks import DeclaredTask
from grader.errors import UserError
from grader.model.suite import Batch, Check, Suite, Task, Unit

NO_CASES = Batch([], b"")
T = TypeVar("T")


@dataclass
class DeclaredUnit:
    id: str
    stub: Stub
    siblings: list[DeclaredTask]  # every task of the unit
    tasks: list[DeclaredTask]  # those that were asked for
    questions: list[DeclaredQuestion]


def compile_suite(course: Course, seed: str | None, only: Sequence[str] = ()) -> Suite:
    """With no seed, the suite is for students: more visible cases, and nothing secret."""
    units = [_compile_unit(course, unit, seed) for unit in declared_units(course, only)]
    return Suite(course.settings.title, course.allowed, units)


def declared_units(course: Course, only: Sequence[str] = ()) -> list[DeclaredUnit]:
    """The units, cut down to the unit, task and question ids in `only`, if it has any."""
    units = [unit for unit in _load(course, only) if unit.tasks or unit.questions]
    homes: dict[str, str] = {}
    for unit in units:
        for name in [task.id for task in unit.tasks] + [one.id for one in unit.questions]:
            if name in homes:
                raise UserError(f"The id {name!r} is used in {homes[name]} and in {unit.id}.")
            homes[name] = unit.id
    for name in only:
        if name not in homes and name not in course.units:
            raise unknown_id(name, [*course.units, *_defined(course)])
    if not units:
        raise UserError(f"{course.exercises} holds no tasks or questions.")
    return units


def _defined(course: Course) -> dict[str, str]:
    """The unit of each name that a stub defines, found without importing anything."""
    return {
        name.decode(): unit
        for unit in course.units
        for name in re.findall(
            rb"^(?:def|class) (\w+)", (course.exercises / unit / "stub.py").read_bytes(), re.M
        )
    }


def _load(course: Course, only: Sequence[str]) -> Iterator[DeclaredUnit]:
    defined = _defined(course)
    names_questions = any(name not in defined and name not in course.units for name in only)
    for unit in course.units:
        whole = not only or unit in only
        if not (whole or names_questions or any(defined.get(name) == unit for name in only)):
            continue
        with course.faults_located(str(course.exercises / unit / "stub.py")):
            stub = read_stub(course.exercises / unit / "stub.py")
        tasks = _declared(course, unit, "tasks", DeclaredTask)
        course.module(unit, "mistakes")  # importing it declares them
        questions = []
        if whole or names_questions:
            questions = _declared(course, unit, "questions", DeclaredQuestion)
        yield DeclaredUnit(
            unit,
            stub,
            tasks,
            [task for task in tasks if whole or task.id in only],
            [question for question in questions if whole or question.id in only],
        )


def _declared(course: Course, unit: str, name: str, kind: type[T]) -> list[T]:
    module = course.module(unit, name)
    return [value for value in vars(module).values() if isinstance(value, kind)] if module else []


def _compile_unit(course: Course, unit: DeclaredUnit, seed: str | None) -> Unit:
    for task in unit.siblings:
        if task.id not in unit.stub.definitions:
            raise UserError(f"{task.place}: the unit's stub.py does not define {task.id}.")
    preamble = unit.stub.without([task.id for task in unit.siblings])
    tasks, questions = [], []
    for task in unit.tasks:
        with course.faults_located(task.place):
            tasks.append(_compile_task(task, unit, seed))
    for question in unit.questions:
        with course.faults_located(question.place):
            questions.append(compile_question(question, unit.id, for_students=seed is None))
    stub = unit.stub
    return Unit(unit.id, stub.title, stub.introduction, preamble, tasks, questions)


def _compile_task(task: DeclaredTask, unit: DeclaredUnit, seed: str | None) -> Task:
    if seed is None:
        visible = cases.batch(task, cases.examples(task) + cases.practice_cases(task))
        hidden = samples = NO_CASES
    else:
        visible = cases.batch(task, cases.examples(task))
        hidden = cases.batch(task, cases.hidden_cases(task, seed))
        secret = {case.call for case in hidden.cases}
        drawn = cases.samples(task, seed)
        fresh = [one for one in drawn if as_python(task.id, one.call) not in secret]
        samples = cases.batch(task, fresh)
    definition = unit.stub.definitions[task.id]
    return Task(
        id=task.id,
        unit=unit.id,
        points=float(task.points),
        stub=definition.text,
        statement=definition.docstring,
        formula=task.formula,
        reread=task.reread,
        hints=list(task.hints),
        visible=visible,
        hidden=hidden,
        samples=samples,
        mistakes=compile_mistakes(task, unit.siblings, [b for b in (visible, hidden) if b.cases]),
        tolerance=task.tolerance,
        check=_check(task),
    )


def _check(task: DeclaredTask) -> Check | None:
    if task.check is None:
        return None
    path = Path(inspect.getfile(task.check))
    source = path.read_text(encoding="utf-8-sig")
    if path.name != "checks.py" or re.search(r"(from|import) (reference|exercises|\.)", source):
        raise ValueError(
            "a check goes to students with the handout, so it belongs in a checks.py "
            "that imports nothing from the course"
        )
    return Check(task.check.__name__, source)
