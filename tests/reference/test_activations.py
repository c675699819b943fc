import numpy as np
import pytest
from scipy import special

from exercises.calculus import derivative
from reference import activations as g

Z = np.append(np.random.default_rng(0).normal(0, 4, 99), 0).reshape(20, 5)
EXTREMES = [-1e300, -1000, 1000, 1e300]

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def test_agrees_with_scipy():
    assert g.sigmoid(Z) == pytest.approx(special.expit(Z))
    assert g.tanh(Z) == pytest.approx(2 * special.expit(2 * Z) - 1)
    assert g.softmax(Z) == pytest.approx(special.softmax(Z, axis=1))


def test_relu():
    assert g.relu([-2, 0, 1.5]).tolist() == [0, 0, 1.5]


@pytest.mark.parametrize(
    ("slope", "formula"),
    [
        (g.sigmoid_derivative, "1 / (1 + exp(-z))"),
        (g.tanh_derivative, "(exp(z) - exp(-z)) / (exp(z) + exp(-z))"),
        (g.relu_derivative, "Piecewise((z, z > 0), (0, True))"),
    ],
)
def test_derivatives_agree_with_sympy(slope, formula):
    assert slope(Z) == pytest.approx(derivative(formula, "z", z=Z))


def test_extreme_values_neither_overflow_nor_warn():
    assert g.sigmoid(EXTREMES).tolist() == [0, 0, 1, 1]
    assert (
        g.sigmoid_derivative(EXTREMES).tolist() == g.tanh_derivative(EXTREMES).tolist() == [0] * 4
    )
    assert g.softmax([[1000, 1000], [-1000, -3000]]).tolist() == [[0.5, 0.5], [1, 0]]


def test_a_tiny_probability_keeps_its_digits():
    assert g.sigmoid(-50) == pytest.approx(special.expit(-50), rel=1e-12, abs=0)


def test_softmax_needs_rows():
    with pytest.raises(ValueError, match="Z must be 2-dimensional"):
        g.softmax([1, 2, 3])
