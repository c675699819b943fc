"""What the letters of a formula may mean: functions, course symbols, a question's variables."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from grader.formulas.spelling import GREEK, respell

_UNARY = """exp log sqrt cbrt abs sign step floor ceil sigmoid relu softplus logit erf sin cos tan
    sinh cosh tanh sech csch coth asin acos atan asinh acosh atanh log2 log10 log1p expm1 square
    len float int norm"""
SEVERAL_ARGUMENTS = {
    "max": (2, 8), "min": (2, 8), "log": (1, 2), "step": (1, 2), "pow": (2, 2), "where": (3, 3),
    "rational": (2, 2), "piecewise": (1, 8), "eq": (2, 2), "ne": (2, 2), "kroneckerdelta": (2, 2),
    "diff": (1, 3), "dot": (2, 2), "range": (1, 2),
}  # fmt: skip
FUNCTIONS = {name: name for name in [*_UNARY.split(), *SEVERAL_ARGUMENTS]} | {
    "ln": "log", "fabs": "abs", "absolute": "abs", "sgn": "sign", "heaviside": "step",
    "ceiling": "ceil", "expit": "sigmoid", "logistic": "sigmoid", "sig": "sigmoid",
    "sigm": "sigmoid", "ite": "where",
    "maximum": "max", "minimum": "min", "power": "pow", "derivative": "diff", "arcsin": "asin",
    "arccos": "acos", "arctan": "atan", "arcsinh": "asinh", "arccosh": "acosh",
    "arctanh": "atanh", "artanh": "atanh",
}  # fmt: skip
LOOP_WORDS = {
    "sum": "sum", "summation": "sum", "prod": "product", "product": "product", "mean": "mean",
    "avg": "mean", "average": "mean",
}  # fmt: skip
KEYWORDS = ("if", "else", "otherwise", "for", "in", "to", "and", "true")

# These are read in any answer, so that one in the wrong place is wrong and not unreadable.
_COURSE_SYMBOLS = (
    *("x", "y", "z", "w", "b", "m", "n", "e", "dx", "dy", "dz", "TP", "TN", "FP", "FN"),
    *("y_hat", "y_bar", "x_bar", "p_hat", "precision", "recall", "SS_res", "SS_tot"),
    *GREEK.values(),
)
_SYNONYMS = (
    ("y_hat", "y_pred", "y_prob"),
    ("y", "y_true"),
    ("y_bar", "y_mean"),
    ("x_bar", "x_mean"),
    ("lambda", "lamda", "lam"),
    ("epsilon", "eps"),
    ("alpha", "lr"),
    ("precision", "P"),
    ("recall", "R"),
)
_INDEXED_NAME = re.compile(
    r"(.+?)(?:_?(\d+)|_([ijk\d][ijk\d_]*|[a-z])|_?[{\[]([\w, \]\[]+)[}\]])|([xyw])([ij]{1,2})"
)


def split_name(variable: str) -> tuple[str, list[str]]:
    """A declared variable's base and indices: `x_ij` and `x[i,j]` are x with i and j."""
    name = respell(variable).text.replace(" ", "")
    if not (match := _INDEXED_NAME.fullmatch(name)):
        return name, []
    base, indices = filter(None, match.groups())
    return base, re.findall(r"\d+|[A-Za-z]", indices)


@dataclass(frozen=True)
class Vocabulary:
    """A question's names. The last four fields are filled in from its key."""

    declared: frozenset[str]
    indices: frozenset[str]
    used: frozenset[str] = frozenset()
    ranks: Mapping[str, int] = field(default_factory=dict)  # how many indices a name takes
    subscripted: frozenset[str] = frozenset()  # by letters or by numbers
    in_percent: bool = False

    @classmethod
    def of(cls, variables: Iterable[str]) -> "Vocabulary":
        names = [split_name(variable) for variable in variables]
        letters = {index for _, indices in names for index in indices if index.isalpha()}
        ranks = {base: len(indices) for base, indices in names if letters & set(indices)}
        bases = frozenset(base for base, _ in names if base)
        subscripted = frozenset(base for base, indices in names if indices)
        return cls(bases, frozenset(letters), ranks=ranks, subscripted=subscripted)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each way to write a name, with the name. Later entries win."""
        course = {name: name for name in _COURSE_SYMBOLS}
        course |= {other: group[0] for group in _SYNONYMS for other in group if len(other) > 1}
        if "delta" not in self.declared:
            course["delta x"] = "dx"
        names = [*sorted(self.declared - self.used), *sorted(self.used)]
        own = {
            other: name for name in names for group in _SYNONYMS if name in group for other in group
        }
        own |= {name: name for name in names}
        return _in_any_case(course) | _in_any_case(own) | {"e": "e"}

    def names_at(self, text: str, start: int) -> list[tuple[int, str]]:
        """The names that begin at `start`, as (end, name), longest first."""
        matches = (
            (re.compile(_name_pattern(spelling)).match(text, start), name)
            for spelling, name in self.spellings.items()
            if spelling[0] == text[start]
        )
        return sorted(((match.end(), name) for match, name in matches if match), reverse=True)


def _in_any_case(names: dict[str, str]) -> dict[str, str]:
    cases = (str.lower, str.upper, str.capitalize)
    return {case(spelling): name for spelling, name in names.items() for case in cases} | names


def _name_pattern(spelling: str) -> str:
    """`SS_res` may also be `SSres` or `SS_{res}`; `dJ_dw`, `dJ/dw`; and `P_B_A`, `P(B|A)`."""
    head, *tails = (re.escape(part).replace(r"\ ", " *") for part in spelling.split("_"))
    slash = "| */ *" if head.startswith("d") else ""
    pattern = head + "".join(rf"(?:(?:_?{slash})(?i:{tail})|_\{{ *{tail} *\}})" for tail in tails)
    event = r" *\| *".join(tails)
    return rf"{pattern}|P *\( *{event} *\)" if head == "P" and tails else pattern
