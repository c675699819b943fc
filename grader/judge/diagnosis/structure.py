"""Results that are the wrong kind of thing, or the right numbers arranged wrongly."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from operator import eq, ge, gt, le, lt

from grader.judge.comparing import has_no_number
from grader.judge.diagnosis.evidence import Evidence, sizes
from grader.model.result import Diagnosis
from grader.model.values import OBJECT, Value, close, entries, is_number, marker, shape

Rule = Callable[[Value, Value], tuple[Value, Value]]


def _flat(value: Value) -> list[Value]:
    return list(entries(value))


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


def _transposed(rows: Value) -> Value:
    return [list(column) for column in zip(*rows, strict=True)]


def _many(value: Value) -> Value:
    if type(value) is not list:
        raise TypeError
    return value


_ARRANGEMENTS: list[tuple[str, Rule, str]] = [
    (
        "transposed",
        lambda got, base: (got, _transposed(base)),
        "has its rows and columns exchanged.",
    ),
    (
        "reversed",
        lambda got, base: (got, base[::-1] if type(base) is list else base),
        "has the right values in reverse order.",
    ),
    (
        "flattened",
        lambda got, base: (got, _flat(_many(base))),
        "has the right values, but flattened into one row.",
    ),
    (
        "not_averaged",
        lambda got, base: (_mean(_flat(_many(got))), base),
        "has one value for each sample. Their mean is the answer, but it was never taken.",
    ),
    (
        "repeated",
        lambda got, base: (got, [base / len(_many(got))] * len(got)),
        "is one number repeated. Multiplying a list repeats it: to group terms, use ( ), not [ ].",
    ),
    (
        "not_summed",
        lambda got, base: (sum(_flat(_many(got))), base),
        "holds the separate terms. Their sum is the answer, but it was never taken.",
    ),
    (
        "root_of_each",
        lambda got, base: (math.sqrt(_mean([x * x for x in _many(got)])), base),
        "has one value for each sample: they are never averaged before the root is taken.",
    ),
    (
        "root_of_each",
        lambda got, base: (math.hypot(*_many(got)), base),
        "has one value for each term: they are never added up before the root is taken.",
    ),
    (
        "summed",
        lambda got, base: (got, sum(_flat(_many(base)))),
        "is the sum of the values that should have been returned.",
    ),
    (
        "averaged",
        lambda got, base: (got, _mean(_flat(_many(base)))),
        "is the mean of the values that should have been returned.",
    ),
    (
        "largest_only",
        lambda got, base: (got, max(_flat(_many(base)))),
        "is only the largest of the values that should have been returned. np.max reduces; "
        "np.maximum goes entry by entry.",
    ),
    (
        "first_only",
        lambda got, base: (got, _many(base)[0]),
        "is only the first part of the answer. Is there a return inside a loop?",
    ),
    (
        "last_only",
        lambda got, base: (got, _many(base)[-1]),
        "is only the last part of the answer. Does a loop overwrite it each time round?",
    ),
    (
        "first_missing",
        lambda got, base: (got, _many(base)[1:]),
        "is right except that its first entry is missing.",
    ),
    (
        "last_missing",
        lambda got, base: (got, _many(base)[:-1]),
        "is right except that its last entry is missing.",
    ),
    (
        "extra_value",
        lambda got, base: (_many(got)[0], base),
        "starts with the right answer, but holds more. Return that alone.",
    ),
    (
        "extra_value",
        lambda got, base: (_many(got)[-1], base),
        "ends with the right answer, but holds more. Return that alone.",
    ),
    (
        "extra_entry",
        lambda got, base: (_many(got)[1:], base),
        "is right except for an extra entry at the start.",
    ),
    (
        "extra_entry",
        lambda got, base: (_many(got)[:-1], base),
        "is right except for an extra entry at the end.",
    ),
    (
        "reordered",
        lambda got, base: (sorted(_many(got)), sorted(_many(base))),
        "has the right values in the wrong order.",
    ),
]


REPAIRS: list[tuple[str, Callable[[Value], Value], str]] = [
    ("transposed", _transposed, "has its rows and columns exchanged."),
    ("reversed", lambda got: _many(got)[::-1], "has the right parts in reverse order."),
    ("extra_entry", lambda got: _many(got)[:-1], "is right except for an extra entry at the end."),
    ("extra_entry", lambda got: _many(got)[1:], "is right except for an extra entry at the start."),
    ("extra_value", lambda got: _many(got)[0], "starts with a right answer, but holds more."),
]


def arrangement(evidence: Evidence) -> Iterator[Diagnosis]:
    for name, rule, effect in _ARRANGEMENTS:
        if evidence.each_value(rule):
            yield Diagnosis(name, f"Your result {effect}")


def wrong_kind(failed: Sequence[tuple[Value, Value]]) -> Diagnosis | None:
    """Given (returned, expected) for each failed case: a result that is no answer at all."""
    if all(got is None for got, _ in failed):
        return Diagnosis(
            "returns_none", "Your code returns None. Is a `return` missing on some path?"
        )
    if all(any(marker(entry, OBJECT) for entry in entries(got)) for got, _ in failed):
        first = next(name for entry in entries(failed[0][0]) if (name := marker(entry, OBJECT)))
        if first == "function":
            message = (
                "Your code returns a function, not its result. Are the brackets of a call missing?"
            )
            return Diagnosis("returns_function", message)
        if first == "complex":
            return Diagnosis(
                "complex", "Your result is complex. Is there a root of a negative number?"
            )
        return Diagnosis(
            "not_a_value",
            "Your code returns an object, not numbers. Only values are compared, whatever the "
            "object says it is equal to.",
        )
    if all(_has(str, got) and not _has(str, expected) for got, expected in failed):
        message = "Your code returns text. Return the numbers themselves, not a formatted string."
        return Diagnosis("returns_text", message)
    if all(type(got) is dict and type(expected) is not dict for got, expected in failed):
        return Diagnosis("returns_dict", "Your code returns a dictionary, not the value itself.")
    return None


def _has(kind: type, value: Value) -> bool:
    return any(type(entry) is kind for entry in entries(value))


def not_finite(failed: Sequence[tuple[Value, Value]]) -> Diagnosis | None:
    """Reported when it happens on every failed case, or on the first."""
    floats = [entry for entry in entries(failed[0][0]) if type(entry) is float]
    if any(map(math.isnan, floats)):
        return Diagnosis(
            "not_a_number",
            "Your result holds NaN, which comes from 0/0, the root or logarithm of a negative "
            "number, 0 × log(0), or the mean of nothing.",
        )
    if any(map(math.isinf, floats)):
        return Diagnosis(
            "infinite",
            "Your result is infinite. Is there a division by zero, log(0), an overflow or np.inf?",
        )
    return None


def wrong_shape(evidence: Evidence) -> Diagnosis | None:
    for pair in evidence.pairs:
        got, expected = shape(pair.got), shape(pair.base)
        if not pair.visible or got == expected:
            continue
        if got is None or expected is None:
            if (
                type(pair.got) is list
                and type(pair.base) is list
                and len(pair.got) == len(pair.base)
            ):
                continue
            return Diagnosis(
                "wrong_shape", "Your result does not have the parts that the docstring lists."
            )
        return Diagnosis(
            "wrong_shape",
            f"On an example your result is {_shaped(got)}, not {_shaped(expected)}."
            f"{_shape_advice(evidence)}",
        )
    return None


def _shape_advice(evidence: Evidence) -> str:
    """Only what holds on every case: an array of one entry looks just like a number."""
    shapes = [(shape(pair.got) or (), shape(pair.base) or ()) for pair in evidence.pairs]
    if all(len(got) == 2 > len(right) and got[0] == got[1] for got, right in shapes):
        return (
            " Each entry has met every other. Does a whole array stand for one of its entries, or "
            "a column for a flat vector?"
        )
    if all(len(got) > len(right) for got, right in shapes):
        return " It has an axis too many. Is a sum, a mean or an index missing?"
    if all(len(got) < len(right) or not got for got, right in shapes):
        return " Look for a sum, mean, max or index that drops an axis, or an early return."
    surplus = {(got or (1,))[0] - (right or (1,))[0] for got, right in shapes}
    if surplus in ({-1}, {1}):
        return f" It always has one entry too {'many' if 1 in surplus else 'few'}."
    return ""


def _shaped(dimensions: tuple[int, ...]) -> str:
    if dimensions == (0,):
        return "empty"
    return f"an array of shape {dimensions}" if dimensions else "a single number"


def ignores_input(evidence: Evidence) -> Iterator[Diagnosis | None]:
    pairs = evidence.pairs
    if len(pairs) < 4 or has_no_number(pairs[0].got):
        return
    if all(pair.got == [] for pair in pairs):
        yield Diagnosis("wrong_shape", "Your result is always empty: nothing gets added to it.")
    if all(close(pair.got, pairs[0].got) for pair in pairs) or _one_number(evidence):
        yield Diagnosis(
            "constant",
            "Your code gives the same result on every case. Look for terms that cancel, a "
            "test that always goes one way, or a fixed value in place of an argument.",
        )
    yield unmoved(evidence)


def unmoved(evidence: Evidence) -> Diagnosis | None:
    """A result that is still an input, or still the zero that it started from."""
    if len(evidence.pairs) < 3:
        return None
    for name in evidence.pairs[0].case.inputs:
        if evidence.each_input(name):
            message = f"Your result is still {name}. Is the change never stored, or next to zero?"
            return Diagnosis("returns_input", message)
    if all(entry == 0 for pair in evidence.pairs for entry in entries(pair.got)):
        return Diagnosis("always_zero", "Your result is 0 on every case that tests it.")
    return None


def _one_number(evidence: Evidence) -> bool:
    found = [entry for pair in evidence.pairs for entry in entries(pair.got)]
    return all(map(is_number, found)) and len(set(found)) == 1


def one_size(evidence: Evidence) -> Diagnosis | None:
    """Code that is right just where an input has the size of a visible example's."""
    cases = [
        (sizes(pair.case), close(pair.got, pair.base, evidence.tolerance), pair.visible)
        for pair in evidence.pairs
    ]
    example = next((counts for counts, right, visible in cases if right and visible), {})
    if not 2 <= sum(right for _, right, _ in cases) <= len(cases) - 2:
        return None
    for what, n in example.items():
        if all(right == (counts.get(what) == n) for counts, right, _ in cases):
            message = f"Your code passes the cases where {what} is {n}, and fails the others."
            return Diagnosis("one_size", message)
    return None


