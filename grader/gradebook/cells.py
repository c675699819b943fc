"""Ids, numbers and times, as people type them and spreadsheets save them."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal

from grader.errors import UserError

_WRAPPED_ID = re.compile(r"""^(?:'|#|=(?="))?"?|"$""")
_WHOLE_NUMBER = re.compile(r"0*(\d+)(?:[.,]0+)?")
_MANGLED_ID = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_NUMBER = re.compile(r"(\d{1,9}(\.\d*)?|\.\d+)(e-\d\d?|e\+?0?\d)?", re.IGNORECASE)
_GROUPED = re.compile(r"\d{1,3}(?:([., ])\d{3})(?:\1\d{3})*(?!\1)[.,]\d+")
_CLOCK = re.compile(
    r"(?:,? (?:at )?|T)(\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:([ap])m)? ?(Z|[+-][\d:]+)?$",
    re.IGNORECASE,
)
_DAYS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d.%m.%y"),
    *("%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%d-%m-%Y", "%m-%d-%Y"),
    *("%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y", "%d-%b-%Y", "%d-%b-%y"),
    *("%A, %d %B %Y", "%A, %B %d, %Y"),  # as in a Moodle worksheet
)


def plain(text: str) -> str:
    """Full-width letters as ordinary ones, and any run of spaces as one."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def id_key(text: str) -> str:
    """What is left of an id after a spreadsheet: no letter case, wrapping or leading zeros."""
    key = _WRAPPED_ID.sub("", plain(text)).casefold()
    number = _WHOLE_NUMBER.fullmatch(key)
    return number[1] if number else key


def read_id(text: str) -> str:
    if not text:
        raise UserError("the row names no student.")
    if _MANGLED_ID.fullmatch(text):
        raise UserError(
            f"a spreadsheet has rounded the id to '{text}'. Format the column as text "
            "and enter the ids again."
        )
    return text


def read_number(text: str) -> Decimal:
    """A number of zero or more, with a decimal point or a decimal comma."""
    digits = plain(text)
    if grouped := _GROUPED.fullmatch(digits):
        digits = digits.replace(grouped[1], "")
    elif re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
        raise UserError(
            f"'{text}' could be {digits.replace(',', '')} or {digits.replace(',', '.')}. "
            "Write one of these."
        )
    digits = digits.replace(",", ".")
    if not _NUMBER.fullmatch(digits):
        raise UserError(f"'{text}' is not a number such as 7.5, without a sign or a unit.")
    return Decimal(digits)


def read_time(text: str) -> datetime:
    """A date and time, with its offset if it has one. A date alone means the end of that day."""
    written = plain(text)
    clock = _CLOCK.search(written)
    days: set[date] = set()
    for form in _DAYS:
        with suppress(ValueError):
            days.add(datetime.strptime(written[: clock.start() if clock else None], form).date())
            if form.startswith("%Y"):
                break
    if len(days) > 1:
        first, second = sorted(days)
        raise UserError(f"'{text}' could be {first} or {second}. Write it in one of these ways.")
    with suppress(ValueError):
        if days and 1970 < min(days).year < 3000:
            return datetime.combine(days.pop(), _time_of_day(clock) if clock else time(23, 59))
    raise UserError(f"'{text}' is not a date and time such as 2031-03-09 23:59.")


def _time_of_day(clock: re.Match[str]) -> time:
    hours, rest, half, offset = clock.groups("")
    hour = int(hours) % 12 + 12 * (half.lower() == "p") if half else int(hours)
    return time.fromisoformat(f"{hour:02}{rest}{offset.upper()}")
