"""Clustering: k-means groups samples around centres, and DBSCAN follows dense regions."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reference._arrays import Indices, Labels, Matrix, as_labels, as_matrix, require, require_fitted
from reference.knn import squared_distances

NOISE = -1


def initial_centers(X: ArrayLike, k: int, seed: int = 0) -> Matrix:
    """k of the rows of X, drawn at random without replacement."""
    X = as_matrix(X, "X")
    require(k in range(1, len(X) + 1), f"k must be a whole number from 1 to {len(X)}, not {k}")
    return np.random.default_rng(seed).choice(X, k, replace=False)


def assign_clusters(X: ArrayLike, centers: ArrayLike) -> Indices:
    """The number of each sample's nearest centre."""
    X = as_matrix(X, "X")
    centers = as_matrix(centers, "centers", columns=X.shape[1])
    return np.asarray(np.argmin([squared_distances(X, center) for center in centers], axis=0))


def update_centers(X: ArrayLike, labels: ArrayLike, centers: ArrayLike) -> Matrix:
    """Each cluster's mean. A cluster with no samples keeps its centre."""
    X, labels, centers = _as_clustering(X, labels, centers)
    members = np.equal.outer(np.arange(len(centers)), labels)  # a row for each cluster
    sizes = members.sum(axis=1, keepdims=True)
    return np.asarray(np.divide(members @ X, sizes, out=centers.copy(), where=sizes > 0))


def inertia(X: ArrayLike, labels: ArrayLike, centers: ArrayLike) -> float:
    """The sum of squared distances from each sample to its centre, which k-means lowers."""
    X, labels, centers = _as_clustering(X, labels, centers)
    return float(np.sum((X - centers[labels]) ** 2))


class KMeans:
    """Lloyd's algorithm. It finds a local minimum of the inertia, which depends on the seed."""

    def __init__(self, k: int, seed: int = 0) -> None:
        self.k = k
        self.seed = seed

    def fit(self, X: ArrayLike) -> Self:
        X = np.asfortranarray(as_matrix(X, "X"))
        centers = initial_centers(X, self.k, self.seed)
        seen = set()
        # Stop once the centres repeat. Rounding could make them cycle instead of settling.
        while centers.tobytes() not in seen:
            seen.add(centers.tobytes())
            labels = assign_clusters(X, centers)
            centers = update_centers(X, labels, centers)
        self.labels_, self.centers_ = labels, centers
        return self

    def predict(self, X: ArrayLike) -> Indices:
        require_fitted(self, "centers_")
        return assign_clusters(X, self.centers_)


def region_query(X: ArrayLike, i: int, eps: float) -> Indices:
    """The row numbers of the samples at most `eps` from sample i, itself included."""
    X = as_matrix(X, "X")
    require(i in range(len(X)), f"i must be a row number from 0 to {len(X) - 1}, not {i}")
    return _region(X, i, eps)


def core_points(X: ArrayLike, eps: float, min_samples: int) -> NDArray[np.bool_]:
    """Whether each sample's region holds at least `min_samples` samples."""
    X = np.asfortranarray(as_matrix(X, "X"))
    return np.array([len(_region(X, i, eps)) >= min_samples for i in range(len(X))])


class DBSCAN:
    """A cluster is a chain of core points and whatever lies within `eps` of them."""

    def __init__(self, eps: float, min_samples: int) -> None:
        require(min_samples >= 1, "min_samples must be at least 1")
        self.eps = eps
        self.min_samples = min_samples

    def fit(self, X: ArrayLike) -> Self:
        X = np.asfortranarray(as_matrix(X, "X"))
        self.labels_ = np.full(len(X), NOISE)
        for start in range(len(X)):
            if self.labels_[start] == NOISE:
                self._grow(X, start, cluster=self.labels_.max() + 1)
        return self

    def _grow(self, X: Matrix, start: int, cluster: int) -> None:
        """Spread `cluster` through core points. From any other start, nothing happens."""
        frontier = [start]
        while frontier:
            region = _region(X, frontier.pop(), self.eps)
            if len(region) >= self.min_samples:
                unclaimed = region[self.labels_[region] == NOISE]
                self.labels_[unclaimed] = cluster
                frontier.extend(unclaimed)


def _region(X: Matrix, i: int, eps: float) -> Indices:
    require(eps > 0, "eps must be above zero")
    return np.flatnonzero(squared_distances(X, X[i]) <= eps**2)


def _as_clustering(
    X: ArrayLike, labels: ArrayLike, centers: ArrayLike
) -> tuple[Matrix, Labels, Matrix]:
    X, labels = as_matrix(X, "X"), as_labels(labels, "labels")
    centers = as_matrix(centers, "centers", columns=X.shape[1])
    require(len(labels) == len(X), "labels must have an entry for each row of X")
    require(np.isin(labels, range(len(centers))).all(), "a label must be a row number of centers")
    return X, labels.astype(int), centers