def equal_rows(evidence: Evidence) -> Diagnosis | None:
    def repeats(value: Value) -> bool:
        return type(value) is list and all(close(row, value[0]) for row in value)

    varied = [pair for pair in evidence.pairs if type(pair.base) is list and not repeats(pair.base)]
    if len(varied) < 4 or not all(pair.got and repeats(pair.got) for pair in varied):
        return None
    noun = "row" if type(varied[0].got[0]) is list else "entry"
    return Diagnosis("equal_rows", f"Every {noun} of your result is the same, and should not be.")


def partly_right(evidence: Evidence) -> Iterator[Diagnosis]:
    """Arrays whose wrong entries have something in common."""
    arrays = [pair for pair in evidence.pairs if type(pair.base) is list]
    if not evidence.numbers or len(arrays) < 4:
        return
    right = [[close(a, b, evidence.tolerance) for a, b in zip(one.got, one.base)] for one in arrays]
    for name, pattern, effect in (
        ("first_entry", "01+", "Only the first entry of your result is wrong; the rest are right."),
        ("last_entry", "1+0", "Only the last entry of your result is wrong; the rest are right."),
        ("after_first", "10+", "Only the first entry of your result is right; the rest are wrong."),
    ):
        marks = ["".join("01"[one] for one in row) for row in right if not all(row)]
        if len(marks) >= 4 and all(re.fullmatch(pattern, row) for row in marks):
            yield Diagnosis(name, effect)
    for name in arrays[0].case.inputs:
        if all(shape(one.case.inputs.get(name)) == (len(one.base),) for one in arrays):
            given = [entry for one in arrays for entry in one.case.inputs[name]]
            if all(map(is_number, given)):
                yield from _one_side(name, given, [is_right for row in right for is_right in row])


_SIDES = {
    "zero": eq,
    "negative": lt,
    "positive": gt,
    "zero or negative": le,
    "zero or positive": ge,
}


def _one_side(name: str, given: list[float], right: list[bool]) -> Iterator[Diagnosis]:
    wrong = [x for x, is_right in zip(given, right) if not is_right]
    for side, lies in _SIDES.items():
        elsewhere = sum(not lies(x, 0) for x in given)
        if len(wrong) >= 4 and elsewhere >= 8 and all(lies(x, 0) for x in wrong):
            yield Diagnosis("one_side", f"Your result is wrong only where {name} is {side}.")
