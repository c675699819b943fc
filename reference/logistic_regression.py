"""Logistic regression: a linear score, squashed into a probability, fitted by gradient descent."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import (
    Indices,
    Matrix,
    Vector,
    as_binary,
    as_matrix,
    as_probabilities,
    as_vector,
    require,
    require_fitted,
    with_targets,
)
from reference.activations import sigmoid


def logit(X: ArrayLike, w: ArrayLike, b: float) -> Vector:
    """z = w·x + b for each row of X: the log of the odds of class 1."""
    w = as_vector(w, "w")
    return as_matrix(X, "X", columns=len(w)) @ w + b


def logistic_probability(X: ArrayLike, w: ArrayLike, b: float) -> Vector:
    """P(y = 1 | x) for each row of X."""
    return sigmoid(logit(X, w, b))


def apply_threshold(probabilities: ArrayLike, threshold: float = 0.5) -> Indices:
    return (as_probabilities(probabilities, "probabilities") >= threshold).astype(int)


def logistic_gradient(X: ArrayLike, y: ArrayLike, w: ArrayLike, b: float) -> tuple[Vector, float]:
    """The gradient of the mean binary cross-entropy, by w and by b."""
    X, y = with_targets(X, as_binary(y, "y"))
    return _gradient(X, logistic_probability(X, w, b) - y)


class LogisticRegression:
    """Takes `steps` steps of gradient descent from zero weights, at the learning rate `alpha`."""

    def __init__(self, alpha: float = 0.1, steps: int = 200) -> None:
        require(alpha > 0, "alpha must be above zero")
        require(steps >= 0, "steps cannot be negative")
        self.alpha = alpha
        self.steps = steps

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, y = with_targets(X, as_binary(y, "y"))
        w, b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.steps):
            dw, db = _gradient(X, sigmoid(X @ w + b) - y)
            w, b = w - self.alpha * dw, b - self.alpha * db
        self.w_, self.b_ = w, b
        return self

    def predict_proba(self, X: ArrayLike) -> Vector:
        require_fitted(self, "w_")
        return logistic_probability(X, self.w_, self.b_)

    def predict(self, X: ArrayLike) -> Indices:
        return apply_threshold(self.predict_proba(X))


def _gradient(X: Matrix, errors: Vector) -> tuple[Vector, float]:
    return X.T @ errors / len(X), float(errors.mean())
