r"""Decision trees

A tree classifies by asking questions of the form $x_j \le t$ until it reaches a leaf. To grow
one, measure how mixed a node's labels are, find the question that unmixes them most, and do the
same for the samples on each side.

`X` has a row for each sample and a column for each feature. Labels are whole numbers from 0 up.
There may be any number of classes, and a node need not hold them all.
"""

import numpy as np


def entropy(labels):
    """Return the entropy of a one-dimensional array of labels, in bits.

    That is the sum of -p * log2(p) over the classes that occur, where p is a class's share of
    the labels. If all the labels are equal, it is 0.

    >>> entropy(np.array([0, 2, 1, 2]))
    1.5
    """
    raise NotImplementedError


def gini(labels):
    """Return the Gini impurity: 1 minus the sum of p² over the classes, where p is a class's share.

    >>> gini(np.array([0, 2, 1, 2]))
    0.625
    """
    raise NotImplementedError


def information_gain(left, right):
    """Return the bits gained by splitting a node into two children with these labels.

    That is the entropy of all the labels together, minus the children's entropies, each weighted
    by its share of the samples. Neither child is empty.

    >>> information_gain(np.array([0, 0]), np.array([0, 1, 1]))
    0.42
    """
    raise NotImplementedError


def best_split(X, y):
    """Return (feature, threshold) for the split with the largest information gain.

    feature is a column number, from 0. Samples with X[:, feature] <= threshold go left. Try, in
    every column, each threshold that is halfway between two neighbouring distinct values. There
    is at least one. If several splits gain equally, return any of them.

    >>> best_split(np.array([[1, 9], [2, 2], [3, 6], [4, 1]]), np.array([1, 0, 1, 0]))
    (1, 4.0)
    """
    raise NotImplementedError


class DecisionTree:
    """A classifier that applies best_split again and again.

    A node is a leaf if its labels are all equal, if its rows are all equal, or if max_depth
    questions lead to it. Any other node is split, even where the best gain is 0. A leaf predicts
    its most frequent label. Break ties between splits, or between labels, as you like.

    >>> X, y = np.array([[1], [2], [4], [6], [8], [9]]), np.array([0, 0, 1, 1, 1, 0])
    >>> DecisionTree(max_depth=1).fit(X, y).predict(np.array([[3], [5], [10]]))
    array([0, 1, 1])
    >>> DecisionTree().fit(X, y).predict(np.array([[3], [5], [10]]))
    array([0, 1, 0])
    """

    def __init__(self, max_depth=None):
        """Remember max_depth, which is at least 1, or None for no limit."""
        raise NotImplementedError

    def fit(self, X, y):
        """Grow the tree, and return self."""
        raise NotImplementedError

    def predict(self, X):
        """Return a label for each row of X. A value equal to a threshold goes left."""
        raise NotImplementedError
