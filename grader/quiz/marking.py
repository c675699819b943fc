"""One typed answer against its key."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from grader.model.questions import Derivative, Key, Kind, Variant, Wrong
from grader.model.result import Diagnosis, Status
from grader.model.values import Value, entries, shape, squeeze
from grader.quiz.numeric import agrees, each, written
from grader.quiz.reading import Illegible, Reading, essence, letters, placed, read
from grader.quiz.wording import sized

ROUNDED_CREDIT = 0.5


class Mark(NamedTuple):
    status: Status
    credit: float  # from 0 to 1
    summary: str
    diagnosis: Diagnosis | None = None
    read_as: str = ""  # LaTeX


RIGHT = Mark("passed", 1.0, "Right.")
WRONG = Mark("failed", 0.0, "That is not the answer.")


def mark(kind: Kind, variant: Variant, typed: str) -> Mark:
    assert variant.key
    if kind == "formula":
        return _formula(variant, variant.key, typed)
    try:
        reading = read(kind, variant, typed)
    except Illegible as error:
        return Mark("unreadable", 0.0, str(error))
    if kind in ("number", "array"):
        return _numbers(variant, variant.key, reading)._replace(read_as=reading.latex)
    if kind == "text":
        return _text(variant.key, typed)
    return _selection(kind, variant.key, reading.value)


def right_answer(kind: Kind, variant: Variant) -> str:
    """The key, as a student would type it."""
    assert variant.key
    key = variant.key
    if key.derivative:
        return _derive(key.derivative, tuple(variant.variables))
    return as_typed(kind, variant, key.answer[0] if kind == "text" else key.answer)


def as_typed(kind: Kind, variant: Variant, answer: Value) -> str:
    if variant.options:
        return letters(answer)
    if kind in ("number", "array"):
        return written(answer, variant.places) + "%" * variant.percent
    return str(answer).lower() if kind == "true_false" else str(answer)


def _named(name: str, message: str) -> Mark:
    return WRONG._replace(diagnosis=Diagnosis(name, message))


def _first(known: Sequence[Wrong]) -> Mark:
    return _named(known[0].id, known[0].message) if known else WRONG


def _selection(kind: Kind, key: Key, chosen: Value) -> Mark:
    if chosen == key.answer:
        return RIGHT
    if kind == "matching":
        hits = sum(one == other for one, other in zip(chosen, key.answer))
        summary = f"Right pairs: {hits} of {len(chosen)}."
        return Mark("partial" if hits else "failed", hits / len(chosen), summary)
    if kind == "choices" and set(chosen) < set(key.answer):
        return _named("incomplete", "What you chose is right, but more than that applies.")
    return _first([wrong for wrong in key.wrong if wrong.answer[0] in chosen])


def _text(key: Key, typed: str) -> Mark:
    said = essence(typed)
    if said in map(essence, key.answer):
        return RIGHT
    return _first([wrong for wrong in key.wrong if essence(wrong.answer) == said])


def _numbers(variant: Variant, key: Key, reading: Reading) -> Mark:
    got, expected, places = squeeze(reading.value), squeeze(key.answer), variant.places
    if agrees(got, expected, places):
        return RIGHT
    if known := [wrong for wrong in key.wrong if agrees(got, wrong.answer, places)]:
        return _first(known)
    if (shape(got) or ())[1:] and agrees([list(row) for row in zip(*got)], expected, places):
        return _named("transposed", "Your rows and columns have changed places.")
    if shape(got) != shape(expected):
        return _named(
            "wrong_shape", f"You gave {sized(shape(got) or ())}, not {sized(variant.shape)}."
        )
    if _rounded_early(got, expected, places):
        asked = "the exact value" if places is None else f"{places} decimal places"
        diagnosis = Diagnosis(
            "rounded", f"Right, but rounded too far: the question asks for {asked}."
        )
        return Mark("partial", ROUNDED_CREDIT, "Nearly.", diagnosis)
    if not any(entries(got)):  # zero is any small answer negated or scaled
        return WRONG
    if agrees(each(got, lambda entry: -entry), expected, places):
        return _named("wrong_sign", "The size is right, but check the sign.")
    if type(got) is not list and not reading.percent:
        if variant.percent and agrees(got * 100, expected, places):
            return _named("fraction", "That is the fraction. The question asks for a percentage.")
        if not variant.percent and 0 < expected <= 1 < got and agrees(got / 100, expected, places):
            return _named("percent", "That is 100 times too large. A percentage needs its % sign.")
    return WRONG


def _rounded_early(got: Value, expected: Value, places: int | None) -> bool:
    """The answer to fewer places, with at least two of its digits left."""
    largest = max(map(abs, entries(got)))
    return any(
        largest * 10**fewer >= 10
        and all(
            one == round(one, fewer) and abs(one - other) <= 0.5000001 * 10**-fewer
            for one, other in zip(entries(got), entries(expected))
        )
        for fewer in range(1, 6 if places is None else places)
    )


def _formula(variant: Variant, key: Key, typed: str) -> Mark:
    from grader.formulas import compare

    against = partial(compare, typed=typed, variables=variant.variables, domain=variant.domain)
    found = against(right_answer("formula", variant))
    if found.kind == "unreadable":
        return Mark("unreadable", 0.0, placed(found.message, typed, found.position))
    if found.kind == "equivalent":
        return RIGHT._replace(read_as=found.latex)
    known = [one for one in key.wrong if against(one.answer, name_slip=False).kind == "equivalent"]
    named = _named(found.slip, found.message) if found.slip and not known else _first(known)
    return named._replace(read_as=found.latex)


@lru_cache(maxsize=1024)
def _derive(key: Derivative, variables: tuple[str, ...]) -> str:
    from grader.formulas import derive

    return key.within.replace("{}", derive(key.formula, key.by, variables, where=dict(key.where)))
