"""The mutants that were not caught, against the reasons in each unit's survivors.toml."""

import json
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta, ValidationError, convert

from grader.authoring.faults import Fault
from grader.authoring.mutants.hunt import Fate, hunt
from grader.authoring.mutants.reach import targets
from grader.authoring.verify import Trial
from grader.course.compiler import declared_units
from grader.course.folder import Course
from grader.errors import UserError

FILE = "survivors.toml"
Reason = Annotated[str, Meta(pattern=r"^(equivalent|out of scope): *\w")]


@dataclass
class Entry:
    path: Path
    target: str
    change: str
    reason: str


@dataclass
class Tally:
    mutants: int
    explained: list[tuple[Fate, str]]  # with the reason
    unexplained: list[Fault]
    stale: list[Fault]

    @property
    def caught(self) -> int:
        return self.mutants - len(self.explained) - len(self.unexplained)


def tally_mutants(trial: Trial) -> Tally:
    course = trial.course
    entries = {(entry.target, entry.change): entry for entry in _entries(course)}
    # A helper's callers may be in any unit, and its fate must not depend on what was asked for.
    units = declared_units(course)
    homes = {task.id: unit.id for unit in units for task in unit.tasks}
    asked = {task.id for unit in declared_units(course, trial.only) for task in unit.tasks}
    every = targets(course, units)
    fates = list(hunt(trial, [target for target in every if asked & set(target.tasks)]))

    tally = Tally(len(fates), [], [], [])
    for fate in fates:
        entry = entries.pop((fate.target, fate.change), None)
        if fate.survived and entry:
            tally.explained.append((fate, entry.reason))
        elif fate.survived:
            tally.unexplained.append(_unexplained(fate, homes[fate.task]))
        elif entry:
            tally.stale.append(_stale(entry, "is caught"))
    untried = {target.name for target in every if not asked & set(target.tasks)}
    asked_units = {homes[name] for name in asked}
    for entry in entries.values():
        if entry.target not in untried and entry.path.parent.name in asked_units:
            tally.stale.append(_stale(entry, "does not exist"))
    return tally


def _entries(course: Course) -> Iterator[Entry]:
    for path in sorted(course.exercises.glob(f"*/{FILE}")):
        try:
            written = tomllib.loads(path.read_text(encoding="utf-8-sig"))
            tables = convert(written, dict[str, dict[str, Reason]])
        except ValidationError:
            raise UserError(
                f'{path}: under a quoted ["module.function"], write "change" = "reason", '
                'where the reason starts with "equivalent: " or "out of scope: ".'
            ) from None
        except ValueError as error:
            raise UserError(f"{path}: {error}") from None
        for target, reasons in tables.items():
            yield from (Entry(path, target, change, why) for change, why in reasons.items())


def _unexplained(fate: Fate, unit: str) -> Fault:
    advice = (
        f"Add a case that catches it, or give the reason in exercises/{unit}/{FILE}:\n"
        f'["{fate.target}"]\n{json.dumps(fate.change, ensure_ascii=False)} = "..."'
    )
    return Fault(fate.place, f"a mutant survives: {fate.change}", advice, fate.survived)


def _stale(entry: Entry, why: str) -> Fault:
    message = f"remove the entry for a mutant of {entry.target} that {why}: {entry.change}"
    return Fault(str(entry.path), message)
