"""Running a submission's answers, with a new process after each one that stops the last."""

import re
from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from grader.judge.outline import Outline
from grader.judge.statements import Statement
from grader.sandbox import limits
from grader.sandbox.child import Child, Sandbox, Stopped
from grader.sandbox.messages import (
    Job,
    Loaded,
    Place,
    Program,
    Raised,
    Returned,
    Started,
    Undefined,
)

Outcome = Returned | Undefined | Stopped

_PATIENT_RESTARTS = 2  # after these, top-level code that tries the answers out is left out
_MOST_RESTARTS = 12
_WHILE = re.compile(r"\bwhile\b")
_DECLARES = ("import ", "from ")


class Findings(Struct):
    """What one process learnt about the submission, for the next."""

    failures: dict[Place, Raised | Stopped] = {}  # top-level statements that did not finish
    left_out: set[Place] = set()
    endless: list[Statement] = []
    restarts: int = 0
    seconds: float = 0.0


class Execution:
    """Whatever a process has been sent, it may repeat in any later reply.

    So visible cases go first, and cases to be shown afterwards need an Execution of their own.
    """

    def __init__(self, sandbox: Sandbox, outline: Outline, findings: Findings) -> None:
        self.sandbox, self.outline, self.findings = sandbox, outline, findings
        self.seeded = any("random" in one.code for file in outline.statements for one in file)
        self.child: Child | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._end_child()

    def run(self, payloads: dict[str, bytes], *, secret: bool = False) -> dict[str, Outcome]:
        """Call each named answer on its pickled cases."""
        answers = self.outline.answers
        jobs = [(answers[name].file, name, payload) for name, payload in payloads.items()]
        outcomes: dict[str, Outcome] = {}
        while len(outcomes) < len(jobs):
            waiting = jobs[len(outcomes) :]
            try:
                child = self._send(waiting, secret)
            except Stopped as stopped:
                return outcomes | {name: stopped for _, name, _ in waiting}
            for file, name, _ in waiting:
                try:
                    reply = child.receive(self._limit(file, answers[name].statement))
                    if not isinstance(reply, Returned | Undefined):
                        raise Stopped("garbled")
                    outcomes[name] = reply
                    if isinstance(reply, Returned) and reply.raised and _out_of_memory(reply):
                        self._end_child()  # it may still be holding all of it
                        break
                except Stopped as stopped:
                    outcomes[name] = stopped
                    self._note_endless(stopped, answers[name].statement)
                    self._end_child()
                    break
        return outcomes

    def _send(self, jobs: Sequence[Job], secret: bool) -> Child:
        if self.child:
            self.child.request(None, jobs)
            return self.child
        while True:
            child = self.child = self.sandbox.start(seeded=self.seeded)
            child.request(self._program(), jobs)
            if self._load(child, secret):
                return child

    def _program(self) -> Program:
        outline, left_out = self.outline, self.findings.left_out
        files = [
            (
                outline.module_name(file),
                [(one.line, one.text) for one in statements if (file, one.line) not in left_out],
            )
            for file, statements in enumerate(outline.statements)
        ]
        entries = sorted({answer.file for answer in outline.answers.values() if answer.attempted})
        return files, entries, list(outline.answers), self.seeded

    def _load(self, child: Child, secret: bool) -> bool:
        """Follow the top-level statements. One that stops the process is left out from now on."""
        findings = self.findings
        limit = limits.SHORT_SECONDS if findings.restarts else limits.STATEMENT_SECONDS
        place = (-1, 0)
        try:
            for _ in range(1 + sum(map(len, self.outline.statements))):
                reply = child.receive(limit)
                if isinstance(reply, Loaded):
                    if not secret:
                        findings.failures = dict(reply.failures) | findings.failures
                    return True
                if not isinstance(reply, Started):
                    break
                if child.seconds > limits.LOADING_SECONDS:
                    self._leave_out_trials()
                    raise Stopped("timeout")
                place = reply.place
            raise Stopped("garbled")
        except Stopped as stopped:
            self._end_child()
            findings.restarts += 1
            if findings.restarts > _MOST_RESTARTS:
                raise
            if findings.restarts > _PATIENT_RESTARTS:
                self._leave_out_trials()
            self._blame(place, stopped, secret)
            return False

    def _blame(self, started: Place, stopped: Stopped, secret: bool) -> None:
        """Leave out the innermost top-level statement that was running."""
        running = [at for at in stopped.places if (one := self.outline.at(at)) and not one.name]
        place = running[-1] if running else started
        if statement := self.outline.at(place):
            self.findings.left_out.add((place[0], statement.line))
            if not secret:
                self.findings.failures[place[0], statement.line] = stopped

    def _leave_out_trials(self) -> None:
        for file, statements in enumerate(self.outline.statements):
            for one in statements:
                if not one.name and not one.code.startswith(_DECLARES):
                    calls_own_code = any(self.outline.reached(file, one))
                    if calls_own_code or _WHILE.search(one.code):
                        self.findings.left_out.add((file, one.line))
        for answer in self.outline.answers.values():
            if answer.statement.code.startswith(tuple(self.outline.answers)):
                self.findings.left_out.discard((answer.file, answer.statement.line))

    def _note_endless(self, stopped: Stopped, answer: Statement) -> None:
        if stopped.reason == "timeout":
            stack = [one for place in stopped.places if (one := self.outline.at(place))]
            looping = [one for one in stack if _WHILE.search(one.code)]
            self.findings.endless += [answer, *looping[-1:]]

    def _limit(self, file: int, answer: Statement) -> float:
        """An endless loop is waited for once, not once for each answer that calls it."""
        findings = self.findings
        assert self.child
        if findings.seconds + self.child.seconds > limits.SUBMISSION_SECONDS or (
            findings.endless
            and any(one in findings.endless for _, one in self.outline.reached(file, answer))
        ):
            return limits.SHORT_SECONDS
        return limits.TASK_SECONDS

    def _end_child(self) -> None:
        if self.child:
            self.findings.seconds += self.child.seconds
            self.child.close()
            self.child = None


def _out_of_memory(reply: Returned) -> bool:
    return any(raised.kind == "MemoryError" for raised in reply.raised.values())
