"""From a download to ranked pairs, with the code that each pair shares."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from grader.course.compiler import compile_suite
from grader.course.folder import Course
from grader.gradebook.roster import label
from grader.gradebook.similarity.fingerprints import Line, fingerprints
from grader.gradebook.similarity.ranking import REFERENCE, Index, Match, Ranking, marks_of
from grader.intake import Download, Entry, read_folder
from grader.judge.outline import Outline
from grader.judge.statements import bare_code
from grader.model.similarity import Comparison, Findings, Pair, Party, Passage
from grader.model.submission import SourceFile
from grader.model.suite import Task

REFERENCE_LABEL = "the reference"
_PAIRS_WITH_CODE = 250


class Work:
    """The answers that `grade` would take from these files, and the helpers that they call."""

    def __init__(self, files: list[SourceFile], tasks: dict[str, Task]) -> None:
        self._outline = outline = Outline(files, tasks)
        attempted = {task: one for task, one in outline.answers.items() if one.attempted}
        seen = {id(answer.statement) for answer in attempted.values()}
        self.parts = {}  # by task: (file, statement, its lines)
        for task, answer in attempted.items():
            reached = outline.reached(answer.file, answer.statement)
            helpers = [found for found in reached if id(found[1]) not in seen]
            seen.update(id(statement) for _, statement in helpers)
            self.parts[task] = [
                (file, statement, _fingerprints(statement.code))
                for file, statement in [(answer.file, answer.statement), *helpers]
            ]

    def lines(self, tasks: Iterable[str] | None = None) -> list[Line]:
        chosen = (self.parts.get(task, []) for task in tasks or self.parts)
        return [line for parts in chosen for _, _, lines in parts for line in lines]

    def passages(self, task: str, evidence: dict[int, float]) -> list[Passage]:
        passages: list[Passage] = []
        for file, statement, lines in self.parts.get(task, []):
            code = self._outline.excerpt(file, statement)
            spans = {
                (x.first, x.last) for x in lines if x.shape in evidence or x.lineage in evidence
            }
            shared = {code.first_line + n for first, last in spans for n in range(first, last + 1)}
            if shared or not passages:
                passages.append(Passage(code, shared))
        return passages


_fingerprints = lru_cache(maxsize=5_000)(fingerprints)


def find_similar(download: Download, course: Course, only: Sequence[str] = ()) -> Findings:
    suite = compile_suite(course, None, only)
    tasks = {task.id: task for task in suite.tasks}
    stubs = [unit.preamble for unit in suite.units] + [task.stub for task in suite.tasks]
    reference = Work(read_folder(course.root / "reference", REFERENCE_LABEL).files, tasks)
    given = [line for stub in stubs for line in fingerprints(bare_code(stub))]
    index = Index(given, reference.lines())
    groups, left_out = [], list(download.unmatched)
    for group in _groups(download.entries):
        submission = group[0].read()
        if lines := Work(submission.files, tasks).lines():
            index.add(lines)
            groups.append(group)
        else:
            reason = " ".join(submission.attention) or "no task was attempted"
            left_out.append(f"{_label(group)}: {reason}")
    ranking = Ranking(index)

    def pair(rank: int, match: Match) -> Pair:
        sides = [groups[match.first], None if match.second == REFERENCE else groups[match.second]]
        first, second = (
            Party(_label(side) if side else REFERENCE_LABEL, share)
            for side, share in zip(sides, match.shares)
        )
        if rank >= _PAIRS_WITH_CODE:
            return Pair((first, second), match.weight, [])
        # Read again, so that the whole class is never in memory.
        left, right = (Work(side[0].read().files, tasks) if side else reference for side in sides)
        return Pair((first, second), match.weight, _compared(left, right, ranking.evidence(match)))

    pairs = [pair(rank, match) for rank, match in enumerate(ranking.matches)]
    return Findings(suite.title, len(groups), ranking.typical_weight, pairs, left_out)


def _groups(entries: list[Entry]) -> list[list[Entry]]:
    """The members of a group have an entry each, for the same files."""
    groups = defaultdict(list)
    for entry in entries:
        groups[tuple(entry.origin) or entry.student].append(entry)
    return list(groups.values())


def _label(group: list[Entry]) -> str:
    return ", ".join(label(entry.student, entry.name) for entry in group)


def _compared(left: Work, right: Work, evidence: dict[int, float]) -> list[Comparison]:
    def weight(task: str) -> float:
        own, other = (set(marks_of(work.lines([task]))) for work in (left, right))
        return sum(evidence.get(mark, 0) for mark in sorted(own & other))

    weights = {task: weight(task) for task in left.parts}
    return [
        Comparison(task, (left.passages(task, evidence), right.passages(task, evidence)))
        for task in sorted(weights, key=weights.__getitem__, reverse=True)
        if weights[task]
    ]
