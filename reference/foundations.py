"""Seven models of the points (1, 0), (2, 0) and (3, 1), and why fitting is not generalising."""

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import Matrix, Vector, as_matrix, as_vector, paired


def candidate_predictions(x: ArrayLike) -> Matrix:
    """A row for each model, and a column for each value of x."""
    x = as_vector(x, "x")
    constant = np.full_like(x, 1 / 3)
    line = x / 2 - 2 / 3
    parabola = (x - 1) * (x - 2) / 2
    cubic = (x - 1) * (x - 2) * (3.5 - x)
    threshold = x >= 2.5
    ramp = np.maximum(0, x - 2)
    lookup = x == 3
    return np.array([constant, line, parabola, cubic, threshold, ramp, lookup])


def training_errors(predictions: ArrayLike, y: ArrayLike) -> Vector:
    """The mean squared error of each model, given a row of predictions for each."""
    y = as_vector(y, "y")
    y_hat = as_matrix(predictions, "predictions", columns=len(y))
    mean_squares: Vector = np.mean((y_hat - y) ** 2, axis=1)
    return mean_squares


def disagreement(predictions: ArrayLike, errors: ArrayLike) -> float:
    """How far apart the models with the lowest training error are, at one new point."""
    predictions, errors = paired(predictions=predictions, errors=errors)
    best = predictions[errors == errors.min()]
    return float(best.max() - best.min())
