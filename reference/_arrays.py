"""Turning what a caller passes into arrays of a known shape, or saying why that cannot be done."""

from collections.abc import Sized
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Vector = NDArray[np.float64]
Matrix = NDArray[np.float64]
Indices = NDArray[np.intp]
Labels = NDArray[Any]


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def as_array(values: ArrayLike, name: str) -> Array:
    """Finite numbers, in any shape."""
    try:
        array = np.asarray(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must hold numbers, in rows of equal length") from error
    require(array.size, f"{name} is empty")
    require(np.isfinite(array).all(), f"{name} holds NaN or infinity")
    return array


def as_vector(values: ArrayLike, name: str) -> Vector:
    return _with_axes(as_array(values, name), 1, name)


def as_matrix(values: ArrayLike, name: str, columns: int | None = None) -> Matrix:
    """A row for each sample and a column for each feature."""
    matrix = _with_axes(as_array(values, name), 2, name)
    if columns is not None and matrix.shape[1] != columns:
        raise ValueError(f"{name} must have {columns} columns, not {matrix.shape[1]}")
    return matrix


def as_labels(values: ArrayLike, name: str) -> Labels:
    """Class labels of any type, one for each sample."""
    labels = _with_axes(np.asarray(values), 1, name)
    require(labels.size, f"{name} is empty")
    require((labels == labels).all(), f"{name} holds NaN")
    return labels


def as_binary(values: ArrayLike, name: str) -> Vector:
    labels = as_vector(values, name)
    require(((labels == 0) | (labels == 1)).all(), f"{name} must hold only 0 and 1")
    return labels


def as_probabilities(values: ArrayLike, name: str) -> Array:
    p = as_array(values, name)
    require(p.min() >= 0 and p.max() <= 1, f"{name} must lie between 0 and 1")
    return p


def as_rows(values: ArrayLike, name: str, count: int) -> Indices:
    """Row numbers, for a table of `count` rows."""
    rows = as_vector(values, name)
    valid = np.asarray(values).dtype != bool and np.isin(rows, np.arange(count)).all()
    require(valid, f"{name} must hold row numbers from 0 to {count - 1}")
    return rows.astype(np.intp)


def same_length(**arrays: Sized) -> None:
    if len({len(array) for array in arrays.values()}) > 1:
        lengths = ", ".join(f"{name} has {len(array)}" for name, array in arrays.items())
        raise ValueError(f"the lengths must be equal, but {lengths}")


def paired(**values: ArrayLike) -> list[Vector]:
    """Vectors of one length: `y, y_hat = paired(y_true=y_true, y_pred=y_pred)`."""
    vectors = {name: as_vector(value, name) for name, value in values.items()}
    same_length(**vectors)
    return list(vectors.values())


def with_targets(X: ArrayLike, y: ArrayLike) -> tuple[Matrix, Vector]:
    X, y = as_matrix(X, "X"), as_vector(y, "y")
    same_length(X=X, y=y)
    return X, y


def with_labels(X: ArrayLike, y: ArrayLike) -> tuple[Matrix, Labels]:
    X, y = as_matrix(X, "X"), as_labels(y, "y")
    same_length(X=X, y=y)
    return X, y


def require_fitted(model: object, attribute: str) -> None:
    require(hasattr(model, attribute), f"call fit before using this {type(model).__name__}")


def _with_axes(array: NDArray[Any], axes: int, name: str) -> NDArray[Any]:
    if array.ndim != axes:
        raise ValueError(f"{name} must be {axes}-dimensional, but its shape is {array.shape}")
    return array
