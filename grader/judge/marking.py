"""One submission's tasks: run them, and say what each earned and why."""

from collections.abc import Mapping, Sequence

from grader.judge.blockers import mark_blocked
from grader.judge.diagnosis import from_source, is_two_slips, is_vague, with_cause
from grader.judge.examples import example
from grader.judge.execution import Execution, Findings, Outcome
from grader.judge.fresh import Unshown, fresh_examples
from grader.judge.outline import Outline
from grader.judge.troubles import Trouble, Troubles
from grader.judge.verdicts import Verdict, Verdicts
from grader.model.result import Diagnosis, Example, Excerpt, TaskResult
from grader.model.suite import Task
from grader.model.values import RAISED, marker
from grader.sandbox.child import Sandbox, Stopped
from grader.sandbox.messages import Place, Raised, Returned, Undefined

_HAS_VALUES = ("failed", "error", "partial")
_PRINTS = Diagnosis(
    "prints_instead",
    "Your code prints but returns None. Hand the result back with `return`; printing does not.",
)


class Marking:
    def __init__(
        self,
        outline: Outline,
        verdicts: Mapping[str, Verdicts],
        sandbox: Sandbox,
        allowed: Sequence[str],
    ) -> None:
        self.outline, self.verdicts, self.sandbox = outline, verdicts, sandbox
        self.findings = Findings()
        self.troubles = Troubles(outline, self.findings, allowed)
        self.unshown: dict[str, Unshown] = {}
        self.wrong: dict[str, Verdict] = {}

    def results(self, standing: Mapping[str, TaskResult]) -> list[TaskResult]:
        """`standing` results are known already."""
        tasks = {name: verdicts.task for name, verdicts in self.verdicts.items()}
        attempts = [tasks[name] for name, one in self.outline.answers.items() if one.attempted]
        with Execution(self.sandbox, self.outline, self.findings) as execution:
            # One runs even if all stand, to learn which top-level statements fail.
            wanted = [task for task in attempts if task.id not in standing] or attempts[:1]
            visible = execution.run({task.id: task.visible.payload for task in wanted})
            alive = [task for task in wanted if isinstance(visible[task.id], Returned)]
            hidden = execution.run(
                {task.id: task.hidden.payload for task in alive if task.hidden.cases}, secret=True
            )
            results = {
                name: standing[name]
                if name in standing and name not in visible
                else self._mark(task, visible.get(name), hidden.get(name))
                for name, task in tasks.items()
            }
            for name, (shown, raised) in fresh_examples(execution, self.unshown).items():
                self._show(results[name], shown or results[name].example, raised)
            mark_blocked(self.outline, results)
            for name, verdict in self.wrong.items():
                self._look_closer(execution, results[name], verdict)
        return list(results.values())

    def _mark(self, task: Task, visible: Outcome | None, hidden: Outcome | None) -> TaskResult:
        if not isinstance(visible, Returned):
            return self._without_values(task, visible)
        if hidden is not None and not isinstance(hidden, Returned):
            return self._without_values(task, hidden)
        verdict = self.verdicts[task.id].on(
            bytes(visible.values), bytes(hidden.values) if hidden else b""
        )
        result = TaskResult(
            task.id, verdict.status, task.points * verdict.share, task.points, verdict.diagnosis
        )
        if verdict.failing:
            self.wrong[task.id] = verdict
            self._explain(task, result, verdict, visible, hidden)
        return result

    def _without_values(self, task: Task, outcome: Undefined | Stopped | None) -> TaskResult:
        result = TaskResult(task.id, "not_attempted", 0.0, task.points, None)
        answer = self.outline.answers.get(task.id)
        start = (answer.file, answer.statement.line) if answer else None
        if isinstance(outcome, Stopped):
            self._blame(result, self.troubles.of(outcome, start))
        elif outcome and (trouble := self.troubles.of_missing(task.id, start)):
            self._blame(result, trouble)
        elif answer and not answer.attempted:
            result.summary = "Not attempted."
        elif near := self.outline.near_name(task.id, self.verdicts):
            result.summary = f"Nothing is called {task.id}."
            message = f"You wrote `{near}`. To be graded, it has to be called `{task.id}`."
            result.diagnosis = Diagnosis("misnamed", message)
        else:
            result.summary = f"No function or class called {task.id} was found."
        return result

    def _explain(
        self,
        task: Task,
        result: TaskResult,
        verdict: Verdict,
        visible: Returned,
        hidden: Returned | None,
    ) -> None:
        cases, shown = self.verdicts[task.id].cases, len(task.visible.cases)

        def example_at(index: int) -> Example:
            reply, number = (hidden, index - shown) if index >= shown else (visible, index)
            assert reply
            return example(task, cases[index], verdict.values[index], reply, number)

        failing, first = verdict.failing, verdict.failing[0]
        result.behaviour = verdict.behaviour
        result.summary = f"Wrong on {len(failing)} of {len(cases)} cases."
        if verdict.status == "partial":
            result.summary = "Nearly there: this earns half of the points."
        result.code = self._excerpts(task.id, None)
        if (secret := next((index for index in failing if index >= shown), None)) is not None:
            result.hidden_example = example_at(secret)
        if first < shown:
            drawn = [index for index in failing if index < shown and cases[index].picture]
            result.pictured = example_at(drawn[0]) if drawn else None
        # Where the values name no mistake, an exception is the best lead that there is.
        raising = [index for index in failing if marker(verdict.values[index], RAISED)]
        lead = raising[0] if raising and not verdict.diagnosis else first
        if lead < shown:
            self._show(result, example_at(lead), visible.raised.get(lead))
        elif hidden:
            result.example = example_at(first) if first < shown else None
            raised = hidden.raised.get(lead - shown)
            self.unshown[task.id] = Unshown(task, verdict, cases[lead].label, raised)

    def _show(self, result: TaskResult, shown: Example | None, raised: Raised | None) -> None:
        result.example = shown
        if raised and result.status == "failed" and self._is_unfinished(result.id, raised):
            result.status, result.summary = (
                "not_attempted",
                "Not finished: it still raises NotImplementedError.",
            )
            result.diagnosis = result.example = result.pictured = result.hidden_example = None
        elif raised:
            self._blame(result, self.troubles.of(raised))
        elif shown and shown.printed and result.diagnosis and result.diagnosis.id == "returns_none":
            result.diagnosis = _PRINTS

    def _is_unfinished(self, name: str, raised: Raised) -> bool:
        if raised.kind != "NotImplementedError" or not raised.places:
            return False
        answer = self.outline.answers[name].statement
        return not answer.name or self.outline.at(raised.places[-1]) is answer

    def _blame(self, result: TaskResult, trouble: Trouble) -> None:
        if not result.score:
            result.status = trouble.status
        result.summary = trouble.summary
        result.diagnosis = result.diagnosis or trouble.diagnosis
        result.code = self._excerpts(result.id, trouble.place)

    def _excerpts(self, name: str, place: Place | None) -> list[Excerpt]:
        outline, answer = self.outline, self.outline.answers[name]
        failing = outline.at(place) if place else None
        if not place or not failing:
            return [outline.excerpt(answer.file, answer.statement)]
        own = [] if failing is answer.statement else self._excerpts(name, None)
        return [*own, outline.excerpt(place[0], failing, place[1])]

    def _look_closer(self, execution: Execution, result: TaskResult, verdict: Verdict) -> None:
        """Where the values only show a symptom, look for its cause in the code."""
        task, found = self.verdicts[result.id].task, result.diagnosis
        vague = is_vague(task, found)
        if result.status not in _HAS_VALUES or not (vague or is_two_slips(task, found)):
            return
        if vague and result.status == "failed":
            statement = self.outline.answers[task.id].statement
            if slip := from_source(statement, self.verdicts):
                result.diagnosis = with_cause(found, slip)
                return
        from grader.judge.repair import find_repair

        if repair := find_repair(execution, task, verdict, self.verdicts):
            where = self.outline.where(repair.place)
            result.diagnosis = with_cause(found if vague else None, repair.diagnosis(where))
            result.code = self._excerpts(task.id, repair.place)
