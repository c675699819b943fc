from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from exercises.gradient_descent.tasks import cost_gradient, gradient_step
from reference._arrays import Matrix, Vector

Wrong = Callable[[Matrix, Vector, Vector], Any]


def design(X: Matrix) -> Matrix:
    return np.concatenate([np.ones((len(X), 1)), X], axis=1)


def errors(X: Matrix, y: Vector, w: Vector) -> Any:
    return w[0] + X @ w[1:] - y


def gradient(X: Matrix, y: Vector, w: Vector) -> Any:
    return errors(X, y, w) @ design(X) / len(y)


def wrong_gradient(message: str) -> Callable[[Wrong], Wrong]:
    def declare(wrong: Wrong) -> Wrong:
        step = wraps(wrong)(lambda X, y, w, alpha: w - alpha * wrong(X, y, w))
        gradient_step.mistake(message)(step)
        return cost_gradient.mistake(message)(wrong)

    return declare
