from statistics import correlation, linear_regression
from typing import Any, Self

import numpy as np


def pearson(x: Any, y: Any) -> float:
    return correlation(x.tolist(), y.tolist())


def select_features(X: Any, y: Any, relevant: float, collinear: float) -> list[int]:
    strength = {j: abs(pearson(column, y)) for j, column in enumerate(X.T)}
    waiting = [j for j in strength if strength[j] >= relevant]
    kept = []
    while waiting:
        best = max(waiting, key=lambda j: strength[j])
        kept.append(best)
        waiting = [j for j in waiting if abs(pearson(X[:, j], X[:, best])) < collinear]
    return kept


def fit_line(x: Any, y: Any) -> tuple[float, float]:
    return linear_regression(x.tolist(), y.tolist())


class LinearRegression:
    def fit(self, X: Any, y: Any) -> Self:
        A = np.array([[1, *row] for row in X])
        self.intercept_, *self.coef_ = np.linalg.inv(A.T @ A) @ A.T @ y
        return self

    def predict(self, X: Any) -> list[float]:
        return [self.intercept_ + sum(w * x for w, x in zip(self.coef_, row)) for row in X]
