"""The student's report. It is made from what a student may see, and from nothing else."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from grader.model.grade import Grade
from grader.model.result import QuestionResult, Result, Status, TaskResult
from grader.model.suite import Suite
from grader.report.cards import Cards, Detail
from grader.report.contents import contents, sections
from grader.report.markup import clipped
from grader.report.pages import environment, macros, stylesheet
from grader.report.statuses import STATUSES, blocker, first_to_fix

Item = TaskResult | QuestionResult

_BYTES_A_UNIT = 18_000
_LEAST_ALLOWANCE = 96_000
_MOST_LISTED = 12
_NOTHING_TO_SHOW = ("passed", "blocked", "not_attempted", "grader_fault")


class StudentPages:
    """Make one for a suite and keep it: it gets quicker as it sees more of the class."""

    def __init__(self, suite: Suite) -> None:
        self._title = suite.title
        self._units = {
            item.id: unit.title
            for unit in suite.units
            for items in (unit.tasks, unit.questions)
            for item in items
        }
        self._sections = sections(suite)
        self._visible_only = bool(suite.tasks) and not any(t.hidden.cases for t in suite.tasks)
        self._allowance = max(_LEAST_ALLOWANCE, _BYTES_A_UNIT * len(suite.units))
        self._cards = Cards(suite)

    def render(self, result: Result, grade: Grade | None = None) -> str:
        overrides = grade.overrides if grade else {}
        items = result.items if result.status in ("graded", "grader_fault") else []
        open_items = [item for item in items if item.status != "passed"]
        first = first_to_fix([i for i in open_items if overrides.get(i.id, 0) < i.max_score])
        rest = [item for item in open_items if item is not first and _needs_card(item)]
        cards = [self._card(item, _detail(item)) for item in rest]
        carded = {item.id for item in [*rest, first] if item}
        untried = [i for i in open_items if i.status == "not_attempted" and i.id not in carded]
        frame = {
            "title": self._title,
            "result": result,
            "grade": grade,
            "who": clipped(result.name or result.student, 200),
            "student": clipped(result.student, 200) if result.name else "",
            "visible_only": self._visible_only,
            "passed": len(items) - len(open_items),
            "count": len(items),
            "contents": contents(items, self._units, carded, first.id if first else ""),
            "first": self._card(first, Detail.FULL) if first else "",
            "untried": self._by_section(untried),
            "files": _listed(result.files, 150),
            "notes": _listed(result.notes, 400),
            "remarks": [clipped(remark, 4000) for remark in grade.remarks] if grade else [],
        }
        solved = [one for one in result.questions if one.status == "passed" and one.solution]
        page = _page(frame, cards, [self._cards.solved(one) for one in solved], shortened=False)
        if len(page.encode()) > self._allowance:
            excess = len(_page(frame, cards, [], shortened=True).encode()) - self._allowance
            page = _page(frame, self._shortened(rest, cards, excess), [], shortened=excess > 0)
        return page

    def render_task(self, task: TaskResult) -> str:
        """One card with its own style, for a notebook's output cell."""
        css = str(stylesheet("base.css", "evidence.css", "cards.css")).replace(":root", "&")
        inside = Markup(self._cards.render(task, _detail(task, Detail.FULL)))
        tone = STATUSES[task.status].tone
        uncovered = self._visible_only and task.status == "passed"
        return str(macros("cards.html").fragment(Markup(css), tone, inside, uncovered))

    def _card(self, item: Item, detail: Detail) -> Markup:
        return Markup(
            f"{_opening(item.id, item.status)}{self._cards.render(item, detail)}</article>"
        )

    def _by_section(self, items: list[Item]) -> list[tuple[str, str]]:
        """Each section of the lectures, and the items that it covers."""
        covered: dict[str, list[str]] = {}
        for item in items:
            covered.setdefault(self._sections.get(item.id, ""), []).append(item.id)
        return [(section, ", ".join(ids)) for section, ids in covered.items()]

    def _shortened(self, items: list[Item], cards: list[Markup], excess: int) -> list[Markup]:
        """Say less about the last cards, and then less again, until the page fits."""
        for detail in Detail.SHORT, Detail.BRIEF:
            for at in reversed(range(len(items))):
                if excess <= 0:
                    return cards
                shorter = self._card(items[at], _detail(items[at], detail))
                excess -= len(cards[at].encode()) - len(shorter.encode())
                cards[at] = shorter
        return cards


def _page(
    frame: dict[str, object], cards: list[Markup], solved: list[Markup], shortened: bool
) -> str:
    template = environment().get_template("report.html")
    return template.render(frame, cards=Markup("".join(cards)), solved=solved, shortened=shortened)


def _needs_card(item: Item) -> bool:
    """Whether there is more to say than the status, which the contents give."""
    if item.status == "not_attempted":
        return bool(item.diagnosis or (isinstance(item, TaskResult) and item.code))
    return item.status != "grader_fault" or bool(item.summary)


def _detail(item: Item, most: Detail = Detail.FULL) -> Detail:
    return Detail.BRIEF if item.status in _NOTHING_TO_SHOW or blocker(item) else most


def _listed(texts: Sequence[str], size: int) -> list[str]:
    shown = [clipped(text, size) for text in texts[:_MOST_LISTED]]
    return shown + [f"and {len(texts) - len(shown)} more"] * (len(texts) > len(shown))


@lru_cache(maxsize=2048)
def _opening(item_id: str, status: Status) -> Markup:
    return Markup('<article class="card %s" id="item-%s">') % (STATUSES[status].tone, item_id)
