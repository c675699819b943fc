"""How an author declares a quiz question, and compiling it.

A question's id is the name that it has in the unit's questions.py. One with no points is for
practice. Prompts, options and solutions are Markdown with $maths$; messages are plain text.
`RELEASED = True` in the file lets reports show every student the answers.
"""

import hashlib
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_lowercase
from textwrap import dedent
from types import FrameType
from typing import Any, TypedDict, Unpack

from msgspec.structs import replace

from grader.model.questions import Derivative, Key, Kind, Question, Variant, Wrong
from grader.model.values import entries, is_number, plain, shape
from grader.quiz.answers import RESERVED
from grader.quiz.marking import right_answer
from grader.quiz.numeric import confusable

GRADED_VARIANTS = 40
PRACTICE_VARIANTS = 10
MOST_DRAWS = 200  # for one variant

Mistakes = Mapping[str, tuple[Any, str]]  # id: (wrong answer, message)


class Details(TypedDict, total=False):
    points: float
    reread: str  # where the lectures cover it


@dataclass(eq=False)
class DeclaredQuestion:
    place: str  # file:line
    module: dict[str, Any]

    @property
    def id(self) -> str:
        return next(name for name, value in self.module.items() if value is self)


@dataclass(eq=False)
class Asked(DeclaredQuestion):
    """A question with one set of numbers, as `choice`, `number` and the others return it."""

    kind: Kind
    variant: Variant
    details: Details


@dataclass(eq=False)
class Generated(DeclaredQuestion):
    draw: Callable[[Random], Asked | None]


def choice(
    prompt: str, right: str, wrong: Mapping[str, str], solution: str, **details: Unpack[Details]
) -> Asked:
    """Pick one. `wrong` maps each other option to its feedback."""
    return _declare("choice", _selection(prompt, [right], wrong, solution), details)


def choices(
    prompt: str,
    right: Sequence[str],
    wrong: Mapping[str, str],
    solution: str,
    **details: Unpack[Details],
) -> Asked:
    """Pick all that apply."""
    return _declare("choices", _selection(prompt, _several(right), wrong, solution), details)


def true_false(prompt: str, right: bool, solution: str, **details: Unpack[Details]) -> Asked:
    if not isinstance(right, bool):
        raise TypeError("the answer to a true/false question is True or False")
    return _declare("true_false", Variant(prompt, key=Key(right, solution)), details)


def matching(
    prompt: str, pairs: Mapping[str, str], solution: str, **details: Unpack[Details]
) -> Asked:
    """Match each key of `pairs` with its value. Keys may share a value."""
    options = _mixed(set(pairs.values()))
    key = Key([options.index(option) for option in pairs.values()], solution)
    return _declare("matching", Variant(prompt, options, list(pairs), key=key), details)


def ordering(prompt: str, steps: Sequence[str], solution: str, **details: Unpack[Details]) -> Asked:
    """Put `steps` back in this order."""
    options = _mixed(_several(steps))
    key = Key([options.index(step) for step in steps], solution)
    return _declare("ordering", Variant(prompt, options, key=key), details)


def short_text(
    prompt: str,
    right: Sequence[str],
    solution: str,
    *,
    wrong: Mistakes | None = None,
    **details: Unpack[Details],
) -> Asked:
    """Any text in `right` passes, whatever its case, spaces, hyphens and accents."""
    key = Key(_several(right), solution, _known(wrong))
    return _declare("text", Variant(prompt, key=key), details)


def number(
    prompt: str,
    right: Any,
    solution: str,
    *,
    places: int | None = None,
    percent: bool = False,
    wrong: Mistakes | None = None,
    **details: Unpack[Details],
) -> Asked:
    """A number, a vector or a matrix, to `places` decimal places or else exactly."""
    key = Key(plain(right), solution, _known(wrong))
    sizes = shape(key.answer)
    if sizes is None or len(sizes) > 2 or not all(map(is_number, entries(key.answer))):
        raise ValueError("the answer must be a number, or a vector or matrix of numbers")
    if sizes and percent:
        raise ValueError("only a single number can be in percent")
    variant = Variant(prompt, places=places, shape=sizes, percent=percent, key=key)
    return _declare("array" if sizes else "number", variant, details)


def formula(
    prompt: str,
    right: str | Derivative,
    variables: Sequence[str],
    solution: str,
    *,
    domain: Mapping[str, tuple[float, float]] | None = None,
    wrong: Mistakes | None = None,
    **details: Unpack[Details],
) -> Asked:
    """Any formula passes that equals `right` over the domain: all reals, unless given."""
    if isinstance(right, Derivative):
        key = Key(None, solution, _known(wrong), right)
    else:
        key = Key(right, solution, _known(wrong))
    variant = Variant(prompt, variables=_several(variables), domain=dict(domain or {}), key=key)
    return _declare("formula", variant, details)


