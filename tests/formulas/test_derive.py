import pytest

from grader.errors import UserError
from grader.formulas import compare, derive

NAMES = ["x", "y", "y_hat", "z", "w", "b", "m", "n"]
COST = "1/(2m) sum_i (y_hat_i - y_i)^2"
LOG_LOSS = "-1/m sum_i (y_i ln y_hat_i + (1 - y_i) ln(1 - y_hat_i))"
LINEAR = {"y_hat_i": "sum_{j=0}^n w_j x_ij"}


@pytest.mark.parametrize(
    ("formula", "by", "where", "derivative"),
    [
        ("x^3 + y^2", "x", None, "3x^2"),
        ("sigmoid(z)", "z", None, "σ(z)(1 - σ(z))"),
        ("tanh(z)", "z", None, "sech^2 z"),
        ("relu(z)", "z", None, "1 if z > 0 else 0"),
        ("z if z > 0 else 0.01z", "z", None, "1 if z > 0 else 0.01"),
        ("(y - y_hat)^2/2", "y_hat", None, "ŷ - y"),
        ("|y - y_hat|", "y_hat", None, "(ŷ - y)/|ŷ - y|"),
        ("log2(x)", "x", None, "1/(x ln 2)"),
        ("w0 + w1 x1 + w2 x2", "w1", None, "x₁"),
        ("(y_hat - y)^2/2", "w", {"y_hat": "wx + b"}, "(ŷ - y)x"),
        (COST, "y_hat_i", None, "(ŷ_i - y_i)/m"),
        (COST, "w_j", LINEAR, "1/m sum_i (ŷ_i - y_i) x_ij"),
        (COST, "w0", LINEAR, "1/m sum_i (ŷ_i - y_i) x_i0"),
        (COST, "b", {"y_hat_i": "w x_i + b"}, "1/m sum_k (ŷ_k - y_k)"),
        (LOG_LOSS, "y_hat_j", None, "(ŷ_j - y_j)/(m ŷ_j (1 - ŷ_j))"),
        ("sum_{j=1}^n w_j^2", "w_j", None, "2w_j"),
        ("mean((w x_i - y_i)^2)", "w", None, "2/m sum (w x_i - y_i) x_i"),
        ("1/n sum_i |y_i - w x_i|", "w", None, "-1/n sum x_i sign(y_i - w x_i)"),
        ("log(sum_{k=1}^n exp(z_k))", "z_j", None, "e^z_j / sum_k e^z_k"),
    ],
)
def test_sympy_derives_a_key_that_the_textbook_answer_meets(formula, by, where, derivative):
    key = derive(formula, by, NAMES, where=where)
    assert compare(key, derivative, NAMES).kind == "equivalent", key
    assert compare(key, formula, NAMES).kind == "different"


def test_keys_are_exact_and_plain():
    assert derive("0.1 x1^2", "x1", ["x1"]) == "x1/5"
    assert (
        derive(COST, "w_j", NAMES, where=LINEAR) == "Sum((-y[i] + y_hat[i])*x[i, j], (i, 1, m))/m"
    )


@pytest.mark.parametrize(
    ("formula", "by"), [("x^2", "2x"), ("prod_i x_i", "x_j"), ("floor(x)", "x"), ("sign(x)", "x")]
)
def test_what_cannot_be_derived_is_the_authors_error(formula, by):
    with pytest.raises(UserError):
        derive(formula, by, NAMES)
