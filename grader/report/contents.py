"""The list of every task and question, unit by unit, beside a student's report."""

from collections.abc import Container, Mapping, Sequence
from functools import lru_cache

from markupsafe import Markup

from grader.model.grade import total
from grader.model.result import QuestionResult, Status, TaskResult
from grader.model.suite import Suite
from grader.report.pages import macros
from grader.report.statuses import STATUSES

# Id, status, score, maximum, whether it has a card, and whether it is a question.
Entry = tuple[str, Status, float, float, bool, bool]

_MOST_UNFOLDED = 24


def sections(suite: Suite) -> dict[str, str]:
    """Where the lectures cover each task and question."""
    return {item.id: item.reread for items in (suite.tasks, suite.questions) for item in items}


def contents(
    items: Sequence[TaskResult | QuestionResult],
    unit_titles: Mapping[str, str],
    carded: Container[str],
    first: str,
) -> Markup:
    """In a long list, every unit is folded but the one that holds the `first` thing to fix."""
    units: dict[str, list[Entry]] = {}
    for item in items:
        quiz = type(item) is QuestionResult
        entry = item.id, item.status, item.score, item.max_score, item.id in carded, quiz
        units.setdefault(unit_titles.get(item.id, "Other"), []).append(entry)
    short = len(items) <= _MOST_UNFOLDED
    html = [
        _unit(title, tuple(entries), short or title == unit_titles.get(first))
        for title, entries in units.items()
    ]
    return Markup("".join(html))


@lru_cache(maxsize=1024)
def _unit(title: str, entries: tuple[Entry, ...], unfolded: bool) -> Markup:
    _, statuses, scores, maxima, _, _ = zip(*entries)
    tasks = Markup("".join([_row(entry) for entry in entries if not entry[-1]]))
    questions = Markup("".join([_row(entry) for entry in entries if entry[-1]]))
    tones = () if unfolded else [STATUSES[status].tone for status in statuses]
    return macros("contents.html").unit(
        title, total(scores), total(maxima), tones, tasks, questions
    )


@lru_cache(maxsize=2048)
def _row(entry: Entry) -> Markup:
    item_id, status, score, most, carded, _ = entry
    return macros("contents.html").row(item_id, STATUSES[status], score, most, carded)
