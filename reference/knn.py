"""K-nearest neighbours: a query takes the label that most of its neighbours have."""

from collections import Counter
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import (
    Indices,
    Labels,
    Matrix,
    Vector,
    as_labels,
    as_matrix,
    as_vector,
    paired,
    require,
    require_fitted,
    with_labels,
)


def squared_distances(X: Matrix, point: Vector) -> Vector:
    """From `point` to each row of X. Quickest where X is stored by column (np.asfortranarray)."""
    # Subtracting first keeps the digits that x² - 2xy + y² loses far from the origin.
    return np.asarray(np.sum((X - point) ** 2, axis=1))


def euclidean_distance(a: ArrayLike, b: ArrayLike) -> float:
    a, b = paired(a=a, b=b)
    return float(np.sqrt(np.sum((a - b) ** 2)))


def nearest_neighbors(X_train: ArrayLike, x: ArrayLike, k: int) -> Indices:
    """The row numbers of the k samples nearest to x, nearest first."""
    x = as_vector(x, "x")
    return _nearest(as_matrix(X_train, "X_train", columns=len(x)), x, k)


def majority_vote(labels: ArrayLike) -> Any:
    """The most frequent label; of several, the one that comes first."""
    votes = Counter(as_labels(labels, "labels").tolist())
    return max(votes, key=votes.__getitem__)


def knn_predict(X_train: ArrayLike, y_train: ArrayLike, X_query: ArrayLike, k: int) -> Labels:
    """A label for each query. A tied vote goes to the tied label with the nearest sample."""
    X_train, y_train = with_labels(X_train, y_train)
    X_query = as_matrix(X_query, "X_query", columns=X_train.shape[1])
    X_train = np.asfortranarray(X_train)
    return np.array([majority_vote(y_train[_nearest(X_train, x, k)]) for x in X_query])


class KNearestNeighbors:
    """A lazy learner: fit only remembers the samples, and predict does all the work."""

    def __init__(self, k: int = 3) -> None:
        self.k = k

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self.X_, self.y_ = with_labels(X, y)
        return self

    def predict(self, X: ArrayLike) -> Labels:
        require_fitted(self, "X_")
        return knn_predict(self.X_, self.y_, X, self.k)


def _nearest(X: Matrix, x: Vector, k: int) -> Indices:
    require(k in range(1, len(X) + 1), f"k must be a whole number from 1 to {len(X)}, not {k}")
    return np.argpartition(squared_distances(X, x), range(k))[:k]  # sorts only the first k
