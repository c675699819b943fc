"""Answers with several pieces, a tuple's parts or a class's methods: which of them is at fault."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from grader.judge.diagnosis.evidence import Evidence, Pair
from grader.model.result import Diagnosis
from grader.model.suite import Task
from grader.model.values import close

ONE_PIECE = "one_piece"

_NAMED_PARTS = re.compile(r"[Rr]eturn [\w ]*(?<= )\(([\w ]+(?:, [\w ]+)+)\)")
_METHOD = re.compile(r"\w+\.(\w+)\(.*")
_ATTRIBUTES = re.compile(r"\w+\.\w+(?:, \w+\.\w+)*")


def locate(
    task: Task, evidence: Evidence, patterns: Callable[[Evidence], Iterable[Diagnosis | None]]
) -> Diagnosis | None:
    """Name the wrong pieces, and say how one is wrong if any of the `patterns` fits it."""
    pieces = _pieces(task, evidence)
    wrong = [
        name
        for name, pairs in pieces.items()
        if not all(close(pair.got, pair.base, evidence.tolerance) for pair in pairs)
    ]
    if len(pieces) < 2 or not wrong:
        return None
    sentences = []
    if right := [name for name in pieces if name not in wrong]:
        sentences.append(f"The fault shows in {_listed(wrong, 'and')}, not in {_listed(right)}.")
    # A method shows what earlier calls left behind, and may be faultless itself.
    earlier = ["The cause may be there, or in a method that ran before it."] * any(
        _METHOD.fullmatch(pair.case.call.rpartition("\n")[2])
        for name in wrong
        for pair in pieces[name]
    )
    for name in wrong:
        if how := next(filter(None, patterns(Evidence(pieces[name], evidence.tolerance))), None):
            sentences.append(how.message.replace("our result", f"our `{name}`", 1))
            return Diagnosis(f"{ONE_PIECE}+{how.id}", " ".join(sentences + earlier))
    return Diagnosis(ONE_PIECE, " ".join(sentences + earlier)) if sentences else None


def _pieces(task: Task, evidence: Evidence) -> dict[str, list[Pair]]:
    """Nothing, if a result does not come apart as it should."""
    pieces = defaultdict(list)
    for pair in evidence.pairs:
        names = _names(task, pair.case.call.rpartition("\n")[2])
        if len(names) == 1:
            pieces[names[0]].append(pair)
        elif all(type(one) is list and len(one) == len(names) for one in (pair.got, pair.base)):
            for name, got, base in zip(names, pair.got, pair.base):
                pieces[name].append(replace(pair, got=got, base=base))
        else:
            return {}
    return pieces


def _names(task: Task, last_step: str) -> list[str]:
    """As the call has them, or a docstring that begins like "Return (slope, intercept)"."""
    if method := _METHOD.fullmatch(last_step):
        return [method[1]]
    if _ATTRIBUTES.fullmatch(last_step):
        return re.findall(r"\.(\w+)", last_step)
    parts = _NAMED_PARTS.search(task.statement.partition("\n")[0])
    return parts[1].split(", ") if parts else []


def _listed(names: list[str], joint: str = "or") -> str:
    *most, last = [f"`{name}`" for name in names]
    return f"{', '.join(most)} {joint} {last}" if most else last
