from typing import Any

import numpy as np

from exercises.pca.tasks import (
    PCA,
    covariance_matrix,
    explained_variance_ratio,
    low_rank_approximation,
    principal_components,
)
from exercises.shorthand import declare
from reference import pca as reference


def centered(X: Any) -> Any:
    return X - X.mean(axis=0)


def products(X: Any) -> Any:
    return X.T @ X / (len(X) - 1)


def eigenvalues(X: Any) -> Any:
    """Largest first."""
    return np.linalg.eigvalsh(products(X))[::-1]


def eigenvectors(X: Any) -> Any:
    """As rows, largest eigenvalue first."""
    return np.linalg.eigh(products(X))[1].T[::-1]


def shares(values: Any) -> Any:
    return values / values.sum()


NOT_CENTERED = "You do not centre the data. Subtract each column's mean first."
ONE_MEAN = "You subtract one mean of the whole matrix. Each column has its own: axis=0."
SCALED = "You also scale each feature to variance 1. That is often wise, but here only centre them."
SMALLEST = (
    "You start from the smallest eigenvalue, as np.linalg.eigh lists them. Reverse the order."
)

declare(
    covariance_matrix,
    not_centered=(NOT_CENTERED, products),
    one_mean=(ONE_MEAN, lambda X: products(X - X.mean())),
    diagonal_doubled=(
        "Your diagonal is twice what it should be, as when a triangle is added to its transpose.",
        lambda X: reference.covariance_matrix(X) * (1 + np.eye(X.shape[1])),
    ),
    row_means=(
        "You subtract each row's mean. Subtract each column's: axis=0.",
        lambda X: products(centered(X.T).T),
    ),
    divides_by_m=(
        "You divide by m. That is a common convention, but this task divides by m - 1.",
        lambda X: np.cov(X.T, ddof=0),
    ),
    no_brackets=(
        "The denominator needs brackets: / m - 1 divides by m, then subtracts 1.",
        lambda X: np.cov(X.T, ddof=0) - 1,
    ),
    between_samples=(
        "You get the covariances of the samples. np.cov takes rows as variables unless you pass "
        "rowvar=False.",
        np.cov,
    ),
    product_reversed=(
        "Your product has a row for each sample. Transpose the first factor, not the second.",
        lambda X: centered(X) @ centered(X).T / (len(X) - 1),
    ),
    correlations=(
        "You return correlations. A covariance is not divided by the standard deviations.",
        lambda X: np.corrcoef(X.T),
    ),
)

declare(
    principal_components,
    not_centered=(NOT_CENTERED, lambda X, k: eigenvectors(X)[:k]),
    one_mean=(ONE_MEAN, lambda X, k: eigenvectors(X - X.mean())[:k]),
    scaled=(SCALED, lambda X, k: eigenvectors(centered(X) / X.std(axis=0))[:k]),
    smallest_first=(SMALLEST, lambda X, k: eigenvectors(centered(X))[::-1][:k]),
    rising_order=(
        "You keep the right components, but the largest comes last. Reverse them.",
        lambda X, k: eigenvectors(centered(X))[:k][::-1],
    ),
    as_columns=(
        "Your components are columns. Return them as rows.",
        lambda X, k: eigenvectors(centered(X))[:k].T,
    ),
    rows_of_eigenvector_matrix=(
        "You take rows of the eigenvector matrix. Its eigenvectors are its columns.",
        lambda X, k: eigenvectors(centered(X)).T[:k],
    ),
    ignores_k=(
        "You return every component. Keep the first k.",
        lambda X, k: eigenvectors(centered(X)),
    ),
)

declare(
    explained_variance_ratio,
    not_centered=(NOT_CENTERED, lambda X, k: shares(eigenvalues(X))[:k]),
    scaled=(SCALED, lambda X, k: shares(eigenvalues(centered(X) / X.std(axis=0)))[:k]),
    smallest_first=(SMALLEST, lambda X, k: shares(eigenvalues(centered(X)))[::-1][:k]),
    sum_of_kept=(
        "You divide by the sum of the k eigenvalues that you keep. Divide by the sum of all.",
        lambda X, k: shares(eigenvalues(centered(X))[:k]),
    ),
    not_divided=(
        "You return the eigenvalues. Divide them by the total variance.",
        lambda X, k: eigenvalues(centered(X))[:k],
    ),
    singular_values=(
        "You compare standard deviations, or singular values. Variances are their squares.",
        lambda X, k: shares(np.sqrt(eigenvalues(centered(X))))[:k],
    ),
    cumulative=(
        "You return running totals. Return each component's own share.",
        lambda X, k: shares(eigenvalues(centered(X))).cumsum()[:k],
    ),
    feature_variances=(
        "You use the variances of the original features. Use the eigenvalues.",
        lambda X, k: shares(np.sort(X.var(axis=0))[::-1])[:k],
    ),
)


@PCA.mistake("transform does not centre the samples. Subtract the mean that fit learned.")
class TransformNotCentered(reference.PCA):
    def transform(self, X: Any) -> Any:
        return X @ self.components_.T


@PCA.mistake("transform centres the samples on their own mean. Use the mean that fit learned.")
class CentersOnNewMean(reference.PCA):
    def transform(self, X: Any) -> Any:
        return centered(X) @ self.components_.T


@PCA.mistake("reconstruct leaves the samples centred. Add the mean back.")
class MeanNotRestored(reference.PCA):
    def reconstruct(self, X: Any) -> Any:
        return self.transform(X) @ self.components_


@PCA.mistake("explained_variance_ holds shares of the total. It should hold the eigenvalues.")
class StoresRatios(reference.PCA):
    def fit(self, X: Any) -> Any:
        super().fit(X).explained_variance_ = reference.explained_variance_ratio(X, self.k)
        return self


def rebuilt(A: Any, kept: slice, power: int = 1) -> Any:
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    return (U[:, kept] * s[kept] ** power) @ Vt[kept]


declare(
    low_rank_approximation,
    smallest_values=(
        "You keep the smallest singular values. np.linalg.svd lists the largest first.",
        lambda A, k: rebuilt(A, slice(-k, None)),
    ),
    one_too_many=(
        "You keep k + 1 singular values. A slice [:k] already holds k.",
        lambda A, k: rebuilt(A, slice(k + 1)),
    ),
    one_term=(
        "You keep only the k-th term. Add up all of the first k.",
        lambda A, k: rebuilt(A, slice(k - 1, k)),
    ),
    no_singular_values=(
        "The singular values are missing from your product.",
        lambda A, k: rebuilt(A, slice(k), 0),
    ),
    squared_values=(
        "You square the singular values. Use them as they are.",
        lambda A, k: rebuilt(A, slice(k), 2),
    ),
    centered_first=(
        "You centre A, as PCA does. This approximation takes it as it is.",
        lambda A, k: rebuilt(centered(A), slice(k)) + A.mean(axis=0),
    ),
)


@low_rank_approximation.mistake(
    "You transpose Vt, or cut its columns. Its rows are the directions."
)
def transposes_vt(A: Any, k: int) -> Any:
    U, s, Vt = np.linalg.svd(A)
    return (U[:, :k] * s[:k]) @ Vt[:, :k].T
