r"""Dimensionality reduction

Principal component analysis (PCA) finds the directions along which the data vary most: the
eigenvectors of the covariance matrix. Keeping the first $k$ gives each sample $k$ new features and
loses as little variance as possible. The singular value decomposition (SVD) does the same for any
matrix.

`X` has a row for each of $m$ samples and a column for each feature. Centre the features, but do
not rescale them. A direction and its negative are equally right. You may use `np.linalg`.
"""

import numpy as np


def covariance_matrix(X):
    """Return the matrix whose entry [i, j] is the covariance of the features i and j.

    Subtract each column's mean, multiply the two columns entry by entry, add up, and divide by
    m - 1.

    >>> covariance_matrix(np.array([[1, 2], [2, 6], [3, 4]]))
    array([[1., 1.], [1., 4.]])
    """
    raise NotImplementedError


def principal_components(X, k):
    """Return a matrix whose k rows are the first k principal components.

    They are eigenvectors of the covariance matrix, of length 1, largest eigenvalue first. Each may
    have either sign.

    >>> abs(principal_components(np.array([[1, 1], [4, 5], [7, 9]]), 1))
    array([[0.6, 0.8]])
    """
    raise NotImplementedError


def explained_variance_ratio(X, k):
    """Return the k largest eigenvalues of the covariance matrix, each divided by the sum of all.

    The largest comes first.

    >>> explained_variance_ratio(np.array([[2, 0], [-2, 0], [0, 1], [0, -1]]), 1)
    array([0.8])
    """
    raise NotImplementedError


class PCA:
    """Describes samples by their coordinates along the first k principal components.

    >>> model = PCA(k=1).fit(np.array([[1, 1], [4, 5], [7, 9]]))
    >>> model.explained_variance_
    array([25.])
    >>> abs(model.transform(np.array([[10, 13], [4, 5]])))
    array([[10.], [0.]])
    >>> model.reconstruct(np.array([[11, 6]]))
    array([[7., 9.]])
    """

    def __init__(self, k):
        raise NotImplementedError

    def fit(self, X):
        """Learn the mean and the components, and return self.

        Set self.explained_variance_ to the k largest eigenvalues of the covariance matrix,
        largest first.
        """
        raise NotImplementedError

    def transform(self, X):
        """Return a row of k coordinates for each sample.

        Subtract the mean that fit learned, then take the dot product with each component.
        """
        raise NotImplementedError

    def reconstruct(self, X):
        """Return what is left of each sample after the reduction, in the original features.

        That is the mean, plus each component times the sample's coordinate along it.
        """
        raise NotImplementedError


def low_rank_approximation(A, k):
    """Return the matrix of rank k, and of A's shape, that is nearest to A. Do not centre A.

    Decompose A as U @ diag(s) @ Vt, keep the k largest singular values with their columns of U and
    their rows of Vt, and multiply back.

    >>> low_rank_approximation(np.array([[3, 1], [1, 3]]), 1)
    array([[2., 2.], [2., 2.]])
    """
    raise NotImplementedError
