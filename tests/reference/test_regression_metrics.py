import numpy as np
import pytest
from sklearn import metrics

from reference.regression_metrics import mae, mape, mse, r2, residuals, rmse

ORACLES = {
    mae: metrics.mean_absolute_error,
    mse: metrics.mean_squared_error,
    rmse: metrics.root_mean_squared_error,
    mape: lambda y, p: 100 * metrics.mean_absolute_percentage_error(y, p),
    r2: metrics.r2_score,
}


def test_slide_52():
    y, p = [10, 20, 30], [8, 21, 32]
    assert residuals(y, p).tolist() == [2, -1, -2]
    found = [metric(y, p) for metric in (mae, mse, rmse, mape, r2)]
    assert found == pytest.approx([5 / 3, 3, 3**0.5, 95 / 9, 0.955])


@pytest.mark.parametrize("metric", ORACLES)
def test_agrees_with_scikit_learn(metric):
    rng = np.random.default_rng(0)
    for n in range(2, 30):
        y, p = rng.normal(0, 10.0 ** rng.integers(-3, 6), (2, n))
        assert metric(y, p) == pytest.approx(ORACLES[metric](y, p))


def test_small_integer_types_do_not_wrap_around():
    assert mse(np.uint8([0]), np.uint8([200])) == 40_000


@pytest.mark.parametrize("metric", ORACLES)
@pytest.mark.parametrize(
    ("y", "p", "problem"),
    [
        ([1, 2, 3], [1], "y_true has 3, y_pred has 1"),
        ([[1], [2]], [1, 2], r"y_true must be 1-dimensional, but its shape is \(2, 1\)"),
        ([], [], "y_true is empty"),
        ([1, 2], [1, np.nan], "y_pred holds NaN"),
        (["cat", "dog"], [1, 2], "y_true must hold numbers"),
    ],
)
def test_bad_input_is_named(metric, y, p, problem):
    with pytest.raises(ValueError, match=problem):
        metric(y, p)


@pytest.mark.parametrize(("metric", "y"), [(mape, [0, 1, 2]), (r2, [0.1, 0.1, 0.1])])
def test_undefined_values_are_refused(metric, y):
    with pytest.raises(ValueError, match="undefined"):
        metric(y, [1, 2, 3])
