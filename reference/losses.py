"""What training minimises: the price of a prediction, given the truth."""

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import (
    Array,
    Matrix,
    Vector,
    as_binary,
    as_matrix,
    as_probabilities,
    as_vector,
    paired,
    require,
    same_length,
)


def half_squared_error(y_true: ArrayLike, y_pred: ArrayLike) -> Vector:
    """L = ½(y − ŷ)², for each sample."""
    y, y_hat = paired(y_true=y_true, y_pred=y_pred)
    return (y - y_hat) ** 2 / 2


def binary_cross_entropy(y_true: ArrayLike, y_prob: ArrayLike) -> float:
    """The mean of −[y ln p + (1 − y) ln(1 − p)], where p is the probability given to class 1."""
    y, p = paired(y_true=as_binary(y_true, "y_true"), y_prob=as_probabilities(y_prob, "y_prob"))
    return float(-np.mean(y * _log(p) + (1 - y) * _log(1 - p)))


def categorical_cross_entropy(Y_true: ArrayLike, Y_prob: ArrayLike) -> float:
    """The mean over the rows of −Σ y ln p, where each row of Y_true is one-hot."""
    Y, P = _distributions(Y_true, "Y_true"), _distributions(Y_prob, "Y_prob")
    require(Y.shape == P.shape, "Y_true and Y_prob must have the same shape")
    return float(-np.mean(np.sum(Y * _log(P), axis=1)))


def sparse_categorical_cross_entropy(labels: ArrayLike, Y_prob: ArrayLike) -> float:
    """The same loss, where each true class is given as a column number."""
    labels, P = as_vector(labels, "labels"), _distributions(Y_prob, "Y_prob")
    same_length(labels=labels, Y_prob=P)
    require(np.isin(labels, range(P.shape[1])).all(), "each label must be a column of Y_prob")
    return float(-np.mean(_log(P[np.arange(len(P)), labels.astype(int)])))


def _distributions(values: ArrayLike, name: str) -> Matrix:
    rows = as_matrix(as_probabilities(values, name), name)
    require(np.allclose(rows.sum(axis=1), 1, atol=1e-3), f"each row of {name} must sum to 1")
    return rows


def _log(p: Array) -> Array:
    # Keeps ln 0 finite, so that a certain and wrong prediction costs about 36.
    return np.log(np.maximum(p, np.finfo(float).eps))
