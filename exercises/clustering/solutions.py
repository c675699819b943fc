import math
import random
from statistics import fmean
from typing import Any


def initial_centers(X: Any, k: int, seed: int = 0) -> Any:
    return random.Random(seed).sample(X.tolist(), k)


def assign_clusters(X: Any, centers: Any) -> list[int]:
    return [min(range(len(centers)), key=lambda j: math.dist(x, centers[j])) for x in X]


def update_centers(X: Any, labels: Any, centers: Any) -> list[list[float]]:
    moved = []
    for j, center in enumerate(centers):
        members = [x for x, label in zip(X, labels) if label == j] or [center]
        moved.append([fmean(column) for column in zip(*members)])
    return moved


def inertia(X: Any, labels: Any, centers: Any) -> float:
    return sum(math.dist(x, centers[label]) ** 2 for x, label in zip(X, labels))


class KMeans:
    def __init__(self, k: int, seed: int = 0) -> None:
        self.k, self.seed = k, seed

    def fit(self, X: Any) -> "KMeans":
        self.centers_ = initial_centers(X, self.k, self.seed)
        self.labels_: list[int] = []
        while (labels := assign_clusters(X.tolist(), self.centers_)) != self.labels_:
            self.labels_ = labels
            self.centers_ = update_centers(X.tolist(), labels, self.centers_)
        return self


def region_query(X: Any, i: int, eps: float) -> list[int]:
    return [j for j, x in enumerate(X) if math.dist(x, X[i]) <= eps]


def core_points(X: Any, eps: float, min_samples: int) -> list[int]:
    return [int(len(region_query(X, i, eps)) >= min_samples) for i in range(len(X))]


class DBSCAN:
    def __init__(self, eps: float, min_samples: int) -> None:
        self.eps, self.min_samples = eps, min_samples

    def fit(self, X: Any) -> "DBSCAN":
        """Every sample keeps taking the largest number among the core points near it."""
        rows = X.tolist()
        core = core_points(rows, self.eps, self.min_samples)
        near = [[j for j in region_query(rows, i, self.eps) if core[j]] for i in range(len(rows))]
        labels = list(range(len(rows)))
        self.labels_: list[int] = []
        while labels != self.labels_:
            self.labels_ = labels
            labels = [max((labels[j] for j in cores), default=-1) for cores in near]
        return self
