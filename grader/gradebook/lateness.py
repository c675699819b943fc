"""policy.toml and extensions.csv: who was late, and what that costs."""

import tomllib
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from grader.errors import UserError
from grader.gradebook.cells import plain, read_id, read_number, read_time
from grader.gradebook.own_files import STUDENT, read_own_table
from grader.gradebook.tables import located, read_text, squash
from grader.model.result import Result

_MINUTES_A_DAY = 24 * 60
_LONGEST_EXTENSION = 1000  # days
_EXTENSION_FIELDS = {
    "student": STUDENT,
    "deadline": ("deadline", "new deadline", "due", "due date", "until"),
    "days": ("days", "extra days"),
    "submitted": ("submitted", "submitted at", "handed in"),
}


class Extension(NamedTuple):
    line: int
    student: str
    deadline: datetime | None = None
    submitted: datetime | None = None  # where the download gives no time, or a wrong one


class Lateness(NamedTuple):
    deadline: datetime | None = None
    percent: Decimal = Decimal()
    remark: str = ""
    attention: str = ""
    untimed: bool = False


@dataclass(frozen=True)
class LateRules:
    timezone: ZoneInfo | None = None
    deadline: datetime | None = None
    grace_minutes: Decimal = Decimal()
    penalty_percent: Decimal = Decimal()
    penalty_percent_per_day: Decimal = Decimal()
    max_penalty_percent: Decimal = Decimal(100)
    penalty_of: str = "earned"

    def local(self, moment: datetime) -> datetime:
        """`moment` on the course's clock, which is also the clock of any time without a zone."""
        if self.timezone is None:
            raise UserError('a time needs a line in policy.toml such as timezone = "Asia/Tokyo".')
        if moment.tzinfo:
            return moment.astimezone(self.timezone)
        return moment.replace(tzinfo=self.timezone)

    def assess(self, result: Result, extension: Extension | None) -> Lateness:
        extended = extension.deadline if extension else None
        submitted = (extension and extension.submitted) or result.submitted_at
        deadline = extended or self.deadline
        if deadline and submitted:
            return self._by_time(self.local(submitted), deadline, bool(extended))
        if result.late:
            return self._by_flag(deadline, bool(extended))
        charges = self.penalty_percent or self.penalty_percent_per_day
        if result.late is None and charges:
            unknown = "No deadline is set" if submitted else "The download gives no hand-in time"
            return Lateness(
                deadline, remark=f"{unknown}, so no late penalty was taken.", untimed=True
            )
        return Lateness(deadline, remark=f"Extended to {_shown(extended)}." if extended else "")

    def _by_time(self, submitted: datetime, deadline: datetime, extended: bool) -> Lateness:
        # In UTC, since two times in one zone subtract as if the clocks never changed.
        minutes = (submitted.astimezone(UTC) - deadline.astimezone(UTC)) // timedelta(minutes=1)
        if minutes <= 0:
            return Lateness(deadline, remark=f"Extended to {_shown(deadline)}." if extended else "")
        late = (
            f"Handed in {_shown(submitted)}, {_span(minutes)} after "
            f"{'your extended' if extended else 'the'} deadline of {_shown(deadline)}"
        )
        if minutes <= self.grace_minutes:
            return Lateness(deadline, remark=f"{late}, within the grace period.")
        return self._charged(deadline, late, days=-(-minutes // _MINUTES_A_DAY))

    def _by_flag(self, deadline: datetime | None, extended: bool) -> Lateness:
        late = "The LMS marks this work late but gives no time"
        remedy = "Give the hand-in time in the 'submitted' column of extensions.csv."
        if deadline and extended:
            remark = f"{late}. Extended to {_shown(deadline)}, so no penalty was taken."
            return Lateness(deadline, remark=remark, attention=f"{remark} {remedy}")
        lateness = self._charged(deadline, late, days=0)
        if self.penalty_percent_per_day:
            return lateness._replace(attention=f"{late}, so no days were charged. {remedy}")
        if self.grace_minutes and lateness.percent:
            return lateness._replace(attention=f"{late}, so no grace was given. {remedy}")
        return lateness

    def _charged(self, deadline: datetime | None, late: str, days: int) -> Lateness:
        percent = self.penalty_percent + days * self.penalty_percent_per_day
        percent = min(percent, self.max_penalty_percent)
        cost = f": {float(percent):g}% of the points {self.penalty_of} taken off" if percent else ""
        return Lateness(deadline, percent, f"{late}{cost}.")


def read_rules(path: Path) -> LateRules:
    try:
        written = tomllib.loads("\n".join(map(plain, read_text(path).splitlines())))
    except tomllib.TOMLDecodeError as error:
        example = 'deadline = "2031-03-09 23:59"'
        raise UserError(f"{path}: {error}. Write lines such as {example}.") from None
    keys = {squash(setting.name): setting.name for setting in fields(LateRules)}
    settings: dict[str, Any] = {}
    for name, value in written.items():
        if not (key := keys.get(squash(name))):
            known = ", ".join(keys.values())
            raise UserError(f"{path}: '{name}' is not one of the settings {known}.")
        with located(f"{path}, {name}"):
            settings[key] = _setting(key, str(value).strip())
    rules = LateRules(**settings)
    with located(f"{path}, deadline"):
        return replace(rules, deadline=rules.deadline and rules.local(rules.deadline))


def _setting(key: str, value: str) -> object:
    match key:
        case "timezone":
            return _zone(value)
        case "deadline":
            return read_time(value)
        case "grace_minutes":
            return read_number(value)
        case "penalty_of":
            if squash(value) not in ("earned", "possible"):
                raise UserError(f'write "earned" or "possible", not "{value}".')
            return squash(value)
    percent = read_number(value.removesuffix("%"))
    if percent > 100:
        raise UserError(f"{value} is over 100.")
    if 0 < percent < 1 and not value.endswith("%"):
        raise UserError(f'write {float(percent * 100):g}, or "{value}%" if you mean so little.')
    return percent


def _zone(name: str) -> ZoneInfo:
    if name.upper() == "UTC":
        return ZoneInfo("UTC")
    if "/" in name:  # an abbreviation such as EST would load, and ignore summer time
        with suppress(KeyError, ValueError, OSError):
            return ZoneInfo(name)
    zones = {zone.lower(): zone for zone in available_timezones() if "/" in zone}
    if name.lower() in zones:
        return ZoneInfo(zones[name.lower()])
    near = get_close_matches(name, zones.values(), 1) or ["America/New_York"]
    raise UserError(f"'{name}' is not a time zone. Name a region and a city, such as {near[0]}.")


def read_extensions(path: Path, rules: LateRules) -> list[Extension]:
    table = read_own_table(path, _EXTENSION_FIELDS, ["student"], ["deadline", "days", "submitted"])
    extensions = []
    for line, row in table.records(_EXTENSION_FIELDS):
        with table.at(line):
            student = read_id(row["student"])
            submitted = rules.local(read_time(row["submitted"])) if row["submitted"] else None
            deadline = _new_deadline(row["deadline"], row["days"], rules)
            if not (deadline or submitted):
                raise UserError("the row gives no deadline, days or submitted time.")
            if not (deadline or rules.deadline):
                raise UserError("a submitted time needs a deadline in policy.toml.")
            extensions.append(Extension(line, student, deadline, submitted))
    return extensions


def _new_deadline(deadline: str, days: str, rules: LateRules) -> datetime | None:
    if deadline and days:
        raise UserError("give a deadline or a number of days, not both.")
    if not days:
        return rules.local(read_time(deadline)) if deadline else None
    if rules.deadline is None:
        raise UserError("extra days need a deadline in policy.toml to count from.")
    if read_number(days) > _LONGEST_EXTENSION:
        raise UserError(f"'{days}' is more than {_LONGEST_EXTENSION} days.")
    return rules.deadline + timedelta(days=float(read_number(days)))


def _shown(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M %Z}"


def _span(minutes: int) -> str:
    days, minutes = divmod(minutes, _MINUTES_A_DAY)
    parts = zip((days, *divmod(minutes, 60)), ("day", "hour", "minute"))
    return " ".join(f"{count} {unit}{'s' * (count > 1)}" for count, unit in parts if count)
