"""Compiled quiz questions."""

from typing import Literal

from msgspec import Struct

from grader.model.values import Value

Kind = Literal[
    "choice", "choices", "true_false", "matching", "ordering", "text", "number", "array", "formula"
]


class Wrong(Struct):
    """A known wrong answer, in the same form as `Key.answer`."""

    id: str
    answer: Value
    message: str  # plain text


class Derivative(Struct, frozen=True):
    """A key that sympy works out when it is first needed."""

    formula: str
    by: str
    where: tuple[tuple[str, str], ...]  # names that depend on `by`, and their definitions
    within: str  # the key, with {} in the derivative's place


class Key(Struct, omit_defaults=True):
    # By kind: positions in the options, a bool, the accepted texts, numbers, or a formula.
    answer: Value
    solution: str  # Markdown with $maths$
    wrong: list[Wrong] = []
    derivative: Derivative | None = None  # in place of `answer`


class Variant(Struct, omit_defaults=True):
    """A question as one student sees it."""

    prompt: str  # Markdown with $maths$, as the options and items are
    options: list[str] = []  # lettered
    items: list[str] = []  # numbered: each is matched with an option
    places: int | None = None  # decimal places to give; None asks for the exact value
    shape: tuple[int, ...] = ()  # of a vector or a matrix
    percent: bool = False  # the answer is in percent
    variables: list[str] = []
    domain: dict[str, tuple[float, float]] = {}
    tag: str = ""  # a digest of what the student sees, and of nothing else
    key: Key | None = None  # None in a graded question for students


class Question(Struct):
    id: str
    unit: str
    points: float
    kind: Kind
    variants: list[Variant]
    reread: str = ""  # where the lectures cover it
    released: bool = False  # reports may show the key to those who missed it

    @property
    def practice(self) -> bool:
        """Practice questions carry their key to students, and have no place in the results."""
        return not self.points
