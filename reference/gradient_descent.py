"""Slopes, and fitting a linear model by walking down its cost.

X is m by n, with no column of ones. w has n + 1 entries, and w[0] is the bias.
"""

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import Matrix, Vector, as_matrix, as_vector, require, with_targets


def square_slope(x: float, dx: float) -> float:
    """The slope of f(x) = x² over a step dx. It equals 2x + dx, which tends to 2x."""
    require(dx, "the step dx must not be zero")
    return ((x + dx) ** 2 - x**2) / dx


def surface_gradient(x: float, y: float) -> tuple[float, float]:
    """(∂f/∂x, ∂f/∂y) for f(x, y) = x³ + y²."""
    return 3 * x**2, 2 * y


def cost(X: ArrayLike, y: ArrayLike, w: ArrayLike) -> float:
    """J = 1/(2m) Σ(ŷ − y)²."""
    return _cost(_errors(*_checked(X, y, w)))


def cost_gradient(X: ArrayLike, y: ArrayLike, w: ArrayLike) -> Vector:
    """∂J/∂wⱼ = 1/m Σ(ŷ − y)xⱼ, where x₀ = 1."""
    X, y, w = _checked(X, y, w)
    return _gradient(X, _errors(X, y, w))


def gradient_step(X: ArrayLike, y: ArrayLike, w: ArrayLike, alpha: float) -> Vector:
    """The weights after one simultaneous update."""
    require(0 < alpha < np.inf, "alpha must be a positive number")
    return as_vector(w, "w") - alpha * cost_gradient(X, y, w)


def descend(
    X: ArrayLike, y: ArrayLike, w: ArrayLike, alpha: float, steps: int
) -> tuple[Vector, Vector]:
    """The final weights, and the cost at the start and after each step."""
    require(0 < alpha < np.inf, "alpha must be a positive number")
    require(steps >= 0, "steps must not be negative")
    X, y, w = _checked(X, y, w)
    errors = _errors(X, y, w)
    history = [_cost(errors)]
    with np.errstate(all="ignore"):  # an overflow is reported below
        for _ in range(steps):
            w = w - alpha * _gradient(X, errors)
            errors = _errors(X, y, w)
            history.append(_cost(errors))
    require(np.isfinite(history[-1]), "the cost overflowed: try a smaller alpha")
    return w, np.array(history)


def compare_rates(X: ArrayLike, y: ArrayLike, alphas: ArrayLike, steps: int) -> Vector:
    """The cost that each learning rate reaches, starting from weights of zero."""
    start = np.zeros(as_matrix(X, "X").shape[1] + 1)
    runs = [descend(X, y, start, alpha, steps) for alpha in as_vector(alphas, "alphas")]
    return np.array([history[-1] for _, history in runs])


def _checked(X: ArrayLike, y: ArrayLike, w: ArrayLike) -> tuple[Matrix, Vector, Vector]:
    X, y = with_targets(X, y)
    w = as_vector(w, "w")
    require(len(w) == X.shape[1] + 1, "w must hold the bias, then a weight for each column of X")
    return X, y, w


def _errors(X: Matrix, y: Vector, w: Vector) -> Vector:
    y_hat: Vector = w[0] + X @ w[1:]
    return y_hat - y


def _cost(errors: Vector) -> float:
    return float(errors @ errors / (2 * len(errors)))


def _gradient(X: Matrix, errors: Vector) -> Vector:
    return np.append(errors.sum(), X.T @ errors) / len(X)
