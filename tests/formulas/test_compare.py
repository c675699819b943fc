import math
import subprocess
import sys

import pytest
from math_core import LatexToMathML

from grader.errors import UserError
from grader.formulas import compare, latex
from tests.formulas.labelled import FOLDER, examples

GRADIENT = "Sum((y_hat[i] - y[i])*x[i, j], (i, 1, m))/m"
NAMES = ["x", "y", "y_hat", "z", "w", "m", "alpha"]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_labelled_answers_get_their_verdict_and_can_be_typeset(path):
    wrong = []
    for example in examples(path):
        result = compare(example.expected, example.typed, example.variables)
        if result.kind != example.kind:
            wrong.append((example, result))
        elif result.kind == "unreadable":
            assert result.message and result.latex == result.text == ""
            assert 0 <= result.position <= len(example.typed)
        else:
            LatexToMathML().convert_with_local_state(result.latex, displaystyle=False)
    assert wrong == []


@pytest.mark.parametrize(
    ("expected", "typed", "slip"),
    [
        ("y_hat - y", "y - ŷ", "sign"),
        ("w - alpha*x", "w + αx", "sign"),
        ("y_hat - y", "2(ŷ - y)", "missing_half"),
        ("y_hat - y", "7(ŷ - y)", "constant_factor"),
        (GRADIENT, "sum_i (ŷ_i - y_i) x_ij", "missing_mean"),
        (f"w[j] - alpha*{GRADIENT}", "w_j - α sum_i (ŷ_i - y_i) x_ij", "missing_mean"),
        (GRADIENT, "2/m sum_i (ŷ_i - y_i) x_ij", "missing_half"),
        (GRADIENT, "1/m sum_i (y_i - ŷ_i) x_ij", "sign"),
        (GRADIENT, "1/m sum_i (ŷ_i - y_i)", "inner_derivative"),
        (GRADIENT, "1/m (ŷ_i - y_i) x_ij", "unbound_index"),
        (GRADIENT, "∂J/∂w_j", "restated"),
        ("exp(-z)/(1 + exp(-z))**2", "-1/(1+e^-z)^2", "inner_derivative"),
        ("6*(3*x + 1)", "2(3x + 1)", "inner_derivative"),
        ("2*x*exp(x**2)", "e^(x^2)", "inner_derivative"),
        ("1 - tanh(z)**2", "tanh z", "restated"),
        ("2*x", "d/dx x^2", "restated"),
        ("x/3", "0.333x", "rounded"),
        ("x/(2*m)", "x/2m", "brackets"),
        ("exp(2*z)", "e^2z", "brackets"),
        ("2*y", "2ŷ", "stray_variable"),
        ("2*x", "2|x|", None),
        ("3*x**2", "x^2 + 5", None),
    ],
)
def test_the_slip_is_named(expected, typed, slip):
    result = compare(expected, typed, NAMES)
    assert (result.kind, result.slip) == ("different", slip)
    assert bool(result.message) == bool(slip)


@pytest.mark.parametrize(
    ("typed", "place", "cause"),
    [
        ("1/(1+e^-z", "(1+e^-z", "never closed"),
        ("ŷ − y) + 1", ") + 1", "closes no bracket"),
        (r"\frac{1}{2} \cdot foo(z)", "foo(z)", "'foo' is not a known"),
        ("x₂ = 3 * * z", "* z", "missing after '*'"),
        ("z + 1,000", "1,000", "1.000 or 1000"),
        ("2х", "х", "cyrillic"),
        ("max(z)", "max(z)", "takes 2 to 8 arguments"),
        ("z +  ", "  ", "missing after '+'"),
    ],
)
def test_unreadable_text_gets_the_place_and_the_cause(typed, place, cause):
    result = compare("z", typed, NAMES)
    assert result.kind == "unreadable"
    assert typed[result.position :] == place
    assert cause in result.message


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("9^9^9^9", "too large"),
        ("x + 2^-2^2^2^2^2", "too large"),
        ("(" * 400 + "x" + ")" * 400, "too long"),
        ("(" * 100 + "x" + ")" * 100, "nested too deeply"),
        ("-" * 300 + "x", "nested too deeply"),
        ("x^" * 150 + "x", "nested too deeply"),
        (r"\frac{" * 100, "nested too deeply"),
        ("log_" * 150, "nested too deeply"),
        ("x" * 300, "too long"),
        ("x+" * 500_000 + "x", "at most 1000 characters"),
        ("1" * 500, "too long"),
        ("sum_{i=1}^{1000000000} x", "at most 200 terms"),
        ("sum_{i=1}^{200} sum_{j=1}^{200} sum_{k=1}^{200} x", "takes too long"),
    ],
    ids=lambda text: text[:20],
)
def test_input_past_a_limit_is_refused(typed, cause):
    result = compare("x", typed, NAMES)
    assert result.kind == "unreadable"
    assert cause in result.message


