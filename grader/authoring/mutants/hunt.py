"""Running mutants as submissions, so that one that loops or crashes is stopped like any other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from grader.authoring.mutants.changes import mutants
from grader.authoring.mutants.reach import Target
from grader.authoring.submissions import reference_files
from grader.authoring.verify import Trial
from grader.authoring.workers import in_parallel
from grader.course.cases import batch, hidden_cases
from grader.course.compiler import compile_suite, declared_units
from grader.errors import UserError
from grader.judge.comparing import complaints, read_values
from grader.judge.execution import Execution, Findings
from grader.judge.outline import Outline
from grader.model.submission import SourceFile
from grader.model.suite import Batch, Task
from grader.sandbox.child import Sandbox
from grader.sandbox.messages import Returned


@dataclass
class Fate:
    target: str
    place: str
    change: str
    task: str  # the first that had to catch it
    survived: list[str]  # the seeds on which it earned full marks


def hunt(trial: Trial, targets: Sequence[Target]) -> Iterator[Fate]:
    by_module = groupby(targets, key=lambda target: target.path)
    for fates in in_parallel([partial(_fates, trial, list(some)) for _, some in by_module]):
        yield from fates


def _fates(trial: Trial, targets: list[Target]) -> list[Fate]:
    fates = []
    with trial.sandbox() as sandbox:
        cases = Cases(trial, sandbox, sorted({name for one in targets for name in one.tasks}))
        for target in targets:
            file = target.path.relative_to(trial.course.root).as_posix()
            for mutant in mutants(target.module, target.node, defaults=not target.is_task):
                survived = cases.passed_on(target.tasks, SourceFile(file, mutant.source))
                place = f"{target.path}:{mutant.line}"
                fates.append(Fate(target.name, place, mutant.change, target.tasks[0], survived))
    return fates


class Cases:
    """Some tasks' cases on every seed of a trial."""

    def __init__(self, trial: Trial, sandbox: Sandbox, names: list[str]) -> None:
        course = trial.course
        self.sandbox, self.seeds = sandbox, list(trial.seeds)
        declared = [task for unit in declared_units(course, names) for task in unit.tasks]
        self.files = reference_files(course, declared)
        self.tasks = {task.id: task for task in compile_suite(course, self.seeds[0], names).tasks}
        self.hidden: dict[tuple[str, str], Batch] = {}
        for task in declared:
            with course.faults_located(task.place):
                for seed in self.seeds:
                    self.hidden[task.id, seed] = batch(task, hidden_cases(task, seed))
            if self.passed_on([task.id]) != self.seeds:
                raise UserError(f"{task.place}: mutants need a reference that passes {task.id}.")

    def passed_on(self, names: Sequence[str], changed: SourceFile | None = None) -> list[str]:
        """The seeds on which the reference, with one file changed, passes all of these tasks."""
        files = [changed if changed and one.name == changed.name else one for one in self.files]
        tasks = {name: self.tasks[name] for name in names}
        with Execution(self.sandbox, Outline(files, tasks), Findings()) as execution:
            if not all(_passes(execution, task, task.visible) for task in tasks.values()):
                return []
            return [
                seed
                for seed in self.seeds
                if all(_passes(execution, tasks[name], self.hidden[name, seed]) for name in names)
            ]


def _passes(execution: Execution, task: Task, cases: Batch) -> bool:
    reply = execution.run({task.id: cases.payload})[task.id]
    if not isinstance(reply, Returned):
        return False
    values = read_values(bytes(reply.values), len(cases.cases))
    return all(complaint is None for complaint in complaints(task, cases.cases, values))
