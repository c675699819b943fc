"""Compare, derive and typeset formulas. A key that cannot be read raises `UserError`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from grader.formulas.reading import read_answer, read_key
from grader.formulas.tree import Node, Unreadable
from grader.formulas.typeset import as_latex, as_text


@dataclass(frozen=True)
class Comparison:
    kind: Literal["equivalent", "different", "unreadable"]
    latex: str = ""  # how the answer was read
    text: str = ""  # the same for a terminal
    message: str = ""  # why it is unreadable, or the slip in words
    slip: str | None = None
    position: int | None = None  # where it is unreadable, as an offset from 0


def compare(
    expected: str,
    typed: str,
    variables: Sequence[str],
    *,
    domain: Mapping[str, tuple[float, float]] | None = None,
    name_slip: bool = True,
) -> Comparison:
    """Whether `typed` equals `expected` for all real values, or all within `domain`."""
    names = tuple(variables)
    limits = tuple((name, (low, high)) for name, (low, high) in (domain or {}).items())
    try:
        answer = read_answer(expected, names, typed)
        return _compared(expected, answer, names, limits, name_slip)
    except Unreadable as error:
        return Comparison("unreadable", message=error.message, position=error.position)


@lru_cache(maxsize=4096)  # a class types the same few formulas in many ways
def _compared(
    expected: str,
    answer: Node,
    variables: tuple[str, ...],
    domain: tuple[tuple[str, tuple[float, float]], ...],
    name_slip: bool,
) -> Comparison:
    from grader.formulas.verdict import decide

    is_equal, slip = decide(read_key(expected, variables), answer, dict(domain), name_slip)
    return Comparison(
        "equivalent" if is_equal else "different",
        as_latex(answer),
        as_text(answer),
        slip.message if slip else "",
        slip.id if slip else None,
    )


def derive(
    formula: str, by: str, variables: Sequence[str], *, where: Mapping[str, str] | None = None
) -> str:
    """The derivative of `formula` by the variable `by`, as text that `compare` takes for a key.

    `where` defines names that depend on `by`, such as {"y_hat_i": "sum_k w_k x_ik"}. The chain
    rule goes through them, and the result still uses their names.
    """
    from grader.formulas.calculus import differentiate

    names = (*variables, by)
    definitions = {
        read_key(name, names).tree: read_key(meaning, names).tree
        for name, meaning in (where or {}).items()
    }
    return differentiate(read_key(formula, names).tree, read_key(by, names).tree, definitions)


def latex(formula: str, variables: Sequence[str]) -> str:
    return as_latex(read_key(formula, tuple(variables)).tree)