def test_how_the_answer_was_read_is_shown():
    result = compare("z", "1/1+e^-2z", NAMES)
    assert result.text == "1/1 + e^(-2)*z"
    assert result.latex == r"\frac{1}{1} + e^{-2}\,z"
    assert latex(GRADIENT, NAMES) == (
        r"\frac{\sum_{i=1}^{m} \left(\hat{y}_{i} - y_{i}\right)\,x_{ij}}{m}"
    )


@pytest.mark.parametrize(
    ("expected", "typed", "domain"),
    [
        ("x", "|x|", {"x": (0, math.inf)}),
        ("-x", "|x|", {"x": (-math.inf, 0)}),
        ("log(x*y)", "ln x + ln y", {"x": (0, 1), "y": (0, 50)}),
        ("x1 + Abs(x2)", "|x1| + |x2|", {"x1": (0, 1)}),
        ("Sum(Abs(1/y[i]), (i, 1, m))", "sum 1/y_i", {"y_i": (1, 100)}),
    ],
)
def test_a_domain_limits_where_formulas_must_agree(expected, typed, domain):
    assert compare(expected, typed, NAMES).kind == "different"
    assert compare(expected, typed, NAMES, domain=domain).kind == "equivalent"


def test_a_narrow_difference_inside_the_domain_is_found():
    assert compare("x", "max(x, 1e-7)", NAMES, domain={"x": (0, 1)}).kind == "different"


@pytest.mark.parametrize(
    ("expected", "typed"),
    [
        ("z", "atanh(tanh(z))"),
        ("z", "logit(sigmoid(z))"),
        ("1/(1 + exp(-z))", "e^z (1 - σ(z))"),
        ("1/(1 + exp(-1000*z))", "e^(1000z)/(1 + e^(1000z))"),
        ("log(1 + exp(z))", "max(z, 0) + log(1 + e^-|z|)"),
        ("exp(exp(z))", "e^e^z"),
        ("sin(pi*x)", "sin(π - πx)"),
        ("x + 1", "(x^2 - 1)/(x - 1)"),
        ("sqrt(x - 500)", "(x - 500)^0.5"),
        ("Sum(KroneckerDelta(j, k)*w[k], (k, 1, m))", "w_j"),
        ("sum_i w_i*x_i", r"\sum_{k=1}^{N} x_k w_k"),
        ("sum((y_hat - y)*x_j)/m", "1/m sum_i (ŷ_i - y_i) x_ij"),
        ("100*Sum(x[i], (i, 1, m))/Sum(y[i], (i, 1, m))", "sum(x_i)/sum(y_i)*100"),
        ("Product(x[i], (i, 1, m))*z", "prod(x_i)*z"),
        ("Piecewise((x, (x > 0) & (x < 1)), (0, True))", "x(0 < x < 1)"),
    ],
)
def test_overflow_gaps_and_spelling_reject_no_right_answer(expected, typed):
    assert compare(expected, typed, NAMES).kind == "equivalent"


@pytest.mark.parametrize(
    ("expected", "domain", "cause"),
    [
        ("2*(x", None, "never closed"),
        ("velocity", None, "not a known variable"),
        ("sqrt(-1 - x**2)", None, "State its domain"),
        ("x", {"x": (1, 0)}, "is empty"),
    ],
)
def test_a_faulty_key_is_the_authors_error(expected, domain, cause):
    with pytest.raises(UserError, match=cause):
        compare(expected, "x", NAMES, domain=domain)


def test_plain_numbers_load_no_heavy_library():
    script = (
        "import sys, grader.formulas as f; f.read_number('70%'); f.read_array('1 -2.5');"
        "print(*{'sympy', 'mpmath'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""
