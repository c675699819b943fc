"""Brightspace: `51873-20944 - Mara Quill - Mar 9, 2031 947 PM`, as a folder or before each file's
name. The id is the first number, which no gradebook export has: a roster is matched by name."""

import re
from collections import defaultdict
from datetime import datetime

from grader.intake.layouts.claim import Claim
from grader.intake.tree import Node

_NAME = re.compile(
    r"(?P<id>\d+)-\d+ ?- ?(?P<name>.+?) ?- ?"
    r"(?P<day>[^-]{3,30}?),? (?P<year>20\d\d),? (?P<hour>\d\d?)\D?(?P<minute>\d\d)"
    r"(?:\s?(?P<half>[AaPp])\.?[Mm]\.?)?(?: ?- ?(?P<upload>.+))?"
)
_ENGLISH = "january february march april may june july august september october november december"
_MONTHS = {
    name[:length]: number for number, name in enumerate(_ENGLISH.split(), 1) for length in (3, 4, 9)
}


def claims(nodes: list[Node]) -> list[Claim]:
    found = []
    times = defaultdict(set)
    for node in nodes:
        if parts := _NAME.fullmatch(node.name):
            at = _time(parts)
            found.append(Claim(node, parts["id"], parts["name"], parts["upload"] or "", at))
            times[parts["id"]].add(at or parts.group("day", "hour", "minute"))
    for claim in found:
        if not claim.at and len(times[claim.student]) > 1:
            claim.attention = "The dates are not in English, so the last attempt is not known."
    return found


def _time(parts: re.Match[str]) -> datetime | None:
    words = parts["day"].lower().split()
    hour = int(parts["hour"])
    if parts["half"]:
        hour = hour % 12 + (12 if parts["half"] in "Pp" else 0)
    try:
        day, month = sorted(words)  # digits sort first, whichever way round they were
        return datetime(
            int(parts["year"]), _MONTHS[month.rstrip(".")], int(day), hour, int(parts["minute"])
        )
    except (KeyError, ValueError):
        return None
