"""One number, as people write it: 0.7, .70, 7/10, 70%, 0,7, −6, sqrt(3), 1e-3."""

import math
import re
from dataclasses import dataclass
from itertools import pairwise

from grader.formulas.names import Vocabulary
from grader.formulas.reading import read_tree
from grader.formulas.spelling import Plain, respell, without_label
from grader.formulas.tree import LOOPS, Node, Unreadable, number, operation, walk

_NO_VARIABLES = Vocabulary.of([])
_PERCENT = r"(?i) *(?:%|per ?cent) *$"
_GROUPED = r"(?<![0-9.,])[1-9][0-9]{{0,2}}(?:{0}[0-9]{{3}}){1}(?![0-9])"
_THOUSANDS = "|".join(  # only where the separators can be nothing else
    [
        _GROUPED.format("[ '_]", "+(?!/)"),
        _GROUPED.format(",", "{2,}"),
        _GROUPED.format(",", r"+(?=\.[0-9])"),
        _GROUPED.format(r"\.", "{2,}"),
    ]
)
_POINTS_THEN_COMMA = _GROUPED.format(r"\.", "+,[0-9]+")

_AMBIGUOUS = {
    r"(?<![\w.^])[0-9]+ *\\frac\{[0-9]+\}": (
        "This could be a mixed number or a product. Write + or * before the fraction."
    ),
    r"^ *-?[0-9.,/]+%? *\([0-9.,/% ]+\) *$": (
        "The brackets could hold a remark, repeating digits or a factor. Give one number."
    ),
}
_NOT_NUMBERS = ("symbol", "derivative", "relation", *LOOPS)


@dataclass(frozen=True)
class Number:
    value: float  # 70% is 0.7
    percent: bool = False


def read_number(typed: str) -> Number:
    """Raises `Unreadable` for anything else, and for text that could be two different numbers."""
    return read_plain_number(respell(typed))


def read_plain_number(plain: Plain) -> Number:
    """Working such as `5/3 = 1.667` is worth its first step, if the others are that rounded."""
    plain = without_label(plain)
    cuts = [-1, *(sign.start() for sign in re.finditer("=", plain.text)), len(plain.text)]
    first, *others = (_one_number(plain.part(a + 1, b)) for a, b in pairwise(cuts))
    if not all(math.isclose(other.value, first.value, rel_tol=0.05) for other in others):
        raise Unreadable("The two sides of = differ. Give one number.", plain.places[cuts[1]])
    return first


def _one_number(plain: Plain) -> Number:
    percent = bool(re.search(_PERCENT, plain.text))
    plain = plain.replaced(_PERCENT, "").replaced(r"(?<=[0-9])\.{3} *$", "")
    plain = plain.replaced(r"(?<=[0-9]) *[xX] *(?=10 *(?:\^|\*\*))", "*")
    plain = plain.replaced(_POINTS_THEN_COMMA, lambda m: m[0].replace(".", "").replace(",", "."))
    plain = plain.replaced(_THOUSANDS, lambda m: re.sub("[^0-9]", "", m[0]))
    if not plain.text.strip():
        raise Unreadable("There is no number here.", plain.places[0])
    for pattern, message in _AMBIGUOUS.items():
        if match := re.search(pattern, plain.text):
            raise Unreadable(message, plain.places[match.start()])
    tree = read_tree(plain, _NO_VARIABLES)
    if any(node.kind in _NOT_NUMBERS or node.text == "len" for node in walk(tree)):
        raise Unreadable("Give a number here, such as 0.7, 7/10 or sqrt(3).", plain.places[0])
    return Number(_value(tree, percent), percent)


def _value(tree: Node, percent: bool) -> float:
    if tree.kind == "neg":
        return 0.0 - _value(tree.args[0], percent)
    if tree.kind == "number" and "e" not in tree.text:
        return float(f"{tree.text}e-2" if percent else tree.text)

    from grader.formulas.evaluate import Budget, Undefined, constant_value

    try:
        return float(
            constant_value(operation("/", tree, number(100)) if percent else tree, Budget())
        )
    except Undefined:
        raise Unreadable("This has no value: it divides by zero or is not real.", 0) from None
