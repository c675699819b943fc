"""sympy prints the random expressions, so no notation comes from the code under test."""

import contextlib
import re

import sympy
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from math_core import LatexToMathML
from sympy.printing.numpy import NumPyPrinter

from grader.formulas import Unreadable, compare, read_array, read_number

NAMES = ["x", "x1", "y_hat", "alpha", "TP", "y", "m"]
SYMBOLS = sympy.symbols("x x1 y_hat alpha TP", real=True)
LATEX_NAMES = {SYMBOLS[2]: r"\hat{y}"}
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
PIECES = r"""x y_hat x1 _i _{ij} ^(i) 2 0.5 1e9 0,5 ( ) [ ] { } | + - * / ^ ** , ; = < % ' _ \ .
    e pi sum sum_i Sum( (i,1,m) prod mean \sum_{i=1}^{m} \frac \hat \left \right \begin{cases}
    \end{cases} & \\ exp log sqrt tanh max( range( len( if else for in to d/dx ∂ σ ŷ ² ₁ ½ √ Σ
    np. $ <b> \text{ m i"""


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def combined(parts):
    """Every one of these has a real value everywhere."""
    return st.one_of(
        st.builds(lambda a, b: a + b, parts, parts),
        st.builds(lambda a, b: a - b, parts, parts),
        st.builds(lambda a, b: a * b, parts, parts),
        st.builds(lambda a, b: a / (1 + b**2), parts, parts),
        st.builds(lambda a, n: a**n, parts, st.integers(2, 3)),
        st.builds(lambda a: sympy.exp(-sympy.tanh(a)), parts),
        st.builds(lambda a: sympy.log(2 + a**2), parts),
        st.builds(lambda a: sympy.sqrt(1 + a**2), parts),
        st.builds(sympy.tanh, parts),
        st.builds(sympy.Abs, parts),
        st.builds(lambda a: sympy.Max(0, a), parts),
    )


leaves = st.sampled_from([*SYMBOLS, *map(sympy.Rational, ["2", "-3", "1/2", "7/4"])])
expressions = st.recursive(leaves, combined, max_leaves=6)


def by_hand(expression):
    return str(expression).replace("**", "^").replace("*", " ").replace("Abs", "abs")


def in_unicode(expression):
    text = re.sub(r"\*\*(\d+)", lambda m: m[1].translate(RAISED), str(expression))
    signs = {"**": "^", "*": "×", "-": "−", "/": "÷", "sqrt": "√", "y_hat": "ŷ", "x1": "x₁"}
    for plain, fancy in signs.items():
        text = text.replace(plain, fancy)
    return text.replace("alpha", "α")


def in_numpy(expression):
    return NumPyPrinter().doprint(expression) if not expression.has(sympy.Max) else str(expression)


def notations(expression):
    yield from (write(expression) for write in (str, by_hand, in_unicode, in_numpy))
    yield sympy.latex(expression, symbol_names=LATEX_NAMES)


@seeded(80)
@given(expressions)
def test_an_expression_reads_back_as_equal_in_every_notation(expression):
    for typed in notations(expression):
        result = compare(str(expression), typed, NAMES)
        assert result.kind == "equivalent", (typed, result)
    for shown in (result.text, result.latex):
        assert compare(str(expression), shown, NAMES).kind == "equivalent", shown


@seeded(40)
@given(expressions)
def test_sympys_rearrangements_are_equal(expression):
    for other in (sympy.expand(expression), sympy.together(expression)):
        if len(str(other)) < 300:
            assert compare(str(expression), str(other), NAMES).kind == "equivalent"


@seeded(60)
@given(expressions, st.integers(1, 200), st.integers(-(10**6), 10**6))
def test_a_tiny_or_narrow_change_is_never_accepted(expression, digits, place):
    for change in (f"1e-{digits}", f"max(0, 1e-6 - |x - {place}/1000|)", "(|x1| - x1)/1e30"):
        assert compare(str(expression), f"{expression} + {change}", NAMES).kind == "different"


@seeded(25)
@given(expressions, st.sampled_from("iklt"))
def test_a_sum_ignores_its_index_name_and_where_its_constant_stands(expression, index):
    def term(letter):
        return str(expression * SYMBOLS[2]).replace("y_hat", f"y_hat[{letter}]")

    key = f"Sum({term('i')}, (i, 1, m))/m"
    for typed in (f"1/m sum_{index} ({term(index)})", f"Σ_{{{index}=1}}^m ({term(index)})/m"):
        assert compare(key, typed, NAMES).kind == "equivalent", typed


@seeded(200)
@given(st.floats(1e-200, 1e200), st.sampled_from(["", "-"]))
def test_a_printed_float_reads_back_exactly(size, sign):
    assert read_number(f"{sign}{size!r}").value == float(f"{sign}{size!r}")


soup = st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=14).map("".join)


@seeded(600)
@given(st.one_of(soup, st.text(max_size=20)))
def test_any_text_gets_a_verdict(typed):
    result = compare("Sum(y_hat[i]*x, (i, 1, m))", typed, NAMES)
    if result.kind == "unreadable":
        assert 0 <= result.position <= len(typed)
    else:
        assert "<b>" not in LatexToMathML().convert_with_local_state(
            result.latex, displaystyle=False
        )
    for read in (read_number, read_array):
        with contextlib.suppress(Unreadable):
            read(typed)
