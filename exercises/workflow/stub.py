"""The machine-learning workflow

A model is judged on data that it has never seen. So you split the rows, fit on one part, predict
the other and score those predictions. Nothing about the test rows may reach the training, not even
their mean. `X` always has a row for each sample and a column for each feature.
"""

import numpy as np


def train_test_split(X, y, test_size, seed):
    """Split the samples at random, and return (X_train, X_test, y_train, y_test).

    The test set gets the fraction test_size of the rows, rounded up or down as you like, and the
    training set gets the rest. Each row of X stays with its own entry of y. Any shuffle will do;
    np.random.default_rng(seed) gives one that can be repeated.

    >>> X, y = np.array([[1, 2], [3, 4], [5, 6], [7, 8]]), np.array([10, 20, 30, 40])
    >>> train_test_split(X, y, 0.25, 0)  # one right answer
    (array([[1, 2], [3, 4], [7, 8]]), array([[5, 6]]), array([10, 20, 40]), array([30]))
    """
    raise NotImplementedError


def k_fold_indices(n, k):
    """Return a list of k pairs (train, test), each holding row numbers from 0 to n - 1.

    Every row is in exactly one test fold, and a round trains on all the rows that it does not
    test. Each test fold has at least n // k rows; the remaining rows may go to any of the folds.

    >>> k_fold_indices(5, 3)  # one right answer
    [([2, 3, 4], [0, 1]), ([0, 1, 4], [2, 3]), ([0, 1, 2, 3], [4])]
    """
    raise NotImplementedError


def cross_validation_score(Model, X, y, folds):
    """Return the mean of the rounds' mean squared errors, each measured on its test rows.

    folds is a list of (train, test) pairs of arrays of row numbers, one pair for each round.
    Model is a class: Model() makes a model, model.fit(X, y) trains it, and model.predict(X)
    returns its predictions. Every round counts equally, whatever its size.

    >>> class Mean:
    ...     def fit(self, X, y): self.mean = y.mean()
    ...     def predict(self, X): return np.full(len(X), self.mean)
    >>> folds = [(np.array([2]), np.array([0, 1])), (np.array([0, 1]), np.array([2]))]
    >>> cross_validation_score(Mean, np.array([[1], [2], [3]]), np.array([2, 4, 6]), folds)
    9.5
    """
    raise NotImplementedError


def standardize(X_train, X_test):
    """Return (scaled X_train, scaled X_test), with no leak from the test set.

    From each column of both sets subtract that column's mean in X_train, then divide by its
    standard deviation in X_train (the one that divides by m, as np.std does). Where that
    deviation is 0, divide by 1 instead.

    >>> standardize(np.array([[1.0, 10.0], [3.0, 30.0]]), np.array([[4.0, 15.0]]))
    (array([[-1.0, -1.0], [1.0, 1.0]]), array([[2.0, -0.5]]))
    """
    raise NotImplementedError


def evaluate_table(Model, table, target, test_rows):
    """Take a table through the whole workflow, and return the test set's RMSE.

    table is a dict from a column's name to an array of its values.

    1. y is the column named by target. X holds all the other columns.
    2. The row numbers in test_rows are the test set. All the other rows are the training set.
    3. Scale X as standardize does. Leave y as it is.
    4. Fit a Model() on the training set, and predict the test set.
    5. Return the square root of the mean squared error of those predictions.

    >>> class Mean:
    ...     def fit(self, X, y): self.mean = y.mean()
    ...     def predict(self, X): return np.full(len(X), self.mean)
    >>> table = {"price": np.array([2, 9, 4, 6]), "area": np.array([30, 80, 50, 60])}
    >>> evaluate_table(Mean, table, "price", np.array([1, 3]))
    4.7434
    """
    raise NotImplementedError
