"""What verifying finds wrong with a course."""

import inspect
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field

from grader.course.tasks import Answer
from grader.model.values import Value


@dataclass
class Fault:
    place: str  # file:line
    message: str
    evidence: str = ""  # from the first of the seeds
    seeds: list[str] = field(default_factory=list)  # none if every seed would show it


def merged(faults: Iterable[Fault]) -> list[Fault]:
    """Each fault once, with all the seeds that showed it."""
    found: dict[tuple[str, str], Fault] = {}
    for fault in faults:
        first = found.setdefault((fault.place, fault.message), fault)
        first.seeds += [seed for seed in fault.seeds if seed not in first.seeds]
    return list(found.values())


def place_of(definition: Answer, otherwise: str) -> str:
    try:
        return f"{inspect.getfile(definition)}:{inspect.getsourcelines(definition)[1]}"
    except (OSError, TypeError):  # made at run time
        return otherwise


def brief(value: Value) -> str:
    return textwrap.shorten(repr(value), 300, placeholder=" ...")
