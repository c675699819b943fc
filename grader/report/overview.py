"""The class page, for staff. It answers: what do I reteach, and who needs a look?"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from grader.model.grade import Grade
from grader.model.result import Result
from grader.model.suite import Suite
from grader.report.contents import sections
from grader.report.pages import environment
from grader.report.statuses import STATUSES
from grader.report.tally import Sample, Tally
from grader.terminal import printable

_BANDS = 10


class Group(NamedTuple):
    """Students who made one named mistake, or whose unrecognised answers behave alike."""

    item: str
    named: bool
    members: Sequence[int]
    sample: Sample


class Rate(NamedTuple):
    """How the class did on one task or question."""

    id: str
    unit: str
    kind: str
    percent: int
    untried: int
    short: Sequence[int]  # who did not pass


def class_page(
    rows: Iterable[tuple[Result, Grade]], suite: Suite, notices: Sequence[str], *, note: str = ""
) -> str:
    """`notices` are things for staff to look at that concern no one student; `note` is a banner."""
    tally = Tally(suite)
    for result, grade in rows:
        tally.add(result, grade)
    groups = [
        Group(finding.item, finding.named, tally.findings[finding], sample)
        for finding, sample in tally.samples.items()
    ]
    groups.sort(key=lambda group: -len(group.members))
    scores = sorted(student.score for student in tally.students if student.score is not None)
    middle = len(scores) // 2
    template = environment().get_template("class.html")
    return template.render(
        title=suite.title,
        note=note,
        notices=[printable(notice) for notice in notices],
        students=tally.students,
        flagged=[student for student in tally.students if student.attention],
        max_score=tally.max_score,
        scored=len(scores),
        mean=math.fsum(scores) / len(scores) if scores else None,
        median=(scores[middle] + scores[~middle]) / 2 if scores else None,
        bands=_bands(scores, tally.max_score),
        rates=_rates(tally, suite),
        mistakes=[group for group in groups if group.named],
        unrecognised=[group for group in groups if not group.named],
        unlisted=Counter(one.named for one in tally.findings if one not in tally.samples),
        reread=sections(suite),
        statuses=STATUSES,
        gaps=_gaps,
    )


def _bands(scores: list[float], most: float) -> list[int]:
    """How many scores lie in each tenth of the maximum. The top band includes full marks."""
    # Rounding first keeps a score on a band's edge, such as 2.1 of 7, out of the band below.
    counts = Counter(min(int(round(_BANDS * one / (most or 1), 9)), _BANDS - 1) for one in scores)
    return [counts[band] for band in range(_BANDS)]


def _rates(tally: Tally, suite: Suite) -> list[Rate]:
    """The hardest first. A fault of the grader counts neither way."""
    rates = []
    for unit in suite.units:
        for kind, items in ("task", unit.tasks), ("question", unit.questions):
            for item in items:
                counted = tally.items[item.id]
                passed, untried = counted.statuses["passed"], counted.statuses["not_attempted"]
                if judged := passed + len(counted.short):
                    percent = 100 * passed // judged  # rounded down, so 100% means everyone
                    rates.append(Rate(item.id, unit.title, kind, percent, untried, counted.short))
    return sorted(rates, key=lambda rate: rate.percent)


def _gaps(members: Sequence[int]) -> str:
    """Students' positions as the page's script reads them: each as the step from the last."""
    return " ".join([str(after - before) for before, after in pairwise([0, *members])])
