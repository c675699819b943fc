"""Code that gave no value: what happened, where, and what is really to blame."""

import builtins
import re
from collections.abc import Sequence

from msgspec import Struct

from grader.judge.diagnosis import exceptions
from grader.judge.execution import Findings
from grader.judge.outline import Outline
from grader.model.result import Diagnosis, Status
from grader.sandbox import limits
from grader.sandbox.child import Reason, Stopped
from grader.sandbox.messages import Place, Raised

_STOPS: dict[Reason, tuple[Status, str, str, str]] = {
    "timeout": (
        "timeout",
        "ran out of time",
        "endless_loop",
        "The code did not finish in time. Look for a loop whose condition never becomes false, "
        "or recursion that never reaches its end.",
    ),
    "crash": (
        "crashed",
        "crashed Python",
        "crash",
        "Python itself crashed. Look for ctypes, or recursion with a raised limit.",
    ),
    "exit": (
        "crashed",
        "ended Python",
        "exits",
        "The code ended the interpreter. Use `return` to hand back the result.",
    ),
    "scratch": (
        "crashed",
        "wrote too much",
        "scratch_full",
        f"The code wrote more than {limits.SCRATCH_BYTES // limits.MB} MB or "
        f"{limits.SCRATCH_FILES} files.",
    ),
    "garbled": (
        "crashed",
        "disturbed the grader",
        "garbled",
        "The code wrote to a file descriptor that belongs to the grader.",
    ),
}
_EXITS = re.compile(r"\b(?:_exit|abort)\b")
_MOST_NOTES = 5


class Trouble(Struct):
    status: Status
    summary: str
    diagnosis: Diagnosis | None
    place: Place | None


class Troubles:
    def __init__(self, outline: Outline, findings: Findings, allowed: Sequence[str]) -> None:
        self.outline, self.findings, self.allowed = outline, findings, allowed

    def of(self, event: Raised | Stopped, start: Place | None = None) -> Trouble:
        """`start` is the statement that was running, for when the event names no place."""
        if isinstance(event, Raised) and (name := exceptions.missing_name(event)):
            return self.of_missing(name, self._place(event) or start) or self._direct(event, start)
        return self._direct(event, start)

    def of_missing(self, name: str, user: Place | None) -> Trouble | None:
        """The failure of the top-level statement that should have bound `name`."""
        culprits = [
            (statement.name == name, user is not None and place[0] == user[0], place)
            for place in self.findings.failures
            if (statement := self.outline.at(place))
            and (statement.name == name if statement.name else _binds(statement.code[:2000], name))
        ]
        if not culprits:
            return None
        place = max(culprits)[2]
        event = self.findings.failures[place]
        needed = exceptions.missing_name(event) if isinstance(event, Raised) else None
        if needed and needed != name:  # `metric = metrics.f1_score` after a failed import
            earlier = {at: one for at, one in self.findings.failures.items() if at < place}
            return Troubles(self.outline, Findings(earlier), self.allowed).of(event, place)
        return self._direct(event, place)

    def _direct(self, event: Raised | Stopped, start: Place | None) -> Trouble:
        place = self._place(event) or self._exit_in(event, start)
        if place is None and start in self.findings.failures:
            place = start
        at = f" at {self.outline.where(place)}" if place else ""
        if isinstance(event, Stopped):
            status, what, name, message = _STOPS[event.reason]
            return Trouble(status, f"Your code {what}{at}.", Diagnosis(name, message), place)
        diagnosis = exceptions.explain(event, self.allowed)
        if event.kind in exceptions.SYNTAX_ERRORS:
            return Trouble("error", f"There is a syntax error{at}.", diagnosis, place)
        if event.kind == "TooLarge":
            return Trouble("failed", "Your result is too large to compare.", diagnosis, None)
        status = "crashed" if event.kind == "MemoryError" else "error"
        return Trouble(status, f"Your code raised {event.kind[:60]}{at}.", diagnosis, place)

    def _place(self, event: Raised | Stopped) -> Place | None:
        return next((place for place in reversed(event.places) if self.outline.at(place)), None)

    def _exit_in(self, event: Raised | Stopped, start: Place | None) -> Place | None:
        """os._exit leaves no trace, but it can be seen in the source."""
        statement = self.outline.at(start) if start else None
        exited = isinstance(event, Stopped) and event.reason == "exit"
        if exited and start and statement and (found := _EXITS.search(statement.code)):
            return start[0], statement.line + statement.code.count("\n", 0, found.start())
        return None

    def notes(self) -> list[str]:
        """Top-level statements that failed, other than the answers themselves."""
        answers = [answer.statement for answer in self.outline.answers.values()]
        notes = []
        for place, event in sorted(self.findings.failures.items(), key=lambda item: item[0]):
            statement = self.outline.at(place)
            if statement and statement not in answers:
                if isinstance(event, Raised):
                    what = exceptions.headline(event)
                else:
                    what = f"it {_STOPS[event.reason][1]}"
                notes.append(f"The statement at {self.outline.where(place)} was skipped ({what}).")
        more = len(notes) - _MOST_NOTES
        return notes[:_MOST_NOTES] + [f"So were {more} more."] * (more > 0)


def _binds(code: str, name: str) -> bool:
    imported = code.partition("import ")[2]
    if imported.endswith("*") or re.search(rf"\b{name}\b", imported):
        return True
    binding = rf"\b(?:def|class|as)\s++{name}\b|^(?=[\w \t,]*+[:=])[\w \t,]*\b{name}\b"
    return bool(re.search(binding, code, re.MULTILINE))


def censored(raised: Raised) -> Raised:
    """What a page may say of an exception on a hidden case: nothing that the student wrote."""
    built_in = isinstance(getattr(builtins, raised.kind, None), type) or raised.kind == "TooLarge"
    return Raised(raised.kind if built_in else "Exception", "", raised.places[-1:])
