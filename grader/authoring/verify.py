"""Proving a course fair, a unit and a few seeds to a job."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from grader.authoring.fairness import right_answer_faults, wrong_answer_faults
from grader.authoring.faults import Fault, merged
from grader.authoring.workers import in_parallel, loops_stopped
from grader.authoring.writing import writing_faults
from grader.course.compiler import DeclaredUnit, compile_suite, declared_units
from grader.course.folder import Course
from grader.course.questions import DeclaredQuestion, compile_question
from grader.errors import UserError
from grader.judge import Judge
from grader.quiz import faults as question_faults
from grader.sandbox import open_sandbox
from grader.sandbox.child import Sandbox

_SEEDS_PER_JOB = 10


@dataclass
class Trial:
    """What to verify, and how."""

    course: Course
    only: Sequence[str]
    seeds: Sequence[str]
    confined: bool = True

    def sandbox(self) -> Sandbox:
        return open_sandbox(self.course.allowed, confined=self.confined)


def draw_seeds(first: str | None, count: int) -> list[str]:
    """S, S.2, S.3 and so on, so that one seed and a count repeat a whole run."""
    first = secrets.token_hex(4) if first is None else first
    return [first, *(f"{first}.{number}" for number in range(2, count + 1))]


def verify(trial: Trial) -> Iterator[tuple[DeclaredUnit, list[Fault]]]:
    """Each unit with its faults, as soon as they are known."""
    units = declared_units(trial.course, trial.only)
    starts = range(0, len(trial.seeds), _SEEDS_PER_JOB)
    jobs = [
        partial(_unit_faults, trial, unit.id, trial.seeds[start : start + _SEEDS_PER_JOB])
        for unit in units
        for start in starts
    ]
    results = in_parallel(jobs)
    for unit in units:
        yield unit, merged(fault for _ in starts for fault in next(results))


def _unit_faults(trial: Trial, name: str, seeds: Sequence[str]) -> list[Fault]:
    """The job with the last seeds also checks whatever does not depend on a seed."""
    course, last = trial.course, seeds[-1] == trial.seeds[-1]
    unit = next(unit for unit in declared_units(course, trial.only) if unit.id == name)
    faults = []
    if unit.tasks:
        with trial.sandbox() as sandbox:
            sandbox.start(seeded=False).close()  # its failure to start is no fault of the unit's
            for seed in seeds:
                found = _gathered(course, _seed_faults(course, unit, sandbox, seed))
                faults += [replace(fault, seeds=[seed]) for fault in found]
            if last:
                faults += _gathered(course, _handout_faults(course, unit, sandbox))
    for question in unit.questions if last else ():
        faults += _gathered(course, _question_faults(course, unit, question))
    return faults


def _gathered(course: Course, faults: Iterator[Fault]) -> Iterator[Fault]:
    """The faults, and then the error in the course's code that cut them short, if one did."""
    try:
        with loops_stopped(course):
            yield from faults
    except UserError as error:
        yield Fault("", str(error))


def _seed_faults(
    course: Course, unit: DeclaredUnit, sandbox: Sandbox, seed: str
) -> Iterator[Fault]:
    suite = compile_suite(course, seed, [task.id for task in unit.tasks])
    for task in suite.tasks:
        task.stub = ""  # or the judge would pass over a stub that holds the answer, as untouched
    judge = Judge(suite, sandbox)
    yield from right_answer_faults(course, unit, judge)
    yield from wrong_answer_faults(course, unit, judge)


def _handout_faults(course: Course, unit: DeclaredUnit, sandbox: Sandbox) -> Iterator[Fault]:
    """In what students get: the practice cases and the text."""
    judge = Judge(compile_suite(course, None, [task.id for task in unit.tasks]), sandbox)
    yield from right_answer_faults(course, unit, judge)
    for task in unit.tasks:
        with course.faults_located(task.place):
            yield from writing_faults(course, unit, task, judge.tasks[task.id])


def _question_faults(
    course: Course, unit: DeclaredUnit, question: DeclaredQuestion
) -> Iterator[Fault]:
    with course.faults_located(question.place):
        compiled = compile_question(question, unit.id, for_students=False)
    for problem in question_faults(compiled):
        yield Fault(question.place, f"{question.id}: {problem}")
