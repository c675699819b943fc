import numpy as np
import pytest
from scipy.special import expit
from sklearn import linear_model
from sklearn.datasets import load_iris
from sklearn.preprocessing import scale

from exercises.logistic_regression.tasks import by_sympy
from reference import logistic_regression as logistic


def test_the_insurance_example():
    assert logistic.logit([[22, 1]], [1, 1], 0).tolist() == [23]
    (p,) = logistic.logistic_probability([[22, 1]], [1, 1], 0)
    assert round(p, 10) == 0.9999999999
    assert round((0 - p) ** 2, 9) == 1


def test_probabilities_agree_with_scipy_even_at_extreme_logits():
    z = np.array([-1e4, -30, -1, 0, 2, 30, 1e4])
    with np.errstate(over="raise"):
        assert logistic.logistic_probability(z[:, None], [1], 0) == pytest.approx(expit(z))


def test_one_half_is_class_one():
    assert logistic.apply_threshold([0.4999, 0.5]).tolist() == [0, 1]


@pytest.mark.parametrize("seed", range(5))
def test_the_gradient_is_sympys(seed):
    rng = np.random.default_rng(seed)
    given = rng.normal(size=(9, 3)), rng.integers(0, 2, 9), rng.normal(size=3), rng.normal()
    assert np.hstack(logistic.logistic_gradient(*given)) == pytest.approx(
        np.hstack(by_sympy(*given))
    )


def test_training_reaches_scikit_learns_optimum():
    X, y = load_iris(return_X_y=True)
    X, y = scale(X[50:, :2]), y[50:] - 1
    ours = logistic.LogisticRegression(alpha=2, steps=300).fit(X, y)
    theirs = linear_model.LogisticRegression(C=np.inf, tol=1e-10).fit(X, y)
    assert [*ours.w_, ours.b_] == pytest.approx([*theirs.coef_[0], *theirs.intercept_], abs=1e-5)
    assert ours.predict(X).tolist() == theirs.predict(X).tolist()


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: logistic.logit([[1, 2]], [1], 0), "must have 1 columns"),
        (lambda: logistic.apply_threshold([1.5]), "between 0 and 1"),
        (lambda: logistic.LogisticRegression(alpha=0), "above zero"),
        (lambda: logistic.LogisticRegression().fit([[0], [1]], [1, 2]), "only 0 and 1"),
        (lambda: logistic.LogisticRegression().predict([[0]]), "call fit"),
    ],
)
def test_bad_input_is_explained(misuse, message):
    with pytest.raises(ValueError, match=message):
        misuse()
