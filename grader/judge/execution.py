"""Running a submission's answers, with a new process after each one that stops the last."""

import errno
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Self

from msgspec import Struct

from grader.judge.outline import Outline
from grader.judge.statements import Statement
from grader.judge.trials import trials
from grader.model.suite import Batch
from grader.sandbox import limits
from grader.sandbox.child import TICK, Child, Sandbox, Stopped
from grader.sandbox.messages import (
    Job,
    Loaded,
    Patch,
    Place,
    Program,
    Raised,
    Returned,
    Started,
    Undefined,
)

Outcome = Returned | Undefined | Stopped

_PATIENT_RESTARTS = 1  # after these, top-level code that no answer needs is left out
_MOST_RESTARTS = 12
_MAY_NOT_END = re.compile(r"\bwhile\b|\bin (?:itertools\.)?(?:count|cycle)\(")


class Findings(Struct):
    """What one process learnt about the submission, for the next."""

    failures: dict[Place, Raised | Stopped] = {}  # top-level statements that did not finish
    left_out: set[Place] = set()
    endless: set[int] = set()  # the ids of statements
    interrupted: set[int] = set()  # likewise: those that were running at a timeout
    slow_to_load: bool = False
    restarts: int = 0
    seconds: float = 0.0


class Execution:
    """Whatever a process has been sent, it may repeat in any later reply.

    So visible cases go first, and cases to be shown afterwards need a fresh start.
    """

    def __init__(self, sandbox: Sandbox, outline: Outline, findings: Findings) -> None:
        self.sandbox, self.outline, self.findings = sandbox, outline, findings
        self.seeded = any("random" in one.code for file in outline.statements for one in file)
        self.child: Child | None = None
        self._tries_end: float | None = None
        self._deadline = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.start_afresh()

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
                    if isinstance(reply, Returned) and any(map(_used_up, reply.raised.values())):
                        self.start_afresh()  # it may still be holding all of it
                        break
                except Stopped as stopped:
                    outcomes[name] = stopped
                    self._note_endless(stopped, answers[name].statement)
                    self.start_afresh()
                    break
        return outcomes

    def try_patched(
        self, name: str, batch: Batch, only: int | None, patches: Sequence[Patch]
    ) -> list[Returned | None]:
        """Call an answer with each patch in turn, on one case or all, while time is left."""
        file = self.outline.answers[name].file
        jobs = [(file, name, batch.payload, only, patch) for patch in patches]
        replies: list[Returned | None] = []
        while len(replies) < len(jobs) and self.can_try():
            try:
                child = self._send(jobs[len(replies) :], secret=True)
                while len(replies) < len(jobs) and self.can_try():
                    reply = child.receive(limits.SHORT_SECONDS)
                    replies.append(reply if isinstance(reply, Returned) else None)
                child.seconds = child.used()
            except Stopped:
                replies.append(None)
                self.findings.seconds += TICK  # a crash takes no time, but a new process does
                self.start_afresh()
        if len(replies) < len(jobs):
            self.start_afresh()  # it is still at work
        return (replies + [None] * len(jobs))[: len(jobs)]

    def allow_tries(self) -> None:
        """Start the clock for the patches of one answer."""
        if self._tries_end is None:
            self._tries_end = self._seconds + limits.ALL_REPAIRS_SECONDS
        self._deadline = min(self._seconds + limits.REPAIR_SECONDS, self._tries_end)

    def can_try(self) -> bool:
        return self._seconds < self._deadline

    @property
    def _seconds(self) -> float:
        return self.findings.seconds + (self.child.seconds if self.child else 0.0)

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
        if self.findings.slow_to_load or self.findings.restarts > _PATIENT_RESTARTS:
            left_out = left_out | self._trials
        files = [
            (
                outline.module_name(file),
                [(one.line, one.text) for one in statements if (file, one.line) not in left_out],
            )
            for file, statements in enumerate(outline.statements)
        ]
        entries = sorted({answer.file for answer in outline.answers.values() if answer.attempted})
        return files, entries, list(outline.answers), self.seeded

    @cached_property
    def _trials(self) -> set[Place]:
        return trials(self.outline)

    def _load(self, child: Child, secret: bool) -> bool:
        """Follow the top-level statements. One that stops the process is left out from now on."""
        findings = self.findings
        place = (-1, 0)
        try:
            for _ in range(1 + sum(map(len, self.outline.statements))):
                hurried = findings.restarts and place in self._trials
                reply = child.receive(limits.SHORT_SECONDS if hurried else limits.STATEMENT_SECONDS)
                if isinstance(reply, Loaded):
                    return self._loaded(child, reply, secret)
                if not isinstance(reply, Started):
                    break
                if child.seconds > limits.LOADING_SECONDS:
                    if findings.slow_to_load:
                        raise Stopped("timeout")
                    findings.slow_to_load = True
                    self.start_afresh()
                    return False
                place = reply.place
            raise Stopped("garbled")
        except Stopped as stopped:
            self.start_afresh()
            findings.restarts += 1
            if findings.restarts > _MOST_RESTARTS:
                raise
            self._blame(place, stopped, secret)
            return False

    def _loaded(self, child: Child, reply: Loaded, secret: bool) -> bool:
        """Whether the process is fit for the answers: top-level code may have used it up."""
        findings, failures = self.findings, dict(reply.failures[: limits.FAILED_STATEMENTS])
        findings.slow_to_load |= child.seconds > limits.SHORT_SECONDS
        greedy = next((place for place, raised in failures.items() if _used_up(raised)), None)
        if greedy and findings.restarts < _MOST_RESTARTS:
            findings.left_out.add(greedy)
            findings.restarts += 1
            failures = {greedy: failures[greedy]}  # the later ones may be its doing
            self.start_afresh()
        if not secret:
            findings.failures = failures | findings.failures
        return self.child is not None

    def _blame(self, started: Place, stopped: Stopped, secret: bool) -> None:
        """Leave out the innermost top-level statement that was running."""
        running = [at for at in stopped.places if (one := self.outline.at(at)) and not one.name]
        place = running[-1] if running else started
        if statement := self.outline.at(place):
            self.findings.left_out.add((place[0], statement.line))
            if not secret:
                self.findings.failures[place[0], statement.line] = stopped

    def _note_endless(self, stopped: Stopped, answer: Statement) -> None:
        """Blame the answer, its innermost open-ended loop, and code that has timed out before."""
        if stopped.reason == "timeout":
            findings = self.findings
            stack = {id(one): one for place in stopped.places if (one := self.outline.at(place))}
            looping = [key for key, one in stack.items() if _MAY_NOT_END.search(one.code)]
            findings.endless |= {id(answer), *looping[-1:]} | (findings.interrupted & stack.keys())
            findings.interrupted |= stack.keys()

    def _limit(self, file: int, answer: Statement) -> float:
        """An endless loop is waited for once, not once for each answer that calls it."""
        endless = self.findings.endless
        if (
            self._seconds > limits.SUBMISSION_SECONDS
            or id(answer) in endless
            or (
                endless and any(id(one) in endless for _, one in self.outline.reached(file, answer))
            )
        ):
            return limits.SHORT_SECONDS
        return limits.TASK_SECONDS

    def start_afresh(self) -> None:
        """Whatever is run next gets a new process."""
        if self.child:
            self.findings.seconds += self.child.seconds
            self.child.close()
            self.child = None


def _used_up(raised: Raised) -> bool:
    """Whether the process is out of memory or of file descriptors."""
    return raised.kind == "MemoryError" or raised.message.startswith(f"[Errno {errno.EMFILE}]")
