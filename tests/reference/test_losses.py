import numpy as np
import pytest
from sklearn.metrics import log_loss

from reference import losses


def test_half_squared_error():
    assert losses.half_squared_error([10, 20, 30], [8, 21, 33]).tolist() == [2, 0.5, 4.5]


@pytest.mark.parametrize("classes", [2, 3, 7])
def test_agrees_with_scikit_learn(classes):
    rng = np.random.default_rng(classes)
    y, P = rng.integers(classes, size=50), rng.dirichlet(np.ones(classes), 50)
    expected = pytest.approx(log_loss(y, P, labels=range(classes)))
    assert losses.sparse_categorical_cross_entropy(y, P) == expected
    assert losses.categorical_cross_entropy(np.eye(classes)[y], P) == expected
    assert losses.binary_cross_entropy(y == 0, P[:, 0]) == pytest.approx(log_loss(y == 0, P[:, 0]))


@pytest.mark.parametrize("p", [[0.0, 1.0], [1.0, 0.0]])
def test_certainty_has_a_finite_price(p):
    assert losses.binary_cross_entropy([0, 1], p) == pytest.approx(log_loss([0, 1], p))


@pytest.mark.parametrize(
    ("loss", "y", "p", "problem"),
    [
        (losses.binary_cross_entropy, [0, 1], [-2, 3], "y_prob must lie between 0 and 1"),
        (losses.binary_cross_entropy, [0.2, 0.9], [0, 1], "y_true must hold only 0 and 1"),
        (losses.categorical_cross_entropy, [[1, 0]], [[0.5, 0.9]], "must sum to 1"),
        (losses.categorical_cross_entropy, [[1, 0]], [[0.5, 0.5]] * 2, "same shape"),
        (losses.sparse_categorical_cross_entropy, [-1], [[0.5, 0.5]], "must be a column"),
        (losses.sparse_categorical_cross_entropy, [2], [[0.5, 0.5]], "must be a column"),
    ],
)
def test_bad_input_is_named(loss, y, p, problem):
    with pytest.raises(ValueError, match=problem):
        loss(y, p)
