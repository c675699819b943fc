"""Small cases to show in place of a hidden one, with nothing hidden in what they gave."""

from collections.abc import Mapping
from typing import NamedTuple

from grader.judge.comparing import complaints, read_values
from grader.judge.examples import example
from grader.judge.execution import Execution, Outcome
from grader.judge.troubles import censored
from grader.judge.verdicts import Verdict
from grader.model.result import Example
from grader.model.suite import Task
from grader.sandbox.messages import Raised, Returned

_MOST_REMEMBERED = 8
_LARGEST_REMEMBERED = 16_000  # bytes


class Unshown(NamedTuple):
    task: Task
    verdict: Verdict
    label: str  # the kind of hidden case that failed
    raised: Raised | None


def fresh_examples(
    execution: Execution, unshown: Mapping[str, Unshown]
) -> dict[str, tuple[Example | None, Raised | None]]:
    """For each task, a small case that fails like the hidden one, and the error to explain."""
    outcomes = _clean_outcomes(execution, unshown) if unshown else {}
    return {name: _most_alike(one, outcomes[name]) for name, one in unshown.items()}


def _clean_outcomes(execution: Execution, unshown: Mapping[str, Unshown]) -> dict[str, Outcome]:
    """From a process that has seen no hidden case, or else word for word what one once said."""
    payloads = {name: one.task.samples.payload for name, one in unshown.items()}
    if execution.child and all(one.verdict.clean_replies for one in unshown.values()):
        outcomes = execution.run(payloads, secret=True)
        if all(_words(outcomes[name]) in unshown[name].verdict.clean_replies for name in unshown):
            return outcomes
    execution.start_afresh()
    outcomes = execution.run(payloads)
    for name, one in unshown.items():
        words, known = _words(outcomes[name]), one.verdict.clean_replies
        if 0 < len(words) <= _LARGEST_REMEMBERED and len(known) < _MOST_REMEMBERED:
            known.add(words)
    return outcomes


def _words(outcome: Outcome) -> bytes:
    """All of a reply but the lines of its errors, which a page gives for hidden cases too."""
    if not isinstance(outcome, Returned):
        return b""
    errors = {number: (one.kind, one.message) for number, one in outcome.raised.items()}
    return ascii((bytes(outcome.values), errors, outcome.printed)).encode()


def _most_alike(hidden: Unshown, reply: Outcome) -> tuple[Example | None, Raised | None]:
    task, cases, raised = hidden.task, hidden.task.samples.cases, hidden.raised
    raised = raised and censored(raised)
    if not isinstance(reply, Returned):
        return None, raised
    values = read_values(bytes(reply.values), len(cases))
    failing = [at for at, found in enumerate(complaints(task, cases, values)) if found is not None]
    if not failing:
        return None, raised
    number = max(
        failing,
        key=lambda at: ((at in reply.raised) == bool(raised), cases[at].label == hidden.label),
    )
    shown = example(task, cases[number], values[number], reply, number, fresh=True)
    return shown, reply.raised.get(number) or raised
