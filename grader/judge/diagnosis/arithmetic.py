"""Results that are the right numbers with something done to each: a sign, a factor, a root."""

import math
from collections.abc import Callable, Iterable, Iterator

from grader.judge.diagnosis.evidence import Evidence, sizes
from grader.model.result import Diagnosis
from grader.model.suite import Case

ROUNDED = "rounded"

_FACTORS = {
    -1.0: (
        "wrong_sign",
        "has the wrong sign. Look for a minus, or a subtraction the wrong way round.",
    ),
    2.0: ("doubled", "is twice what it should be. Look for a missing ½ or an extra 2."),
    0.5: ("halved", "is half of what it should be. Look for a missing 2 or an extra ½."),
    100.0: ("percent", "is 100 times too large: a percentage where a fraction is asked for."),
    0.01: ("fraction", "is 100 times too small: a fraction where a percentage is asked for."),
    math.log(2): ("natural_log", "is 0.693 times the right one, as when ln stands in for log₂."),
    1 / math.log(2): ("log_base_2", "is 1.443 times the right one, as when log₂ stands in for ln."),
    1 / math.log(10): (
        "log_base_10",
        "is 0.434 times the right one, as when log₁₀ stands in for ln.",
    ),
    math.log10(2): (
        "log_base_10",
        "is 0.301 times the right one, as when log₁₀ stands in for log₂.",
    ),
}

_TRANSFORMS: list[tuple[str, Callable[[float], float], str]] = [
    ("complement", lambda x: 1 - x, "is 1 minus the right one."),
    ("complement", lambda x: 100 - x, "is 100 minus the right one."),
    ("reciprocal", lambda x: 1 / x, "is 1 over the right one. Check what divides what."),
    ("squared", lambda x: x * x, "is the square of the right one. Is a square root missing?"),
    ("square_root", math.sqrt, "is the square root of the right one. Is there a root too many?"),
    ("absolute", abs, "is never negative, though the right one can be. It is its absolute value."),
    ("clipped", lambda x: max(x, 0), "is 0 wherever the right one is negative."),
    (
        "truncated",
        math.trunc,
        "is cut down to whole numbers. Look for int(), // or an integer array.",
    ),
    ("truncated", math.floor, "is cut down to whole numbers. Look for // in place of /."),
    ("whole", round, "is rounded to whole numbers. Return it unrounded."),
    ("two_minus", lambda x: 2 - x, "is 2 minus the right one, as when 1 − … is written 1 + …"),
    ("exponential", math.exp, "is e to the power of the right one. Is a logarithm missing?"),
    ("logarithm", math.log, "is the logarithm of the right one."),
]

_BY_SIZE: list[tuple[Callable[[int], float], str, str]] = [
    (lambda n: n, "n", "Is a division by n missing, or something counted n times?"),
    (lambda n: 1 / n, "1/n", "Is there a division by n too many, or a mean in place of a sum?"),
    (lambda n: n / (n - 1), "n/(n − 1)", "Is something divided by n − 1 in place of n?"),
    (
        lambda n: (n - 1) / n,
        "(n − 1)/n",
        "Is there an n where n − 1 belongs, or the other way round?",
    ),
    (lambda n: n / (n + 1), "n/(n + 1)", "Is something divided by n + 1 in place of n?"),
    (math.sqrt, "√n", "Is the division by n missing under the root?"),
    (lambda n: n**-0.5, "1/√n", "Is the division by n outside the root when it belongs inside?"),
    (lambda n: math.sqrt(n / (n - 1)), "√(n/(n − 1))", "Does n − 1 stand in for n under the root?"),
    (lambda n: n * n, "n²", "Did you multiply by n where you meant to divide? 1/2*n is n/2."),
]


def rounded(evidence: Evidence) -> Diagnosis | None:
    for places in range(1, 6):
        scale = 10**places
        if evidence.numbers and all(
            abs(got - base) * scale <= 0.501 and abs(got * scale - round(got * scale)) < 1e-3
            for got, base, _ in evidence.numbers
        ):
            noun = "place" if places == 1 else "places"
            message = f"Your result is rounded to {places} decimal {noun}. Return it unrounded."
            return Diagnosis(ROUNDED, message)
    return None


def might_be_scaled(got: float, base: float, counts: Iterable[int]) -> bool:
    """A quick test of one entry's size, before `rounded` and `scaled` are tried on all of them."""
    factors = [*map(abs, _FACTORS), *(f(n) for n in counts if n > 1 for f, _, _ in _BY_SIZE)]
    return abs(got - base) <= 0.051 or any(
        math.isclose(got, c * base, rel_tol=1e-3) for c in factors
    )


def scaled(evidence: Evidence) -> Iterator[Diagnosis]:
    """Familiar factors. Only these are safe to name on top of another mistake."""
    if not evidence.numbers:
        return
    for factor, (name, effect) in _FACTORS.items():
        if evidence.each_number(lambda x, _, c=factor: c * x):  # type: ignore[misc]
            yield Diagnosis(name, f"Your result {effect}")
    yield from _by_size(evidence, exactly=True)


