import heapq
import math
from statistics import multimode
from typing import Any


def euclidean_distance(a: Any, b: Any) -> float:
    return math.dist(a, b)


def nearest_neighbors(X_train: Any, x: Any, k: int) -> list[int]:
    return heapq.nsmallest(k, range(len(X_train)), key=lambda i: euclidean_distance(X_train[i], x))


def majority_vote(labels: Any) -> Any:
    return max(multimode(labels))


def knn_predict(X_train: Any, y_train: Any, X_query: Any, k: int) -> list[Any]:
    rows = X_train.tolist()
    return [majority_vote(y_train[i] for i in nearest_neighbors(rows, x, k)) for x in X_query]


class KNearestNeighbors:
    def __init__(self, k: int = 3) -> None:
        self.k = k

    def fit(self, X: Any, y: Any) -> "KNearestNeighbors":
        self.samples = X, y
        return self

    def predict(self, X: Any) -> list[Any]:
        return knn_predict(*self.samples, X, self.k)
