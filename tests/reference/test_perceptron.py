import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression

from reference import perceptron as p

W, BIAS = [3, -2], 1


def test_the_lecture_example():
    assert p.perceptron_z([-1, 2], W, BIAS) == -6
    assert p.perceptron_output([-1, 2], W, BIAS) == pytest.approx(0.00247, abs=5e-6)
    assert p.perceptron_classes([[-1, 2]], W, BIAS).tolist() == [0]
    assert p.decision_boundary(W, BIAS) == (1.5, 0.5)


def test_points_on_the_boundary_are_positive():
    slope, intercept = p.decision_boundary(W, BIAS)
    line = np.array([[x1, slope * x1 + intercept] for x1 in range(-3, 4)])
    assert p.perceptron_classes(line, W, BIAS).all()
    assert not p.perceptron_classes(line + np.array([0, 0.01]), W, BIAS).any()


def test_predicts_as_scikit_learn_does_with_the_same_weights():
    X, y = load_iris(return_X_y=True)
    model = LogisticRegression().fit(X, y == 2)
    w, w0 = model.coef_[0], model.intercept_[0]
    assert [p.perceptron_output(x, w, w0) for x in X] == pytest.approx(model.predict_proba(X)[:, 1])
    assert (p.perceptron_classes(X, w, w0) == model.predict(X)).all()


def test_a_layer_is_a_perceptron_for_each_column():
    rng = np.random.default_rng(0)
    x, weights, biases = rng.normal(size=4), rng.normal(size=(4, 3)), rng.normal(size=3)
    each = [p.perceptron_output(x, w, w0) for w, w0 in zip(weights.T, biases)]
    assert p.perceptron_layer(x, weights, biases) == pytest.approx(each)


@pytest.mark.parametrize(
    ("function", "arguments", "problem"),
    [
        (p.perceptron_z, ([1, 2, 3], W, 0), "x has 3, w has 2"),
        (p.perceptron_classes, ([[1, 2, 3]], W, 0), "X must have 2 columns, not 3"),
        (p.decision_boundary, ([1, 0], 0), "no slope"),
        (p.decision_boundary, ([1, 2, 3], 0), "two weights"),
        (p.perceptron_layer, ([1, 2], [[1, 2, 3]] * 2, [0]), "W must have 1 columns"),
    ],
)
def test_bad_input_is_named(function, arguments, problem):
    with pytest.raises(ValueError, match=problem):
        function(*arguments)
