"""Decision trees: ask the threshold question that gains the most information, then repeat."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import (
    Array,
    Labels,
    Matrix,
    Vector,
    as_labels,
    as_matrix,
    require,
    require_fitted,
    with_labels,
)
from reference.knn import majority_vote


def entropy(labels: ArrayLike) -> float:
    """In bits: 0 for a pure node, 1 for two equal classes."""
    return float(_bits(_proportions(labels)))


def gini(labels: ArrayLike) -> float:
    """The chance that two labels, drawn with replacement, differ."""
    return float(1 - np.sum(_proportions(labels) ** 2))


def information_gain(left: ArrayLike, right: ArrayLike) -> float:
    """How far the entropy falls when a node's labels are split into `left` and `right`."""
    left, right = as_labels(left, "left"), as_labels(right, "right")
    parent = np.concatenate([left, right])
    remaining = (len(left) * entropy(left) + len(right) * entropy(right)) / len(parent)
    return entropy(parent) - remaining


def candidate_splits(X: Matrix, y: Labels) -> tuple[Matrix, Matrix]:
    """Every split's threshold, and the entropy that it leaves, summed over the samples.

    In both matrices, [i, j] cuts after the i + 1 smallest values of feature j. No threshold
    separates equal values, so such a cut leaves infinite entropy.
    """
    order = np.argsort(X, axis=0)
    values = np.take_along_axis(X, order, axis=0)
    below, above = values[:-1], values[1:]
    # Running counts give every cut's two children at once, indexed [class, cut, feature].
    counts = np.cumsum(np.equal.outer(np.unique(y), y[order]), axis=1)
    left = counts[:, :-1]
    right = counts[:, -1:] - left
    n_left, n_right = left.sum(axis=0), right.sum(axis=0)
    remaining = n_left * _bits(left / n_left) + n_right * _bits(right / n_right)
    # Halfway between adjacent floats may round up to the larger, and then separates nothing.
    middle = np.minimum(below / 2 + above / 2, np.nextafter(above, below))
    return middle, np.where(below < above, remaining, np.inf)


def best_split(X: ArrayLike, y: ArrayLike) -> tuple[int, float]:
    """The feature and threshold whose test, x[feature] <= threshold, gains the most."""
    X, y = with_labels(X, y)
    require(_varies(X), "X cannot be split: all its rows are equal")
    thresholds, remaining = candidate_splits(X, y)
    cut, feature = np.unravel_index(np.argmin(remaining), remaining.shape)
    return int(feature), float(thresholds[cut, feature])


@dataclass
class Node:
    """A leaf, until it is given a test and two children."""

    label: Any
    test: tuple[int, float] | None = None
    children: tuple["Node", ...] = ()  # where the test holds, and where it does not

    def classify(self, x: Vector) -> Any:
        node = self
        while node.test:
            left, right = node.children
            node = left if _passes(x, *node.test) else right
        return node.label


class DecisionTree:
    """Splits until a node is pure, has only equal rows, or lies `max_depth` tests deep."""

    def __init__(self, max_depth: int | None = None) -> None:
        require(max_depth is None or max_depth >= 0, "max_depth cannot be negative")
        self.max_depth = max_depth

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, y = with_labels(X, y)
        self.n_features_ = X.shape[1]
        self.root_ = Node(majority_vote(y))
        # A list of nodes to visit, since a tree can be deeper than Python lets a recursion go.
        pending = [(self.root_, X, y, 0)]
        while pending:
            node, X, y, depth = pending.pop()
            if depth != self.max_depth and _varies(y) and _varies(X):
                node.test = self.choose_test(X, y)
                goes_left = _passes(X, *node.test)
                for side in (goes_left, ~goes_left):
                    child = Node(majority_vote(y[side]))
                    node.children += (child,)
                    pending.append((child, X[side], y[side], depth + 1))
        return self

    def choose_test(self, X: Matrix, y: Labels) -> tuple[int, float]:
        """Override this to grow a tree by another criterion."""
        return best_split(X, y)

    def predict(self, X: ArrayLike) -> Labels:
        require_fitted(self, "root_")
        return np.array([self.root_.classify(x) for x in as_matrix(X, "X", self.n_features_)])


def _passes(samples: Array, feature: int, threshold: float) -> Any:
    """For one sample, or for each row of a matrix."""
    return samples.T[feature] <= threshold


def _proportions(labels: ArrayLike) -> Vector:
    _, counts = np.unique(as_labels(labels, "labels"), return_counts=True)
    return np.asarray(counts / counts.sum())


def _bits(p: Array) -> Array:
    """The entropy of the proportions along the first axis. An absent class adds nothing."""
    log_p = np.log2(p + (p == 0))  # log 1 stands in for log 0
    return np.asarray(np.sum(-p * log_p, axis=0))


def _varies(samples: Labels) -> bool:
    return bool((samples != samples[0]).any())
