"""Dimensionality reduction: principal components, and low-rank approximation by the SVD."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import Matrix, Vector, as_matrix, require, require_fitted


def covariance_matrix(X: ArrayLike) -> Matrix:
    """The sample covariance, over m - 1, of each pair of features."""
    X = as_matrix(X, "X")
    require(len(X) > 1, "a covariance needs at least two samples")
    centered = X - X.mean(axis=0)
    return np.asarray(centered.T @ centered / (len(X) - 1))


def principal_components(X: ArrayLike, k: int) -> Matrix:
    """The k directions of greatest variance, as unit rows. Each one's sign is arbitrary."""
    _, directions = _principal_axes(X, k)
    return directions


def explained_variance_ratio(X: ArrayLike, k: int) -> Vector:
    """The share of the total variance that lies along each of the first k components."""
    variances, _ = _principal_axes(X, k)
    total = np.trace(covariance_matrix(X))
    require(total > 0, "X has no variance to explain")
    return np.asarray(variances / total)


class PCA:
    """Describes each sample by its coordinates along the first k principal components."""

    def __init__(self, k: int) -> None:
        self.k = k

    def fit(self, X: ArrayLike) -> Self:
        self.explained_variance_, self.components_ = _principal_axes(X, self.k)
        self.mean_ = as_matrix(X, "X").mean(axis=0)
        return self

    def transform(self, X: ArrayLike) -> Matrix:
        require_fitted(self, "mean_")
        return np.asarray((as_matrix(X, "X", len(self.mean_)) - self.mean_) @ self.components_.T)

    def reconstruct(self, X: ArrayLike) -> Matrix:
        """The samples as far as their k coordinates describe them, in the original features."""
        return np.asarray(self.transform(X) @ self.components_ + self.mean_)


def low_rank_approximation(A: ArrayLike, k: int) -> Matrix:
    """The matrix of rank k that is nearest to A in squared error."""
    A = as_matrix(A, "A")
    require(k in range(1, min(A.shape) + 1), f"k must be a whole number from 1 to {min(A.shape)}")
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    return np.asarray((U[:, :k] * s[:k]) @ Vt[:k])


def _principal_axes(X: ArrayLike, k: int) -> tuple[Vector, Matrix]:
    """The k largest variances, and their directions as rows."""
    C = covariance_matrix(X)
    require(k in range(1, len(C) + 1), f"k must be a whole number from 1 to {len(C)}")
    # A covariance matrix's SVD is its eigendecomposition, largest first and never below zero.
    _, variances, directions = np.linalg.svd(C)
    return variances[:k], directions[:k]
