"""Drawing a task's cases and working out what each should give."""

import hashlib
import inspect
import pickle
import random
import warnings
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import chain, cycle, islice
from typing import Any, NamedTuple

import numpy as np

from grader.course.calls import Call, Snippet, as_python, pack
from grader.course.tasks import Answer, DeclaredTask, Generator
from grader.model.steps import perform
from grader.model.suite import Batch, Case
from grader.model.values import RAISED, Value, entries, is_number, plain

CASES_PER_EDGE = 2
SAMPLES_PER_GENERATOR = 4
HIDDEN_SIZES = range(6, 21)
SHOWN_SIZES = range(3, 6)


class Drawn(NamedTuple):
    label: str
    call: Call
    edge: bool = False


def examples(task: DeclaredTask) -> list[Drawn]:
    return [Drawn(label, call) for label, call in task.examples.items()]


def hidden_cases(task: DeclaredTask, seed: str) -> list[Drawn]:
    rng = _rng(seed, task.id, "hidden")
    edges = CASES_PER_EDGE * len(task.edges)
    return [
        *_draw(task.hidden, task.cases, rng, HIDDEN_SIZES, edge=False),
        *_draw(task.edges, edges, rng, HIDDEN_SIZES, edge=True),
    ]


def samples(task: DeclaredTask, seed: str) -> list[Drawn]:
    """Small cases of each hidden kind, drawn apart from the hidden ones."""
    rng = _rng(seed, task.id, "samples")
    return [
        drawn
        for generators, edge in ((task.hidden, False), (task.edges, True))
        for drawn in _draw(
            generators, SAMPLES_PER_GENERATOR * len(generators), rng, SHOWN_SIZES, edge
        )
    ]


def practice_cases(task: DeclaredTask) -> list[Drawn]:
    """Ordinary cases for the handout. They owe nothing to the secret seed."""
    count = max(6, 2 * len(task.hidden))
    return _draw(task.hidden, count, _rng("", task.id, "practice"), range(3, 9), edge=False)


def _rng(*words: str) -> np.random.Generator:
    digest = hashlib.sha256("\0".join(words).encode()).digest()
    return np.random.default_rng(int.from_bytes(digest))


def _draw(
    generators: Mapping[str, Generator],
    count: int,
    rng: np.random.Generator,
    sizes: range,
    edge: bool,
) -> list[Drawn]:
    drawn = []
    for label, generate in islice(cycle(generators.items()), count):
        call = generate(rng, int(rng.integers(sizes.start, sizes.stop)))
        if not isinstance(call, Call):
            raise TypeError(f"the generator {label!r} must return call(...)")
        drawn.append(Drawn(label, call, edge))
    return drawn


def batch(task: DeclaredTask, drawn: Sequence[Drawn]) -> Batch:
    payload = pack([one.call for one in drawn])
    expected = _values(task.expected, payload)
    keys = _values(task.key, payload) if task.key else [None] * len(drawn)
    cases = []
    for (label, call, edge), value, key in zip(drawn, expected, keys):
        if any(entry != entry for entry in entries(value)):
            raise ValueError(f"the reference gives NaN for {label!r}")
        if call.worked_value is not None and not rounds_to(value, plain(call.worked_value)):
            raise ValueError(f"{label!r} says {call.worked_value}; the reference gives {value}")
        written = as_python(task.id, call)
        cases.append(Case(label, written, _inputs(task, call), value, key, edge, call.picture))
    return Batch(cases, payload)


def _values(answer: Answer, payload: bytes) -> list[Value]:
    _reset_seeds()
    return [plain(perform(answer, steps)) for steps in pickle.loads(payload)]


def outputs(wrong: Answer, payloads: Sequence[bytes], most: int | None = None) -> list[Value]:
    """What an implementation that may raise gives on each case, or on the first `most`."""
    found = []
    _reset_seeds()
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        for steps in islice(chain.from_iterable(map(pickle.loads, payloads)), most):
            try:
                found.append(plain(perform(wrong, steps)))
            except Exception as error:
                found.append({RAISED: type(error).__name__})
    return found


def _reset_seeds() -> None:
    random.seed(0)
    np.random.seed(0)


def rounds_to(value: Value, worked: Value) -> bool:
    ours, theirs = list(entries(value)), list(entries(worked))
    return len(ours) == len(theirs) and all(
        abs(one - other) <= _slack(other) if is_number(one) and is_number(other) else one == other
        for one, other in zip(ours, theirs)
    )


def _slack(worked: float) -> float:
    """Half a unit in the last written place; a whole number is exact."""
    if worked == round(worked):
        return 1e-9
    return 0.5 * 10.0 ** int(Decimal(repr(worked)).as_tuple().exponent) + 1e-9


@cache
def parameters(answer: Answer) -> list[str]:
    return [name for name in inspect.signature(answer).parameters if name != "self"]


def _inputs(task: DeclaredTask, call: Call) -> dict[str, Value]:
    """The arguments by name. Where two steps share a name, the later is "X in predict"."""
    inputs: dict[str, Value] = {}
    for method, arguments, keywords in call.steps:
        if keywords is not None:
            names = parameters(getattr(task.reference, method) if method else task.reference)
            for name, value in (*zip(names, arguments), *keywords.items()):
                inputs[f"{name} in {method}" if name in inputs else name] = _shown(value)
    return inputs


def _shown(argument: Any) -> Value:
    return argument.source if isinstance(argument, Snippet) else plain(argument)
