"""Correlation, choosing features with it, and least-squares fits."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import (
    Array,
    Vector,
    as_matrix,
    paired,
    require,
    require_fitted,
    with_targets,
)


def pearson(x: ArrayLike, y: ArrayLike) -> float:
    """The correlation r, from −1 to 1."""
    x, y = paired(x=x, y=y)
    require(np.ptp(x) and np.ptp(y), "the correlation with a constant is undefined")
    dx, dy = _centred(x), _centred(y)
    r = float(dx @ dy / (np.linalg.norm(dx) * np.linalg.norm(dy)))
    return max(-1.0, min(r, 1.0))  # rounding can carry it just past either end


def select_features(X: ArrayLike, y: ArrayLike, relevant: float, collinear: float) -> list[int]:
    """The columns worth keeping, the most strongly correlated with y first.

    A column is kept if its |r| with y is at least `relevant`, and its |r| with every stronger
    column that was kept is below `collinear`.
    """
    X, y = with_targets(X, y)
    require(0 <= relevant <= 1 and 0 <= collinear <= 1, "the thresholds must lie between 0 and 1")
    strength = np.array([abs(pearson(column, y)) for column in X.T])
    kept: list[int] = []
    for j in np.argsort(-strength):
        if strength[j] >= relevant and all(
            abs(pearson(X[:, j], X[:, k])) < collinear for k in kept
        ):
            kept.append(int(j))
    return kept


def fit_line(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """The slope and intercept of the least-squares line."""
    x, y = paired(x=x, y=y)
    require(np.ptp(x), "a line needs at least two different values of x")
    dx, dy = _centred(x), _centred(y)
    slope = dx @ dy / (dx @ dx)
    return float(slope), float(y.mean() - slope * x.mean())


class LinearRegression:
    """ŷ = wᵀx + b, with the w (`coef_`) and b (`intercept_`) of least squared error."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, y = with_targets(X, y)
        # The best plane passes through the means, so centring takes b out of the problem.
        self.coef_: Vector = np.asarray(np.linalg.lstsq(_centred(X), _centred(y))[0])
        self.intercept_ = float(np.mean(y - X @ self.coef_))
        return self

    def predict(self, X: ArrayLike) -> Vector:
        require_fitted(self, "coef_")
        return as_matrix(X, "X", columns=len(self.coef_)) @ self.coef_ + self.intercept_


def _centred(values: Array) -> Array:
    return np.asarray(values - values.mean(axis=0))
