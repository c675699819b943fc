r"""K-nearest neighbours

To classify a new point, find the $k$ training samples nearest to it and let them vote. With
$k = 1$ the boundary follows every noisy sample. With $k = 2$ the vote can tie. With $k = 3$, two
classes cannot tie, and the boundary is smoother.

A matrix has a row for each sample and a column for each feature. Labels are whole numbers from 0
up, and there may be more than two classes.
"""

import numpy as np


def euclidean_distance(a, b):
    """Return the straight-line distance between the points a and b.

    Both are one-dimensional arrays with the same number of coordinates, which can be any number.

    >>> euclidean_distance(np.array([1, 6, 2]), np.array([3, 3, 8]))
    7.0
    """
    raise NotImplementedError


def nearest_neighbors(X_train, x, k):
    """Return the row numbers of the k rows of X_train nearest to the point x, nearest first.

    Use Euclidean distance. Rows count from 0, and no two of them are equally far from x.

    >>> nearest_neighbors(np.array([[5, 5], [0, 2], [9, 0], [1, 1]]), np.array([1, 0]), 2)
    array([3, 1])
    """
    raise NotImplementedError


def majority_vote(labels):
    """Return the label that occurs most often. If several share first place, return any of them.

    >>> majority_vote(np.array([7, 4, 4, 2, 4]))
    4
    """
    raise NotImplementedError


def knn_predict(X_train, y_train, X_query, k):
    """Return a label for each row of X_query: the most frequent among its k nearest samples.

    Use Euclidean distance on the features as they are. Each neighbour has one vote, and in a tie
    any of the top-voted labels is right. k is less than the number of training samples.

    >>> X_train = np.array([[0, 0], [2, 0], [0, 3], [9, 9]])
    >>> knn_predict(X_train, np.array([1, 0, 0, 1]), np.array([[0, 1], [8, 8]]), 1)
    array([1, 1])
    >>> knn_predict(X_train, np.array([1, 0, 0, 1]), np.array([[0, 1], [8, 8]]), 3)
    array([0, 0])
    """
    raise NotImplementedError


class KNearestNeighbors:
    """The same classifier, in the form that scikit-learn gives every model.

    >>> model = KNearestNeighbors(k=1).fit(np.array([[0, 0], [5, 5]]), np.array([2, 7]))
    >>> model.predict(np.array([[4, 6], [1, 0]]))
    array([7, 2])
    """

    def __init__(self, k=3):
        """Remember k."""
        raise NotImplementedError

    def fit(self, X, y):
        """Remember the training samples, in place of any earlier ones, and return self."""
        raise NotImplementedError

    def predict(self, X):
        """Return a label for each row of X, as knn_predict does."""
        raise NotImplementedError