def derivative(
    formula: str, by: str, *, where: Mapping[str, str] | None = None, within: str = "{}"
) -> Derivative:
    """A key for sympy to work out. It takes the place of {} in `within`.

    `where` defines the names that depend on `by`, such as {"y_hat": "w*x + b"}.
    """
    return Derivative(formula, by, tuple((where or {}).items()), within)


def generated(draw: Callable[[Random], Asked | None]) -> Generated:
    """Decorate a function that makes a question from random numbers, or None to draw again."""
    return Generated(*_origin(sys._getframe(1)), draw)


def _declare(kind: Kind, variant: Variant, details: Details) -> Asked:
    if unknown := details.keys() - Details.__optional_keys__:
        raise TypeError(f"a question has no option {unknown.pop()!r}")
    if not details.get("points", 0) >= 0:
        raise ValueError("a question's points cannot be negative")
    assert variant.key
    variant.prompt = dedent(variant.prompt).strip()
    variant.key.solution = dedent(variant.key.solution).strip()
    return Asked(*_origin(sys._getframe(2)), kind, variant, details)


def _origin(caller: FrameType) -> tuple[str, dict[str, Any]]:
    place = f"{caller.f_code.co_filename}:{caller.f_lineno}"
    while caller.f_code.co_name != "<module>" and caller.f_back:  # out of the author's helpers
        caller = caller.f_back
    return place, caller.f_globals


def _several(texts: Sequence[str]) -> list[str]:
    if isinstance(texts, str) or not texts:
        raise TypeError(f"expected a list of texts, not {texts!r}")
    return list(texts)


def _known(wrong: Mistakes | None) -> list[Wrong]:
    return [Wrong(name, plain(answer), text) for name, (answer, text) in (wrong or {}).items()]


def _selection(prompt: str, right: list[str], wrong: Mapping[str, str], solution: str) -> Variant:
    options = _mixed([*right, *wrong])
    known = [
        Wrong(f"chose_{ascii_lowercase[position]}", [position], wrong[option])
        for position, option in enumerate(options)
        if option in wrong
    ]
    return Variant(prompt, options, key=Key(sorted(map(options.index, right)), solution, known))


def _mixed(texts: Iterable[str]) -> list[str]:
    """An order that depends on the texts alone, so that it cannot tell which is right."""
    options = sorted(texts, key=lambda text: hashlib.sha256(text.encode()).digest())
    if not 2 <= len(options) <= len(ascii_lowercase):
        raise ValueError(f"a question has from 2 to {len(ascii_lowercase)} options")
    return options


def compile_question(question: DeclaredQuestion, unit: str, *, for_students: bool) -> Question:
    name = question.id
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or name in RESERVED:
        raise ValueError(
            f"{name!r} cannot be a question's id: use lower-case letters, digits and underscores, "
            f"and neither {' nor '.join(RESERVED)}"
        )
    drawn = _pool(question)
    kind, details = drawn[0].kind, drawn[0].details
    if any((one.kind, one.details) != (kind, details) for one in drawn):
        raise ValueError("every variant must have the same kind, points and reread")
    points = float(details.get("points", 0))
    variants = [replace(one.variant, tag=_tag(name, one.variant)) for one in drawn]
    if points:
        variants = [
            replace(one, key=None if for_students else _worked_out(one)) for one in variants
        ]
    released = question.module.get("RELEASED") is True
    return Question(name, unit, points, kind, variants, details.get("reread", ""), released)


def _worked_out(variant: Variant) -> Key | None:
    """Done here, it spares every worker from loading sympy."""
    if variant.key and variant.key.derivative:
        return replace(variant.key, answer=right_answer("formula", variant), derivative=None)
    return variant.key


def _pool(question: DeclaredQuestion) -> list[Asked]:
    if isinstance(question, Asked):
        return [question]
    assert isinstance(question, Generated)
    name = question.id
    first = _draw(question, f"{name} 0")
    size = GRADED_VARIANTS if first.details.get("points") else PRACTICE_VARIANTS
    return [first, *(_draw(question, f"{name} {slot}") for slot in range(1, size))]


def _draw(question: Generated, seed: str) -> Asked:
    """Numbers on which the answer and each mistake can be told from all the others."""
    rng = Random(seed)
    cause = "the function returned None"
    for _ in range(MOST_DRAWS):
        drawn = question.draw(rng)
        if drawn is None:
            continue
        if not isinstance(drawn, Asked):
            raise TypeError("a generated question must return a question, such as number(...)")
        alike = confusable(drawn.variant) if drawn.kind in ("number", "array") else None
        if not alike:
            return drawn
        cause = f"{' and '.join(alike)} give the same number"
    raise ValueError(f"{MOST_DRAWS} draws gave no usable variant: {cause}")


def _tag(name: str, variant: Variant) -> str:
    shown = "\0".join([name, variant.prompt, *variant.options, *variant.items])
    return hashlib.sha256(shown.encode()).hexdigest()[:6]
