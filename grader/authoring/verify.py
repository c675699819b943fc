"""Proving a course fair, a unit and a few seeds to a job."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from grader.authoring.fairness import right_answer_faults, wrong_answer_faults
from grader.authoring.faults import Fault
from grader.authoring.writing import writing_faults
from grader.course.compiler import DeclaredUnit, compile_suite, declared_units
from grader.course.folder import Course
from grader.course.questions import compile_question
from grader.errors import UserError
from grader.judge import Judge
from grader.quiz import faults as question_faults
from grader.sandbox import open_sandbox
from grader.sandbox.child import Sandbox

_SEEDS_PER_JOB = 10
T = TypeVar("T")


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


def in_parallel(jobs: Sequence[Callable[[], T]]) -> Iterator[T]:
    """Each job's result, in order."""
    pool = ProcessPoolExecutor()
    try:
        for future in [pool.submit(job) for job in jobs]:
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def verify(trial: Trial) -> Iterator[tuple[DeclaredUnit, list[Fault]]]:
    """Each unit with its faults, as soon as they are known."""
    units = declared_units(trial.course, trial.only)
    starts = range(0, len(trial.seeds), _SEEDS_PER_JOB)
    jobs = [
        partial(
            _unit_faults,
            replace(trial, only=_ids(unit), seeds=trial.seeds[start : start + _SEEDS_PER_JOB]),
            first=not start,
        )
        for unit in units
        for start in starts
    ]
    results = in_parallel(jobs)
    for unit in units:
        yield unit, [fault for _ in starts for fault in next(results)]


def _ids(unit: DeclaredUnit) -> list[str]:
    return [task.id for task in unit.tasks] + [question.id for question in unit.questions]


def _unit_faults(trial: Trial, *, first: bool) -> list[Fault]:
    course = trial.course
    (unit,) = declared_units(course, trial.only)
    faults = list(_question_faults(course, unit)) if first else []
    if unit.tasks:
        with trial.sandbox() as sandbox:
            for seed in [None, *trial.seeds] if first else trial.seeds:
                for fault in _task_faults(course, unit, sandbox, seed):
                    faults.append(fault if seed is None else replace(fault, seeds=[seed]))
    return faults


def _question_faults(course: Course, unit: DeclaredUnit) -> Iterator[Fault]:
    for question in unit.questions:
        try:
            with course.faults_located(question.place):
                compiled = compile_question(question, unit.id, for_students=False)
        except UserError as error:
            yield Fault("", str(error))
            continue
        for problem in question_faults(compiled):
            yield Fault(question.place, f"{question.id}: {problem}")


def _task_faults(
    course: Course, unit: DeclaredUnit, sandbox: Sandbox, seed: str | None
) -> Iterator[Fault]:
    """With no seed, what the handout has: its text and its practice cases."""
    try:
        judge = Judge(compile_suite(course, seed, [task.id for task in unit.tasks]), sandbox)
        yield from right_answer_faults(course, unit, judge)
        if seed is not None:
            yield from wrong_answer_faults(course, unit, judge)
            return
        for task in unit.tasks:
            with course.faults_located(task.place):
                yield from writing_faults(course, unit, task, judge.tasks[task.id])
    except UserError as error:
        yield Fault("", str(error))
