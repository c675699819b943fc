"""A class, boiled down in one pass to what its page shows. No result is kept."""

from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from grader.files import safe_stem
from grader.model.grade import Grade
from grader.model.result import ONE_CHANGE, QuestionResult, Result, Status, TaskResult
from grader.model.suite import Suite
from grader.report.examples import example_html
from grader.report.listings import listing
from grader.report.markup import clipped
from grader.report.pages import macros
from grader.report.statuses import blocker

_SAMPLES_A_STEP = {True: 500, False: 150}  # for named mistakes, and for the rest
_MOST_REASONS = 6
_OTHER_WORK = "This result was kept from an earlier run, which had other tasks or questions."
_WITHOUT_A_GRADE = {
    "missing": "No submission.",
    "unreadable": "The submission could not be read.",
    "grader_fault": "The grader failed.",
}


class Student(NamedTuple):
    id: str
    name: str
    link: str
    score: float | None
    passed: int
    remark: str
    attention: list[str]


@dataclass
class ItemTally:
    statuses: Counter[Status] = field(default_factory=Counter)
    short: "array[int]" = field(default_factory=lambda: array("I"))  # who did not pass


class Finding(NamedTuple):
    """What several students' answers to one task or question have in common."""

    item: str
    named: bool
    likeness: str


class Sample(NamedTuple):
    student: int
    status: Status
    message: str
    evidence: Markup


class Tally:
    """A student is referred to by their position in `students`."""

    def __init__(self, suite: Suite) -> None:
        self.students: list[Student] = []
        self.max_score = 0.0
        self.items: defaultdict[str, ItemTally] = defaultdict(ItemTally)
        self.findings: defaultdict[Finding, array[int]] = defaultdict(lambda: array("I"))
        self.samples: dict[Finding, Sample] = {}
        self._sampled: Counter[bool] = Counter()
        self._ids = {item.id for items in (suite.tasks, suite.questions) for item in items}
        self._tolerances = {task.id: task.tolerance for task in suite.tasks}

    def add(self, result: Result, grade: Grade) -> None:
        who, passed = len(self.students), 0
        self.max_score = max(self.max_score, result.max_score)
        reasons = [*result.attention, *grade.attention]
        for item in result.items if result.status in ("graded", "grader_fault") else ():
            if item.id not in self._ids:
                reasons += [_OTHER_WORK] * (_OTHER_WORK not in reasons)
                continue
            tally = self.items[item.id]
            tally.statuses[item.status] += 1
            if item.status == "passed":
                passed += 1
            elif item.status != "grader_fault":
                tally.short.append(who)
                if not blocker(item) and (item.diagnosis or item.status != "not_attempted"):
                    self._note(item, who)
        if not (reasons or grade.by_hand) and result.status != "graded":
            reasons = [_WITHOUT_A_GRADE[result.status]]
        if len(reasons) > _MOST_REASONS:
            reasons[_MOST_REASONS:] = [f"And {len(reasons) - _MOST_REASONS} more."]
        self.students.append(
            Student(
                clipped(result.student, 200),
                clipped(result.name, 200),
                f"reports/{quote(safe_stem(result.student), safe='')}.html",
                grade.final,
                passed,
                _remark(result, grade),
                [clipped(reason, 600) for reason in reasons],
            )
        )

    def _note(self, item: TaskResult | QuestionResult, who: int) -> None:
        if isinstance(item, QuestionResult):
            if not item.diagnosis:
                return  # each student has a variant of their own, so answers cannot be compared
            finding = Finding(item.id, True, item.diagnosis.id)
        elif item.diagnosis and item.diagnosis.id.endswith(ONE_CHANGE):
            finding = Finding(item.id, True, item.behaviour)  # the message quotes one's own code
        elif item.diagnosis:
            finding = Finding(item.id, True, item.diagnosis.message)
        else:
            finding = Finding(item.id, False, item.behaviour or item.status)
        members = self.findings[finding]
        members.append(who)
        # The more samples there are, the more students it takes to earn one.
        enough = 2 ** (self._sampled[finding.named] // _SAMPLES_A_STEP[finding.named])
        if finding not in self.samples and len(members) >= enough:
            self._sampled[finding.named] += 1
            message = item.diagnosis.message if item.diagnosis else item.summary
            evidence = self._evidence(item) if isinstance(item, TaskResult) else _answer(item)
            self.samples[finding] = Sample(who, item.status, clipped(message, 500), evidence)

    def _evidence(self, task: TaskResult) -> Markup:
        parts = [listing(excerpt, 25) for excerpt in task.code[:2]]
        if example := task.hidden_example or task.example:
            kind = "Hidden case" if task.hidden_example else "Case"
            parts.append(example_html(example, self._tolerances[task.id], for_staff=kind))
        return Markup("".join(parts))


def _answer(question: QuestionResult) -> Markup:
    return macros("evidence.html").answer(question.prompt, clipped(question.typed, 300))


def _remark(result: Result, grade: Grade) -> str:
    remarks = [] if result.status == "graded" else [result.status.replace("_", " ")]
    if grade.penalty or result.late:
        remarks.append("late")
    if grade.by_hand and grade.final is None:
        remarks.append("excused")
    elif grade.by_hand or grade.overrides:
        remarks.append("overridden")
    return ", ".join(remarks)
