"""On one seed's cases: right answers earn full marks, and wrong ones lose marks and are named."""

import time
from collections.abc import Iterator

from msgspec.msgpack import encode

from grader.authoring.faults import Fault, brief, place_of
from grader.authoring.submissions import reference_files, source_file
from grader.course.cases import outputs
from grader.course.compiler import DeclaredUnit
from grader.course.folder import Course
from grader.course.tasks import Answer, DeclaredTask
from grader.judge import Judge
from grader.judge.verdicts import Verdict, Verdicts
from grader.model.result import TaskResult
from grader.model.submission import SourceFile, Submission
from grader.model.suite import Task
from grader.model.values import Value
from grader.sandbox.limits import TASK_SECONDS

FEWEST_CASES = 10
SOLUTION_SECONDS = TASK_SECONDS / 10
_TIMINGS = 3


def right_answer_faults(course: Course, unit: DeclaredUnit, judge: Judge) -> Iterator[Fault]:
    """The reference and the second solution, through the sandbox."""
    for task, result in _graded(unit, judge, reference_files(course, unit.tasks)):
        if result.status != "passed":
            yield _rejected("the reference", place_of(task.reference, task.place), result)
    path = course.exercises / unit.id / "solutions.py"
    if not path.exists():
        yield Fault(str(path), f"{unit.id} needs this file: a second right answer to each task")
        return
    for task, result in _graded(unit, judge, [source_file(course, path)]):
        if result.status != "passed":
            line = result.code and (result.code[0].failing_line or result.code[0].first_line)
            yield _rejected("the second solution", f"{path}:{line or 1}", result)
            continue
        solution = getattr(course.module(unit.id, "solutions"), task.id)
        if seconds := _too_slow(solution, judge.tasks[task.id]):
            yield Fault(
                place_of(solution, str(path)),
                f"{task.id}: the second solution uses over a tenth of the time limit",
                f"It took {seconds:.2f} s of CPU time, of {TASK_SECONDS} s. Use smaller cases.",
            )


def wrong_answer_faults(course: Course, unit: DeclaredUnit, judge: Judge) -> Iterator[Fault]:
    """The untouched stub, constants and the declared mistakes."""
    stub = course.exercises / unit.id / "stub.py"
    for task, result in _graded(unit, judge, [source_file(course, stub)]):
        if result.score:
            line = unit.stub.definitions[task.id].first_line
            yield Fault(f"{stub}:{line}", f"{task.id}: the untouched stub earns marks")
        verdicts = judge.verdicts[task.id]
        if len(verdicts.cases) < FEWEST_CASES:
            message = f"{task.id} has {len(verdicts.cases)} graded cases; it needs {FEWEST_CASES}"
            yield Fault(task.place, message)
        yield from _constants(task, verdicts)
        yield from _mistakes(task, verdicts)


def _graded(
    unit: DeclaredUnit, judge: Judge, files: list[SourceFile]
) -> Iterator[tuple[DeclaredTask, TaskResult]]:
    results = {one.id: one for one in judge.grade(Submission("verify", files)).tasks}
    return ((task, results[task.id]) for task in unit.tasks)


def _rejected(what: str, place: str, result: TaskResult) -> Fault:
    lines = [result.summary, result.diagnosis.message if result.diagnosis else ""]
    if case := result.hidden_example or result.example:
        lines += [
            f"case:     {case.label}",
            f"call:     {case.call}",
            f"expected: {brief(case.expected)}",
            f"got:      {case.error or brief(case.actual)}",
        ]
    message = f"{result.id}: {what} does not earn full marks"
    return Fault(place, message, "\n".join(filter(None, lines)))


def _too_slow(solution: Answer, task: Task) -> float | None:
    """The best of a few timings, if it is over the limit: the first may pay for an import."""
    payloads = [batch.payload for batch in (task.visible, task.hidden) if batch.cases]
    timings = []
    for _ in range(_TIMINGS):
        start = time.thread_time()
        outputs(solution, payloads)
        timings.append(time.thread_time() - start)
        if timings[-1] < SOLUTION_SECONDS:
            return None
    return min(timings)


def _constants(task: DeclaredTask, verdicts: Verdicts) -> Iterator[Fault]:
    # A constant that is right on every ordinary case is right on the first.
    for constant in (verdicts.cases[0].expected, 0):
        if _verdict(verdicts, [constant] * len(verdicts.cases)).share:
            yield Fault(
                task.place,
                f"{task.id}: a constant answer earns marks",
                f"The ordinary cases all accept {brief(constant)}. Vary them.",
            )


def _mistakes(task: DeclaredTask, verdicts: Verdicts) -> Iterator[Fault]:
    for (wrong, _), mistake in zip(task.mistakes, verdicts.task.mistakes):
        verdict = _verdict(verdicts, mistake.outputs)
        told = verdict.diagnosis
        if verdict.status == "passed":
            problem, evidence = "earns full marks", "No case tells it from the right answer."
        elif not told or (told.id, told.message) != (mistake.id, mistake.message):
            problem = "does not get its own diagnosis"
            at = verdict.failing[0]
            evidence = (
                f"It gets {f'{told.id}: {told.message}' if told else 'none.'}\n"
                f"On {verdicts.cases[at].label!r} it gives {brief(mistake.outputs[at])}"
            )
        else:
            continue
        message = f"{task.id}: the mistake {mistake.id} {problem}"
        yield Fault(place_of(wrong, task.place), message, evidence)


def _verdict(verdicts: Verdicts, values: list[Value]) -> Verdict:
    shown = len(verdicts.task.visible.cases)
    return verdicts.on(encode(values[:shown]), encode(values[shown:]))
