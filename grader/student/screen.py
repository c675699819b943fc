"""What `grader check` shows: progress at a glance, then the one thing to do next."""

import re
import shutil
import sys
import textwrap
from collections.abc import Collection, Sequence

from click import style, unstyle

from grader.model.grade import points, total
from grader.model.result import Result, TaskResult
from grader.model.submission import Submission
from grader.model.suite import Suite, Task
from grader.quiz import unanswered
from grader.report.statuses import STATUSES, first_to_fix
from grader.student.feedback import explanation, place, wrapped
from grader.terminal import printable

_COLOURS = {"good": "green", "warn": "yellow", "bad": "red", "idle": None}
_MARKED = ("good", "warn", "bad", "idle", "blocked", "done", "left")
_SIGNS = dict(zip(_MARKED, "✓◐✗○…█░"))
_ASCII_SIGNS = dict(zip(_MARKED, "+~xo.#-"))
_LAID_OUT = re.compile(r"^(?:>>>|[-*] |\d+\. | )", re.MULTILINE)  # an example, a list or a table
_BAR = 24
_WIDEST = 100


def width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, _WIDEST) - 1)


def next_task(suite: Suite, result: Result, in_hand: Collection[str] = ()) -> TaskResult | None:
    """The one to work on: in the units `in_hand`, else in those begun, else in any."""
    units = {task.id: task.unit for task in suite.tasks}
    begun = {
        units[one.id] for one in result.tasks if one.status != "not_attempted" or one.diagnosis
    }
    for chosen in (in_hand, begun, set(units.values())):
        if first := first_to_fix([one for one in result.tasks if units[one.id] in chosen]):
            return first
    # What is left is blocked by a task that was not asked about.
    return next((one for one in result.tasks if one.status != "passed"), None)


def open_questions(suite: Suite, submission: Submission) -> list[str]:
    """The graded questions that no answers file answers."""
    texts = [file.text for file in submission.answers] or [""]
    first, *others = [unanswered(suite.questions, text) for text in texts]
    return [name for name in first if all(name in other for other in others)]