def transformed(evidence: Evidence) -> Iterator[Diagnosis]:
    if not evidence.numbers:
        return
    for name, transform, effect in _TRANSFORMS:
        if evidence.each_number(lambda x, _, f=transform: f(x)):  # type: ignore[misc]
            yield Diagnosis(name, f"Your result {effect}")
    yield from _by_size(evidence, exactly=False)


def _by_size(evidence: Evidence, *, exactly: bool) -> Iterator[Diagnosis]:
    got, base, pair = max(evidence.numbers, key=lambda one: (one[2].visible, abs(one[1])))
    counts = {id(one.case): sizes(one.case) for one in evidence.pairs}
    for what, n in counts[id(pair.case)].items():
        if n < 2 or not base or len({one.get(what) for one in counts.values()} - {None}) < 2:
            continue
        for growth, written, advice in _BY_SIZE:
            constant = got / base / growth(n)
            if _about(constant, 1) != exactly or not pair.visible or abs(constant) < 1e-4:
                continue
            if not evidence.each_number(_scaling(constant, growth, what, counts)):
                continue
            times = written if exactly else f"{_number(constant)} × {written}"
            effect = f"Your result is {times} times the right one, where n is {what}."
            if exactly:
                yield Diagnosis("factor_of_n", f"{effect} {advice}")
            elif familiar := next((c for c in _FACTORS if _about(constant, c)), None):
                also = f"Apart from that, it {_FACTORS[familiar][1]}"
                yield Diagnosis("factor_of_n", f"{effect} {advice} {also}")
            elif fixed := next((k for k in range(2, 21) if _about(constant * growth(k), 1)), None):
                question = f"Is that number written in your code in place of {what}?"
                yield Diagnosis("fixed_size", f"{effect} It is right if n is {fixed}. {question}")
            else:
                yield Diagnosis("factor_of_n", f"{effect} Check what you divide by.")


def _about(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-4)


def _scaling(
    constant: float, growth: Callable[[int], float], what: str, counts: dict[int, dict[str, int]]
) -> Callable[[float, Case], float]:
    return lambda x, case: x * constant * growth(counts[id(case)].get(what, 0))


def fitted(evidence: Evidence) -> Iterator[Diagnosis]:
    """A constant factor, offset or both, read off the visible cases."""
    seen = [(got, base) for got, base, pair in evidence.numbers if pair.visible]
    if not seen:
        return
    got, base = max(seen, key=lambda one: abs(one[1]))
    if base and abs(got) > 1e-9 and evidence.each_number(lambda x, _: x * got / base):
        factor = got / base
        if abs(factor - 1) < 0.01:
            effect = f"{abs(factor - 1) * 100:.2g}% too {'large' if factor > 1 else 'small'}"
            cause = "typed with too few digits"
        else:
            effect, cause = f"{_number(factor)} times the right one", "missing, extra or mistyped"
        yield Diagnosis(
            "constant_factor",
            f"Your result is always {effect}. Look for a constant that is {cause}.",
        )
    if evidence.each_number(lambda x, _: x + got - base):
        side = "above" if got > base else "below"
        yield Diagnosis(
            "constant_offset",
            f"Your result is always {_number(abs(got - base))} {side} the right one. "
            "Look for a term that is added or left out.",
        )
    yield from _starts_at_one(evidence)
    for slope in (-1, 2, -2, 0.5, 100, -100, 0.01):
        offset = got - slope * base
        if evidence.each_number(lambda x, _, a=slope, b=offset: a * x + b):  # type: ignore[misc]
            yield Diagnosis(
                "factor_and_offset",
                f"Your result is always {_number(slope)} times the right one, plus "
                f"{_number(offset)}. Check the signs and the brackets.",
            )


def _starts_at_one(evidence: Evidence) -> Iterator[Diagnosis]:
    for what in sizes(evidence.pairs[0].case):
        if evidence.each_number(lambda x, case, n=what: x + 1 / sizes(case).get(n, 0)):  # type: ignore[misc]
            yield Diagnosis(
                "starts_at_one",
                f"Your result is 1/n too large, where n is {what}. Does a total start at 1, not 0?",
            )


def out_of_range(evidence: Evidence) -> Diagnosis | None:
    """A visible result of a kind that no right one is."""
    right = [base for _, base, _ in evidence.numbers]
    seen = [got for got, _, pair in evidence.numbers if pair.visible]
    if len(right) < 8 or min(right) < 0 or not seen or min(seen) > -1e-6:
        return None
    return Diagnosis(
        "negative",
        "Your result can be negative, which the right one is on none of the cases. Which part "
        "of your formula can go below 0?",
    )


def near_miss(evidence: Evidence) -> Diagnosis | None:
    numbers = evidence.numbers
    if numbers and all(abs(got - base) <= 2e-3 * (1 + abs(base)) for got, base, _ in numbers):
        return Diagnosis(
            "near_miss",
            "Your result is very close, but not close enough. Look for a constant typed with few "
            "digits, rounding along the way, or a safety margin above 1e-7.",
        )
    return None


def _number(value: float) -> str:
    return f"{value:.4g}".replace("-", "−")
