"""From a table to an honest score: nothing about the test rows may reach the model."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import (
    Indices,
    Labels,
    Matrix,
    Vector,
    as_matrix,
    as_rows,
    paired,
    require,
    with_labels,
    with_targets,
)
from reference.regression_metrics import mse, rmse


class Regressor(Protocol):
    def fit(self, X: Matrix, y: Vector, /) -> object: ...

    def predict(self, X: Matrix, /) -> Vector: ...


def train_test_split(
    X: ArrayLike, y: ArrayLike, test_size: float, seed: int
) -> tuple[Matrix, Matrix, Labels, Labels]:
    """X_train, X_test, y_train, y_test. A random share `test_size` of the rows is held out."""
    X, y = with_labels(X, y)
    require(0 < test_size < 1, "test_size must lie between 0 and 1")
    m = len(X)
    order = np.random.default_rng(seed).permutation(m)
    test, train = np.split(order, [round(test_size * m)])
    require(len(test) and len(train), "there are too few rows to split in that ratio")
    return X[train], X[test], y[train], y[test]


def k_fold_indices(n: int, k: int) -> list[tuple[Indices, Indices]]:
    """The (train, test) row numbers of each round. The first n mod k folds have a row more."""
    require(2 <= k <= n, "k must be at least 2, and at most the number of rows")
    rows = np.arange(n)
    return [(np.delete(rows, test), test) for test in np.array_split(rows, k)]


def cross_validation_score(
    Model: Callable[[], Regressor],
    X: ArrayLike,
    y: ArrayLike,
    folds: Sequence[tuple[ArrayLike, ArrayLike]],
) -> float:
    """The mean of the rounds' test MSEs, with a new model for each round."""
    X, y = with_targets(X, y)
    require(len(folds), "folds is empty")
    scores = []
    for fold in folds:
        train, test = (as_rows(rows, "a fold", len(X)) for rows in fold)
        model = Model()
        model.fit(X[train], y[train])
        scores.append(mse(y[test], model.predict(X[test])))
    return float(np.mean(scores))


def standardize(X_train: ArrayLike, X_test: ArrayLike) -> tuple[Matrix, Matrix]:
    """Both sets, scaled by the training columns' means and standard deviations."""
    X_train = as_matrix(X_train, "X_train")
    X_test = as_matrix(X_test, "X_test", columns=X_train.shape[1])
    mean = X_train.mean(axis=0)
    # The range finds a constant column exactly; its deviation may be a rounding error above zero.
    scale = np.where(np.ptp(X_train, axis=0), X_train.std(axis=0), 1)
    return (X_train - mean) / scale, (X_test - mean) / scale


def evaluate_table(
    Model: Callable[[], Regressor],
    table: Mapping[str, ArrayLike],
    target: str,
    test_rows: ArrayLike,
) -> float:
    """Split, scale, fit and predict, and return the RMSE on the test rows."""
    require(target in table and len(table) > 1, f"the table needs a column {target!r} and another")
    columns = dict(zip(table, paired(**table)))
    y = columns.pop(target)
    X = np.column_stack(list(columns.values()))
    test = as_rows(test_rows, "test_rows", len(X))
    train = np.delete(np.arange(len(X)), test)
    X_train, X_test = standardize(X[train], X[test])
    model = Model()
    model.fit(X_train, y[train])
    return rmse(y[test], model.predict(X_test))
