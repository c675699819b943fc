"""Turns a raw result into a grade, by the instructor's own files in the results folder."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from decimal import Decimal
from pathlib import Path

from grader.errors import UserError
from grader.gradebook.cells import id_key
from grader.gradebook.lateness import Extension, LateRules, read_extensions, read_rules
from grader.gradebook.overrides import TOTAL, Override, read_overrides
from grader.gradebook.own_files import find
from grader.model.grade import Grade, exact, exact_sum, rounded
from grader.model.result import Result


class Policy:
    def __init__(
        self,
        rules: LateRules,
        extensions: list[Extension],
        overrides: list[Override],
        students: Collection[str],
    ) -> None:
        self.rules = rules
        keys = Counter(map(id_key, students if extensions or overrides else ()))
        self._lookalikes = {key for key, count in keys.items() if count > 1}
        self._extensions: dict[str, Extension] = {}
        self._overrides: dict[str, list[Override]] = defaultdict(list)
        for extension in extensions:
            first = self._extensions.setdefault(self._key(extension.student), extension)
            if (first.deadline, first.submitted) != (extension.deadline, extension.submitted):
                raise _contradiction("extensions.csv", first, extension)
        for override in overrides:
            earlier = self._overrides[self._key(override.student)]
            for other in earlier:
                if override.contradicts(other):
                    raise _contradiction("overrides.csv", other, override)
            earlier.append(override)
        state = repr((rules, extensions, overrides, sorted(self._lookalikes)))
        self.fingerprint = hashlib.sha256(state.encode()).hexdigest()[:16]

    def _key(self, student: str) -> str:
        """Ids match loosely, except where that would confuse two students, such as 7 and 007."""
        key = id_key(student)
        return f"exactly {student}" if key in self._lookalikes else key

    def grade(self, result: Result) -> Grade:
        key = self._key(result.student) if self._extensions or self._overrides else ""
        overrides = self._overrides.get(key, [])
        grade = Grade(None)
        if overrides:
            _apply(overrides, result, grade)
        by_hand = next((row for row in overrides if row.item == TOTAL and row.decides), None)
        if by_hand:
            grade.by_hand = True
            grade.final = None if by_hand.score is None else rounded(exact(by_hand.score))
        elif result.status == "graded" and not _has_fault(result, grade):
            self._settle(result, grade, self._extensions.get(key))
        elif grade.overrides:
            grade.attention.append(
                f"There is no automatic grade to adjust. To give one, override '{TOTAL}'."
            )
        return grade

    def _settle(self, result: Result, grade: Grade, extension: Extension | None) -> None:
        lateness = self.rules.assess(result, extension)
        grade.deadline, grade.untimed = lateness.deadline, lateness.untimed
        if lateness.remark:
            grade.remarks.append(lateness.remark)
        if lateness.attention:
            grade.attention.append(lateness.attention)
        if not (grade.overrides or lateness.percent):
            grade.final = rounded(exact(result.score))
            return
        earned = exact_sum(grade.overrides.get(item.id, item.score) for item in result.items)
        base = earned if self.rules.penalty_of == "earned" else exact(result.max_score)
        grade.final = rounded(max(earned - base * lateness.percent / 100, Decimal()))
        grade.penalty = rounded(earned - exact(grade.final)) if lateness.percent else 0.0

    def problems(self, students: Collection[str], items: Collection[str]) -> list[str]:
        """The rows that name nobody, or nothing, and so have no effect."""
        if not (self._extensions or self._overrides):
            return []
        known = set(map(self._key, students))
        names = {TOTAL, *(item.casefold() for item in items)}
        overrides = sorted(row for rows in self._overrides.values() for row in rows)
        tables: dict[str, Iterable[Extension | Override]] = {
            "extensions.csv": self._extensions.values(),
            "overrides.csv": overrides,
        }
        return [
            f"{name}, line {row.line}: no student has the id '{row.student}'. "
            "Use the first column of grades.csv."
            for name, rows in tables.items()
            for row in rows
            if self._key(row.student) not in known
        ] + [
            f"overrides.csv, line {row.line}: no task or question has the id '{row.item}'."
            for row in overrides
            if row.item not in names
        ]


def load_policy(folder: Path, students: Collection[str] = ()) -> Policy:
    """The policy in `folder`. Given the class's ids, it tells apart those that look alike."""
    rules = read_rules(path) if (path := find(folder, "policy.toml")) else LateRules()
    extensions = read_extensions(path, rules) if (path := find(folder, "extensions.csv")) else []
    overrides = read_overrides(path) if (path := find(folder, "overrides.csv")) else []
    return Policy(rules, extensions, overrides, students)


def _apply(overrides: list[Override], result: Result, grade: Grade) -> None:
    """Note each override's remark in `grade`, and the score of each that is for one item."""
    items = {item.id.casefold(): item for item in result.items}
    for row in overrides:
        item = None if row.item == TOTAL else items.get(row.item)
        if item is None and row.item != TOTAL:
            grade.attention.append(f"overrides.csv, line {row.line}: no result for '{row.item}'.")
            continue
        grade.remarks.append(row.remark(item.id if item else "the total"))
        if row.score is None:
            continue
        if item:
            grade.overrides[item.id] = row.score
        if row.score > (most := (item or result).max_score):
            grade.attention.append(
                f"overrides.csv, line {row.line}: {row.score:g} is above the maximum of {most:g}."
            )


def _has_fault(result: Result, grade: Grade) -> bool:
    return any(
        item.status == "grader_fault" and item.id not in grade.overrides for item in result.items
    )


def _contradiction(
    name: str, first: Extension | Override, second: Extension | Override
) -> UserError:
    return UserError(
        f"{name}: lines {first.line} and {second.line} disagree about '{second.student}'. Keep one."
    )
