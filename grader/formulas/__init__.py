"""Formulas, numbers and arrays as people type them.

    text -spelling-> plain text -tokens-> tokens -parser-> tree -sums-> tree with bound indices

A tree is then typeset, evaluated at chosen points (`equivalence`, `slips`) or handed to sympy
(`calculus`). Typed text is never run as Python. mpmath and sympy load only when they are needed.
"""

from grader.formulas.api import Comparison, compare, derive, latex
from grader.formulas.arrays import read_array
from grader.formulas.numbers import Number, read_number
from grader.formulas.tree import Unreadable

__all__ = [
    "Comparison",
    "Number",
    "Unreadable",
    "compare",
    "derive",
    "latex",
    "read_array",
    "read_number",
]
