"""The files about the whole class: grades.csv, index.html and results.jsonl."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from grader.classroom.jobs import Plan
from grader.classroom.store import Record, Store
from grader.gradebook.sheet import GradeSheet
from grader.model.grade import Grade
from grader.model.result import Result
from grader.report.overview import class_page

_decode = msgspec.json.Decoder(Result).decode


@dataclass
class Summary:
    page: Path
    notices: list[str]
    statuses: Counter[str] = field(default_factory=Counter)
    unchanged: int = 0
    finals: list[float] = field(default_factory=list)
    max_score: float = 0.0
    attention: bool = False
    moved: list[tuple[str, float | None, float | None]] = field(default_factory=list)


def publish(
    store: Store,
    plan: Plan,
    records: Sequence[Record],
    before: Mapping[str, Record],
    notices: Sequence[str],
    banner: str,
) -> Summary:
    suite = plan.suite
    items = [item.id for items in (suite.tasks, suite.questions) for item in items if item.points]
    problems = plan.policy.problems([record.student for record in records], items)
    summary = Summary(store.folder / "index.html", [*notices, *problems])
    shared_ids = _shared_ids(records)

    sheet = GradeSheet(items)
    earlier = msgspec.json.decode(store.recall("grades", "1") or b"{}")
    finals: dict[str, float | None] = {}

    def rows() -> Iterator[tuple[Result, Grade]]:
        """One at a time, so that a large class is never in memory at once."""
        for record in records:
            result = _decode(record.line())
            grade = plan.policy.grade(result)
            if result.student in shared_ids:
                grade.attention.append(shared_ids[result.student])
            sheet.add(result, grade)
            student, finals[result.student] = result.student, grade.final
            summary.statuses[result.status] += 1
            summary.attention |= bool(result.attention or grade.attention)
            summary.max_score = max(summary.max_score, result.max_score)
            if earlier.get(student, grade.final) != grade.final:
                summary.moved.append((student, earlier[student], grade.final))
            yield result, grade

    page = class_page(rows(), suite, summary.notices, note=banner)
    store.write(store.folder / "grades.csv", sheet.text())
    store.write(summary.page, page)
    store.remember("grades", "1", msgspec.json.encode(finals))
    store.publish(records)
    summary.finals = [final for final in finals.values() if final is not None]
    summary.unchanged = sum(before.get(record.student) is record for record in records)
    return summary


def _shared_ids(records: Sequence[Record]) -> dict[str, str]:
    """What to tell staff about each submission whose quiz answers claim another's student id."""
    claims = defaultdict(list)
    for record in records:
        if record.claimed_id:
            claims[record.claimed_id].append(record.student)
    return {
        student: f"The quiz answers of {len(students)} submissions claim the student id "
        f"{claimed}: {', '.join(students[:10])}."
        for claimed, students in claims.items()
        if len(students) > 1
        for student in students
    }
