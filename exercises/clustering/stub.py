r"""Clustering

With no labels to learn from, a model can still find groups. **K-means** looks for $k$ centres, by
assigning each sample to its nearest centre and moving each centre to the mean of its samples,
over and over. **DBSCAN** needs no $k$: it follows dense regions of any shape, and calls what is
left over noise.

`X` has a row for each sample and a column for each feature. Distances are Euclidean.
"""

import numpy as np


def initial_centers(X, k, seed=0):
    """Return k different rows of X, chosen at random, as a matrix.

    Any random choice is right. np.random.default_rng(seed) makes one that can be repeated. No two
    rows of X are equal.

    >>> len(np.unique(initial_centers(np.array([[0, 0], [1, 5], [4, 2]]), 3), axis=0))
    3
    """
    raise NotImplementedError


def assign_clusters(X, centers):
    """Return, for each sample, the row number of its nearest centre. There are no ties.

    >>> assign_clusters(np.array([[0, 1], [9, 9], [2, 0]]), np.array([[8, 8], [0, 0]]))
    array([1, 0, 1])
    """
    raise NotImplementedError


def update_centers(X, labels, centers):
    """Return the new centres: row j is the mean of the samples whose label is j.

    A cluster with no samples keeps its row of `centers`.

    >>> X = np.array([[0, 1], [9, 9], [3, 0]])
    >>> update_centers(X, np.array([2, 0, 2]), np.array([[8., 8.], [5., 5.], [0., 0.]]))
    array([[9., 9.], [5., 5.], [1.5, 0.5]])
    """
    raise NotImplementedError


def inertia(X, labels, centers):
    """Return the sum, over the samples, of the squared distance to the centre that `labels` names.

    >>> inertia(np.array([[0, 1], [9, 9], [2, 0]]), np.array([1, 0, 1]), np.array([[8, 8], [0, 0]]))
    7.0
    """
    raise NotImplementedError


class KMeans:
    """Start from initial_centers, then assign and update until the centres no longer move.

    The clusters depend on the start, so any finished run is right, in any numbering.

    >>> model = KMeans(k=2).fit(np.array([[0.], [1.], [10.], [12.]]))
    >>> model.centers_[model.labels_]
    array([[0.5], [0.5], [11.], [11.]])
    """

    def __init__(self, k, seed=0):
        raise NotImplementedError

    def fit(self, X):
        """Set self.centers_, with k rows, and self.labels_, a row number for each sample.

        Return self.
        """
        raise NotImplementedError


def region_query(X, i, eps):
    """Return the row numbers, in increasing order, of the samples at most eps from sample i.

    Sample i is one of them.

    >>> region_query(np.array([[0, 0], [9, 9], [3, 4], [1, 1]]), 0, 5)
    array([0, 2, 3])
    """
    raise NotImplementedError


def core_points(X, eps, min_samples):
    """Return True or False for each sample: does its region hold at least min_samples samples?

    The region is what region_query gives, so the sample itself counts.

    >>> core_points(np.array([[0], [1], [2], [9]]), 1.5, 3)
    array([False, True, False, False])
    """
    raise NotImplementedError


class DBSCAN:
    """Clusters by density.

    Core points within eps of each other share a cluster. Any other sample within eps of a core
    point is a border point: it joins that cluster, or any one of them if there are several, but
    the cluster does not grow through it. Every remaining sample is noise.

    >>> DBSCAN(eps=1.5, min_samples=3).fit(np.array([[0], [1], [2], [9]])).labels_
    array([0, 0, 0, -1])
    """

    def __init__(self, eps, min_samples):
        raise NotImplementedError

    def fit(self, X):
        """Set self.labels_ and return self.

        Noise has the label -1. Each cluster has its own whole number, 0 or above, in any order.
        """
        raise NotImplementedError
