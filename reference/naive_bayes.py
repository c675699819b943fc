"""Naive Bayes: Bayes' theorem, with the features taken as independent within each class.

Wherever a result has an entry or a row for each class, the classes are in sorted order.
"""

from abc import ABC, abstractmethod
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import (
    Array,
    Indices,
    Labels,
    Matrix,
    Vector,
    as_array,
    as_labels,
    as_matrix,
    as_probabilities,
    paired,
    require,
    require_fitted,
    same_length,
    with_labels,
)
from reference.activations import softmax


def bayes_posterior(priors: ArrayLike, likelihoods: ArrayLike) -> Vector:
    """P(class | x) for each class, from P(class) and P(x | class)."""
    priors, likelihoods = paired(priors=as_probabilities(priors, "priors"), likelihoods=likelihoods)
    require(likelihoods.min() >= 0, "likelihoods cannot be negative")
    joint = likelihoods * priors
    require(joint.any(), "the observation is impossible in every class")
    return np.asarray(joint / joint.sum())


def class_priors(y: ArrayLike) -> Vector:
    y = as_labels(y, "y")
    _, counts = np.unique(y, return_counts=True)
    return counts / len(y)


def category_likelihoods(x: ArrayLike, y: ArrayLike, n_values: int, alpha: float = 1.0) -> Matrix:
    """P(value | class) for one feature with the values 0 to n_values - 1: a row for each class."""
    x, y = _as_categories(x, n_values), as_labels(y, "y")
    same_length(x=x, y=y)
    counts = [np.bincount(values, minlength=n_values) for values in _by_class(x, y)]
    return _smoothed(np.array(counts), alpha)


def word_likelihoods(X: ArrayLike, y: ArrayLike, alpha: float = 1.0) -> Matrix:
    """P(word | class), from a row of word counts for each document: a row for each class."""
    X, y = with_labels(_as_counts(X), y)
    counts = [documents.sum(axis=0) for documents in _by_class(X, y)]
    return _smoothed(np.array(counts), alpha)


def gaussian_density(x: ArrayLike, mean: float, variance: float) -> Array:
    require(variance > 0, "variance must be above zero")
    return np.exp(_log_density(as_array(x, "x"), mean, variance))


class NaiveBayes(ABC):
    """What the three models share. They differ only in how they get P(x | class)."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, y = with_labels(X, y)
        self.learn_likelihoods(X, y)
        self.n_features_ = X.shape[1]
        self.classes_, self.priors_ = np.unique(y), class_priors(y)
        return self

    def predict_proba(self, X: ArrayLike) -> Matrix:
        """A row of posteriors for each sample."""
        require_fitted(self, "classes_")
        # A product of many small probabilities underflows to 0, so their logarithms are added.
        X = as_matrix(X, "X", self.n_features_)
        return softmax(np.log(self.priors_) + self.log_likelihoods(X))

    def predict(self, X: ArrayLike) -> Labels:
        best = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[best])

    @abstractmethod
    def learn_likelihoods(self, X: Matrix, y: Labels) -> None: ...

    @abstractmethod
    def log_likelihoods(self, X: Matrix) -> Matrix:
        """log P(x | class), with a row for each sample and a column for each class."""


class CategoricalNaiveBayes(NaiveBayes):
    """For features that each take one of the values 0 to n_values - 1."""

    def __init__(self, n_values: int, alpha: float = 1.0) -> None:
        require(alpha > 0, "alpha must be above zero")
        self.n_values = n_values
        self.alpha = alpha

    def learn_likelihoods(self, X: Matrix, y: Labels) -> None:
        self.tables_ = [category_likelihoods(x, y, self.n_values, self.alpha) for x in X.T]

    def log_likelihoods(self, X: Matrix) -> Matrix:
        features = _as_categories(X, self.n_values).T
        return np.asarray(sum(np.log(table.T)[x] for table, x in zip(self.tables_, features)))


class MultinomialNaiveBayes(NaiveBayes):
    """For documents, each given as a row of word counts."""

    def __init__(self, alpha: float = 1.0) -> None:
        require(alpha > 0, "alpha must be above zero")
        self.alpha = alpha

    def learn_likelihoods(self, X: Matrix, y: Labels) -> None:
        self.table_ = word_likelihoods(X, y, self.alpha)

    def log_likelihoods(self, X: Matrix) -> Matrix:
        return np.asarray(_as_counts(X) @ np.log(self.table_).T)


class GaussianNaiveBayes(NaiveBayes):
    """For measurements: each feature follows a normal distribution within each class."""

    def learn_likelihoods(self, X: Matrix, y: Labels) -> None:
        groups = _by_class(X, y)
        self.means_ = np.array([rows.mean(axis=0) for rows in groups])
        # A feature that is constant within a class would have an infinite density.
        self.variances_ = np.array(
            [np.where(np.ptp(rows, axis=0), rows.var(axis=0), 1e-9) for rows in groups]
        )

    def log_likelihoods(self, X: Matrix) -> Matrix:
        classes = zip(self.means_, self.variances_)
        return np.column_stack([_log_density(X, mean, var).sum(axis=1) for mean, var in classes])


def _by_class(samples: Labels, y: Labels) -> list[Labels]:
    return [samples[y == label] for label in np.unique(y)]


def _smoothed(counts: Matrix, alpha: float) -> Matrix:
    """Each row as probabilities, once `alpha` has been added to every count."""
    require(alpha >= 0, "alpha cannot be negative")
    counts = counts + alpha
    require(counts.any(axis=1).all(), "a class with no counts needs alpha above zero")
    return np.asarray(counts / counts.sum(axis=1, keepdims=True))


def _log_density(x: Array, mean: float | Vector, variance: float | Vector) -> Array:
    return np.asarray(-((x - mean) ** 2) / (2 * variance) - np.log(2 * np.pi * variance) / 2)


def _as_categories(values: ArrayLike, n_values: int) -> Indices:
    values = as_array(values, "the categories")
    require(
        np.isin(values, range(n_values)).all(),
        f"a category must be a whole number from 0 to {n_values - 1}",
    )
    return values.astype(int)


def _as_counts(X: ArrayLike) -> Matrix:
    X = as_matrix(X, "X")
    require(X.min() >= 0, "word counts cannot be negative")
    return X
