import numpy as np
import pytest
from scipy import stats
from sklearn import linear_model
from sklearn.datasets import load_diabetes, load_iris, load_wine

from reference.linear_regression import LinearRegression, fit_line, pearson, select_features


def test_correlation_and_line_agree_with_scipy():
    rng = np.random.default_rng(0)
    for n in range(3, 30):
        x, y = rng.normal(rng.choice([0, 1e6]), 3, (2, n))
        line = stats.linregress(x, y)
        assert pearson(x, y) == pytest.approx(line.rvalue)
        assert fit_line(x, y) == pytest.approx((line.slope, line.intercept))


def test_rounding_never_takes_a_correlation_past_one():
    for x in np.random.default_rng(0).normal(size=(200, 5)):
        assert 1 - 1e-12 < pearson(x, 3 * x) <= 1
        assert -1 <= pearson(x, -3 * x) < -1 + 1e-12


@pytest.mark.parametrize("load", [load_diabetes, load_iris, load_wine])
def test_fit_agrees_with_scikit_learn(load):
    X, y = load(return_X_y=True)
    ours, theirs = LinearRegression().fit(X, y), linear_model.LinearRegression().fit(X, y)
    assert ours.coef_ == pytest.approx(theirs.coef_)
    assert ours.intercept_ == pytest.approx(theirs.intercept_)
    assert ours.predict(X) == pytest.approx(theirs.predict(X))


def test_repeated_columns_share_their_weight():
    model = LinearRegression().fit([[0, 0], [1, 1], [2, 2]], [1, 5, 9])
    assert [model.intercept_, *model.coef_] == pytest.approx([1, 2, 2])


def test_selection_keeps_one_of_the_collinear_petal_measurements():
    X, y = load_iris(return_X_y=True)
    assert select_features(X, y, relevant=0.5, collinear=0.9) == [3, 0]
    assert select_features(X, y, relevant=0.4, collinear=0.99) == [3, 2, 0, 1]


@pytest.mark.parametrize(
    ("attempt", "problem"),
    [
        (lambda: pearson([0.1] * 3, [1, 2, 3]), "constant"),
        (lambda: fit_line([2, 2], [1, 3]), "two different values"),
        (lambda: LinearRegression().predict([[1]]), "call fit"),
        (lambda: LinearRegression().fit([1, 2], [1, 2]), "X must be 2-dimensional"),
        (lambda: LinearRegression().fit([[1], [2]], [1, 2]).predict([[1, 2]]), "not 2"),
    ],
)
def test_bad_input_is_named(attempt, problem):
    with pytest.raises(ValueError, match=problem):
        attempt()