class Screen:
    def __init__(
        self, suite: Suite, submission: Submission, result: Result, in_hand: Collection[str] = ()
    ) -> None:
        self.suite, self.submission, self.result = suite, submission, result
        self.tasks = {task.id: task for task in suite.tasks}
        self.next = next_task(suite, result, in_hand)
        self.width = width()
        self.signs = _SIGNS if "utf" in (sys.stdout.encoding or "").lower() else _ASCII_SIGNS

    def whole(self, hint_command: str) -> str:
        """`hint_command` says how to get a hint, with {} for the task."""
        step = self._next_step(self.next, hint_command) if self.next else self._well_done()
        return "\n\n".join(filter(None, [self.progress(), self.notes(), step, self._coverage()]))

    def progress(self) -> str:
        results = self.result.tasks
        if not results:
            return ""
        passed = sum(one.status == "passed" for one in results)
        filled = _BAR * passed // len(results) or min(passed, 1)
        bar = style(self.signs["done"] * filled, fg="green") + self.signs["left"] * (_BAR - filled)
        return "\n".join([f"{bar}  {passed} of {len(results)} passed", *self._units()])

    def notes(self) -> str:
        notes = [wrapped(f"Note: {note}", self.width, " " * 6) for note in self.result.notes]
        return "\n".join(style(note, fg="yellow") for note in notes)

    def _units(self) -> list[str]:
        """A row for each unit in hand. The others are only named."""
        units: dict[str, list[TaskResult]] = {}
        for result in self.result.tasks:
            units.setdefault(self.tasks[result.id].unit, []).append(result)
        rows, done, later = [], [], []
        for unit, results in units.items():
            statuses = {result.status for result in results}
            if len(units) > 3 and statuses == {"passed"}:
                done.append(unit)
            elif statuses == {"not_attempted"} and self.next not in results:
                later.append(unit)
            else:
                rows.append(self._row(unit, [self._marked(result) for result in results]))
        first = [self._row("Done", _few(done))] if done else []
        return (
            first + rows + ([style(self._row("To come", _few(later)), dim=True)] if later else [])
        )

    def _marked(self, result: TaskResult) -> str:
        tone = STATUSES[result.status].tone
        sign = self.signs.get(result.status, self.signs[tone])
        return style(f"{sign} {result.id}", fg=_COLOURS[tone])

    def _row(self, label: str, entries: Sequence[str]) -> str:
        lines = [f"{label}:"]
        for entry in entries:
            if len(unstyle(lines[-1] + entry)) + 2 > self.width:
                lines.append("  ")
            lines[-1] += f"  {entry}"
        return "\n".join(lines)

    def _next_step(self, result: TaskResult, hint_command: str) -> str:
        task = self.tasks[result.id]
        status = STATUSES[result.status]
        unwritten = result.status == "not_attempted" and not result.diagnosis
        if unwritten:
            heading = style(f"Next: write {task.id}", bold=True, fg="cyan")
            where, body = self._home(task), self._statement(task, result)
        else:
            title = f"Next: fix {task.id} ({status.label.lower()})"
            heading = style(title, bold=True, fg=_COLOURS[status.tone])
            where = place(result.code[0]) if result.code else self._home(task)
            body = explanation(task, result, self.width)
        hint = f"\nStuck? {hint_command.format(task.id)}" if task.hints else ""
        if result.blocked_by:
            hint = f"\nRun `grader check {result.blocked_by}`."
        return f"{heading} in {where}\n{body}{hint}"

    def _home(self, task: Task) -> str:
        """Where to write: the notebook, if that has been changed and the module has not."""
        texts = {file.name: file.text for file in self.submission.files}
        module, notebook = f"{task.unit}.py", f"{task.unit}.ipynb"
        text = texts.get(module, "")
        stubs = [one.stub for one in self.suite.tasks if one.unit == task.unit]
        if notebook in texts and (not text or all(stub in text for stub in stubs)):
            return notebook
        found = re.search(rf"^(?:def|class) {task.id}\b", text, re.MULTILINE)
        return f"{module}:{text.count(chr(10), 0, found.start()) + 1}" if found else module

    def _statement(self, task: Task, result: TaskResult) -> str:
        said = "" if result.summary == "Not attempted." else wrapped(result.summary, self.width)
        paragraphs = [
            printable(text) if _LAID_OUT.search(text) else wrapped(text, self.width - 2)
            for text in task.statement.split("\n\n")
        ]
        statement = textwrap.indent("\n\n".join(paragraphs), "  ")
        return f"{said}\n{statement}\n"

    def _well_done(self) -> str:
        if len(self.result.tasks) < len(self.tasks):
            return style("All pass. `grader check` shows what is left.", bold=True, fg="green")
        then = "`grader quiz`" if open_questions(self.suite, self.submission) else "`grader submit`"
        done = "Every task passes. " if self.tasks else ""
        return style(f"{done}Next: {then}", bold=True, fg="green")

    def _coverage(self) -> str:
        lines = []
        if self.result.tasks:
            at_stake = points(self.result.max_score)
            lines.append(
                f"Only visible cases ran. Points that also rest on hidden cases: {at_stake} (all)."
            )
        graded = [question for question in self.suite.questions if not question.practice]
        if graded and len(self.result.tasks) == len(self.tasks):
            answered = len(graded) - len(open_questions(self.suite, self.submission))
            worth = points(total(question.points for question in graded))
            lines.append(
                f"`grader quiz`: {answered} of {len(graded)} answered, "
                f"for {worth} points, marked after you submit."
            )
        return "\n".join(style(wrapped(line, self.width), dim=True) for line in lines)


def _few(units: list[str]) -> list[str]:
    """So that a whole course still fits a small terminal."""
    return units if len(units) <= 3 else [*units[:2], f"and {len(units) - 2} more units"]
