import math
from statistics import fmean
from typing import Any


def logit(X: Any, w: Any, b: float) -> list[float]:
    return [b + sum(value * weight for value, weight in zip(row, w)) for row in X]


def logistic_probability(X: Any, w: Any, b: float) -> list[float]:
    return [(1 + math.tanh(z / 2)) / 2 for z in logit(X, w, b)]


def apply_threshold(probabilities: Any, threshold: float = 0.5) -> list[bool]:
    return [not p < threshold for p in probabilities]


def logistic_gradient(X: Any, y: Any, w: Any, b: float) -> tuple[list[float], float]:
    misses = [label - p for label, p in zip(y, logistic_probability(X, w, b))]
    dw = [-fmean([miss * value for miss, value in zip(misses, column)]) for column in zip(*X)]
    return dw, -fmean(misses)


class LogisticRegression:
    def __init__(self, alpha: float = 0.1, steps: int = 200) -> None:
        self.alpha, self.steps = alpha, steps

    def fit(self, X: Any, y: Any) -> "LogisticRegression":
        rows, labels = X.tolist(), y.tolist()
        self.w_, self.b_ = [0.0] * len(rows[0]), 0.0
        for _ in range(self.steps):
            dw, db = logistic_gradient(rows, labels, self.w_, self.b_)
            self.b_ -= self.alpha * db
            for j, slope in enumerate(dw):
                self.w_[j] -= self.alpha * slope
        return self

    def predict_proba(self, X: Any) -> list[float]:
        return logistic_probability(X, self.w_, self.b_)

    def predict(self, X: Any) -> list[int]:
        return [int(z >= 0) for z in logit(X, self.w_, self.b_)]
