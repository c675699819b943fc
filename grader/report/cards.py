"""The card that tells a student about one task or question, at three levels of detail."""

from collections.abc import Callable
from enum import Enum
from functools import cache

import msgspec
from markupsafe import Markup

from grader.model.result import QuestionResult, TaskResult
from grader.model.suite import Suite
from grader.report.contents import sections
from grader.report.examples import example_html
from grader.report.listings import listing
from grader.report.markup import clipped
from grader.report.pages import macros
from grader.report.pictures import picture
from grader.report.statuses import STATUSES

_MOST_REMEMBERED = 4000
_LARGEST_KEY = 8000  # bytes


class Detail(Enum):
    FULL = "full"
    SHORT = "short"  # no picture, formula or worked solution, and few lines of code
    BRIEF = "brief"  # what went wrong, and no more


class Cards:
    """A class makes the same mistakes again and again, so all but the code is remembered."""

    def __init__(self, suite: Suite) -> None:
        self._tasks = {task.id: task for task in suite.tasks}
        self._sections = sections(suite)
        self._remembered: dict[bytes, Markup] = {}
        self._help = cache(self._render_help)

    def render(self, item: TaskResult | QuestionResult, detail: Detail) -> str:
        """What goes inside the card's element."""
        if isinstance(item, QuestionResult):
            return self._finding(item, detail) + self._question(item, detail)
        html = [self._finding(item, detail)]
        if detail is Detail.BRIEF or item.id not in self._tasks:
            return html[0]
        html.append(self._evidence(item, detail))
        if item.status != "not_attempted":
            html += [listing(code, 80 if detail is Detail.FULL else 7) for code in item.code[:2]]
        html.append(self._help(item.id, detail))
        return "".join(html)

    def solved(self, question: QuestionResult) -> Markup:
        """A right answer, folded, with its worked solution."""
        return macros("cards.html").solved(question.id, self._question(question, Detail.FULL))

    def _finding(self, item: TaskResult | QuestionResult, detail: Detail) -> Markup:
        room = 280 if detail is Detail.BRIEF else 800
        message = item.diagnosis.message if item.diagnosis else ""
        label = STATUSES[item.status].label
        said = item.summary in (message, f"{label}.") or (message and detail is Detail.BRIEF)
        if message and isinstance(item, QuestionResult) and item.status == "failed":
            said = True  # the summary only says that it is wrong
        summary = "" if said else item.summary
        return self._once(
            (item.id, item.status, item.score, item.max_score, message, summary, room),
            lambda: macros("cards.html").finding(
                item, label, clipped(message, room), clipped(summary, room)
            ),
        )

    def _evidence(self, task: TaskResult, detail: Detail) -> Markup:
        example = task.example
        pictured = (task.pictured or example) if detail is Detail.FULL else None
        if not (example or pictured):
            return Markup()
        return self._once(
            (task.id, example, pictured),
            lambda: macros("cards.html").evidence(
                example_html(example, self._tasks[task.id].tolerance) if example else "",
                picture(pictured) if pictured else "",
            ),
        )

    def _question(self, question: QuestionResult, detail: Detail) -> Markup:
        if detail is Detail.BRIEF:
            return Markup()
        full, read_as = detail is Detail.FULL, question.read_as
        return self._once(
            (question, full),
            lambda: macros("cards.html").question(
                question.prompt,
                clipped(question.typed, 300),
                read_as if full and read_as != question.typed and len(read_as) <= 400 else "",
                question.solution if full else "",
                self._sections.get(question.id, ""),
            ),
        )

    def _render_help(self, task_id: str, detail: Detail) -> Markup:
        task = self._tasks[task_id]
        if detail is Detail.FULL:
            return macros("cards.html").help(task.formula, task.hints, task.reread)
        return macros("cards.html").help("", task.hints[:1], task.reread)

    def _once(self, made_from: object, render: Callable[[], Markup]) -> Markup:
        key = msgspec.msgpack.encode(made_from)
        html = self._remembered.get(key)
        if html is None:
            html = render()
            if len(self._remembered) == _MOST_REMEMBERED:
                self._remembered.clear()
            if len(key) <= _LARGEST_KEY:
                self._remembered[key] = html
        return html
