from statistics import covariance
from typing import Any

import numpy as np


def covariance_matrix(X: Any) -> list[list[float]]:
    columns = X.T.tolist()
    return [[covariance(a, b) for b in columns] for a in columns]


def principal_components(X: Any, k: int) -> Any:
    return np.linalg.svd(X - X.mean(axis=0))[2][:k]


def explained_variance_ratio(X: Any, k: int) -> list[float]:
    eigenvalues = sorted(np.linalg.eigvals(covariance_matrix(X)).real, reverse=True)
    return [value / sum(eigenvalues) for value in eigenvalues[:k]]


class PCA:
    def __init__(self, k: int) -> None:
        self.k = k

    def fit(self, X: Any) -> "PCA":
        self.origin = sum(X) / len(X)
        self.axes = principal_components(X, self.k)
        self.explained_variance_ = np.var(self.transform(X), axis=0, ddof=1)
        return self

    def transform(self, X: Any) -> list[list[float]]:
        return [[sum((x - self.origin) * axis) for axis in self.axes] for x in X]

    def reconstruct(self, X: Any) -> Any:
        return [self.origin + sum(map(np.multiply, z, self.axes)) for z in self.transform(X)]


def low_rank_approximation(A: Any, k: int) -> Any:
    _, vectors = np.linalg.eigh(A.T @ A)
    return sum(np.outer(A @ v, v) for v in vectors.T[-k:])
