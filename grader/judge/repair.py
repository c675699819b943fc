"""Finding the slip by mending it: the one small change to an answer that makes it pass.

Changed copies run in the sandbox. What they return is compared and never shown, so the process
may have seen hidden cases, and the message holds nothing but the student's own code.
"""

import builtins
import keyword
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, repeat
from typing import NamedTuple

from grader.edits.repairs import KINDS, Definition, Edit, described, removes
from grader.judge.comparing import complaints, has_no_number, read_values
from grader.judge.execution import Execution
from grader.judge.outline import Found
from grader.judge.syntax import parsed
from grader.judge.verdicts import Verdict
from grader.model.result import ONE_CHANGE, Diagnosis
from grader.model.suite import Batch, Task
from grader.model.values import Value
from grader.sandbox.messages import Patch, Place, Returned

_MOST_EDITS = 600
_LONGEST = 12_000  # characters, of an answer and its helpers
_MOST_CONFIRMED = 25
_MOST_REMEMBERED = 100
# Unconfined, as in `grader check`, a changed copy of such code might spoil a file.
_TOUCHES_FILES = re.compile(r"\b(?:open|os|shutil|subprocess|Path|save\w*|tofile|eval|exec)\b")
_WHILE = re.compile(r"^([ \t]+while)\b", re.MULTILINE)
_FUEL = "\n_fuel_ = iter(range(1, 5000)).__next__"
_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
_RESERVED = frozenset([*keyword.kwlist, *vars(builtins)])


class Repair(NamedTuple):
    place: Place
    change: str
    cases: str  # those that then pass

    def diagnosis(self, where: str) -> Diagnosis:
        message = f"One change at {where} makes {self.cases} pass: {self.change}."
        return Diagnosis(ONE_CHANGE, message)


class Candidate(NamedTuple):
    owner: Found
    definition: Definition
    edit: Edit

    def patch(self) -> Patch:
        return self.owner[0], self.definition.applied(self.edit)


Numbered = tuple[int, Candidate]


def find_repair(
    execution: Execution, task: Task, verdict: Verdict, task_ids: Collection[str]
) -> Repair | None:
    """Answers that differ only in their names are searched once."""
    answer = execution.outline.answers[task.id]
    reached = execution.outline.reached(answer.file, answer.statement)
    owners = [
        (answer.file, answer.statement),
        *(one for one in reached if one[1].name not in task_ids),
    ]
    code = "\n".join(statement.code for _, statement in owners)
    if not answer.statement.name or len(code) > _LONGEST or _TOUCHES_FILES.search(code):
        return None
    key = _anonymous(code)
    if verdict.repairs.get(key, 0) is None:
        return None
    execution.allow_tries()
    search = Search(execution, task, verdict)
    candidates = enumerate(islice(_candidates(owners), _MOST_EDITS))
    if (known := verdict.repairs.get(key)) is not None:
        promising = islice(candidates, known, known + 1)
    else:
        promising = islice(search.promising(candidates), _MOST_CONFIRMED)
    number, repair = None, None
    with suppress(RecursionError, SyntaxError, ValueError):  # code that Python cannot write out
        number, repair = next(search.confirmed(promising), (None, None))
    if len(verdict.repairs) < _MOST_REMEMBERED and (repair or execution.can_try()):
        verdict.repairs.setdefault(key, number)
    return repair


class Search:
    def __init__(self, execution: Execution, task: Task, verdict: Verdict) -> None:
        self.execution, self.task, self.failing = execution, task, verdict.failing
        self.cases = task.visible.cases + task.hidden.cases
        self.values = verdict.values
        self.only_edges = all(self.cases[index].edge for index in self.failing)

    def promising(self, candidates: Iterator[Numbered]) -> Iterator[Numbered]:
        """Those that put one small failed case right."""
        index = min(self.failing, key=lambda at: (self.cases[at].edge, len(self.cases[at].call)))
        shown = len(self.task.visible.cases)
        batch = self.task.visible if index < shown else self.task.hidden
        at = index if index < shown else index - shown
        tried = set()
        for size in chain((16, 32), repeat(64)):
            if not self.execution.can_try() or not (some := list(islice(candidates, size))):
                return
            fresh = {one[1].patch(): one for one in reversed(some)}
            patches = [patch for patch in reversed(fresh) if patch not in tried]
            tried.update(patches)
            replies = self.execution.try_patched(self.task.id, batch, at, [*map(_fuelled, patches)])
            for patch, reply in zip(patches, replies):
                if reply and not self._wrong(batch, reply, [at]):
                    yield fresh[patch]

    def confirmed(self, promising: Iterator[Numbered]) -> Iterator[tuple[int, Repair]]:
        """Those that pass every case, or all but edge cases that lack a guard."""
        for number, candidate in promising:
            passing = "every case" if self.task.hidden.cases else "every visible case"
            for batch in (one for one in (self.task.visible, self.task.hidden) if one.cases):
                [reply] = self.execution.try_patched(self.task.id, batch, None, [candidate.patch()])
                if not reply:
                    break
                failing = self._wrong(batch, reply, range(len(batch.cases)))
                unguarded = all(self._lacks_a_guard(batch, at, got) for at, got in failing)
                # What an edit removes may have been that guard.
                if failing and (self.only_edges or removes(candidate.edit) or not unguarded):
                    break
                passing = "every ordinary case" if failing else passing
            else:
                (file, statement), (line, change) = candidate.owner, described(candidate.edit)
                yield number, Repair((file, statement.line + line - 1), change, passing)

    def _lacks_a_guard(self, batch: Batch, at: int, got: Value) -> bool:
        """An edge case that gives NaN or raises, with the edit and without it."""
        before = self.values[len(self.cases) - len(batch.cases) + at]  # edge cases are hidden
        return batch.cases[at].edge and has_no_number(got) and has_no_number(before)

    def _wrong(
        self, batch: Batch, reply: Returned, indexes: Sequence[int]
    ) -> list[tuple[int, Value]]:
        cases = [batch.cases[index] for index in indexes]
        room = 1000 + 20 * sum(len(case.call + str(case.expected)) for case in cases)
        values = read_values(bytes(reply.values) if len(reply.values) <= room else b"", len(cases))
        found = zip(indexes, values, complaints(self.task, cases, values))
        return [(index, value) for index, value, complaint in found if complaint is not None]


def _candidates(owners: Sequence[Found]) -> Iterator[Candidate]:
    definitions = [
        (owner, Definition(owner[1].text, tree)) for owner in owners if (tree := parsed(owner[1]))
    ]
    for kind in KINDS:
        for owner, definition in definitions:
            yield from (Candidate(owner, definition, edit) for edit in definition.edits(kind))


def _fuelled(patch: Patch) -> Patch:
    """Many changes make a `while` endless. This ends it long before a time limit would."""
    text, loops = _WHILE.subn(r"\1 _fuel_() and ", patch[1])
    return patch[0], text + _FUEL * bool(loops)


def _anonymous(code: str) -> str:
    numbers: dict[str, int] = {}

    def numbered(name: re.Match[str]) -> str:
        return name[0] if name[0] in _RESERVED else f"#{numbers.setdefault(name[0], len(numbers))}"

    return _NAME.sub(numbered, code)
