import numpy as np
import pytest
import sympy
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.preprocessing import scale

from reference import gradient_descent as gd

X, Y = [[1], [2], [3]], [2, 3, 7]


def test_the_calculus_refresher():
    x, y, dx = sympy.symbols("x y dx")
    assert sympy.expand(gd.square_slope(x, dx)) == 2 * x + dx
    assert gd.surface_gradient(x, y) == ((x**3 + y**2).diff(x), (x**3 + y**2).diff(y))


@pytest.mark.parametrize(("m", "n"), [(1, 1), (5, 2), (3, 3), (2, 4)])
def test_slide_132_is_the_derivative_of_the_cost(m, n):
    rng = np.random.default_rng(m)
    X, y, w = rng.normal(size=(m, n)), rng.normal(size=m), rng.normal(size=n + 1)
    symbols = np.array(sympy.symbols(f"w:{n + 1}"))
    J = sum((symbols[0] + X @ symbols[1:] - y) ** 2) / (2 * m)
    gradient = np.array([J.diff(symbol).subs(zip(symbols, w)) for symbol in symbols], float)
    assert gd.cost(X, y, w) == pytest.approx(mean_squared_error(y, w[0] + X @ w[1:]) / 2)
    assert gd.cost_gradient(X, y, w) == pytest.approx(gradient)
    assert gd.gradient_step(X, y, w, 0.3) == pytest.approx(w - 0.3 * gradient)


def test_descends_to_scikit_learns_fit_of_the_diabetes_data():
    X, y = load_diabetes(return_X_y=True)
    X = scale(X)
    w, history = gd.descend(X, y, np.zeros(11), 0.4, 5000)
    model = LinearRegression().fit(X, y)
    assert w == pytest.approx([model.intercept_, *model.coef_], abs=1e-3)
    assert len(history) == 5001
    assert np.diff(history).max() < 1e-9


def test_rates_crawl_converge_or_diverge():
    start = gd.cost(X, Y, [0, 0])
    crawling, converged, diverged = gd.compare_rates(X, Y, [1e-5, 0.3, 0.4], 500)
    assert 0.9 * start < crawling < start < diverged
    assert converged == pytest.approx(0.25)


def test_the_starting_weights_are_left_alone():
    w = np.ones(2)
    gd.descend(X, Y, w, 0.1, 3)
    gd.gradient_step(X, Y, w, 0.1)
    assert w.tolist() == [1, 1]


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize(
    ("w", "alpha", "steps", "problem"),
    [
        ([0], 0.1, 1, "w must hold the bias"),
        ([0, 0], -0.1, 1, "alpha must be a positive number"),
        ([0, 0], 0.1, -1, "steps must not be negative"),
        ([0, 0], 100, 500, "try a smaller alpha"),
    ],
)
def test_bad_input_is_named(w, alpha, steps, problem):
    with pytest.raises(ValueError, match=problem):
        gd.descend(X, Y, w, alpha, steps)
