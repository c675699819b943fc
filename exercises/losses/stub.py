r"""Loss functions

A loss puts a price on a prediction, and training lowers that price. Squared error suits numbers.
Cross-entropy suits classes: it charges $-\ln p$, where $p$ is the probability that the model gave
to what really happened. All logarithms here are natural ones.
"""

import numpy as np


def half_squared_error(y_true, y_pred):
    """Return an array with each sample's own loss: half the square of (true - predicted).

    >>> half_squared_error(np.array([10.0, 20.0, 30.0]), np.array([8.0, 21.0, 33.0]))
    array([2.0, 0.5, 4.5])
    """
    raise NotImplementedError


def binary_cross_entropy(y_true, y_prob):
    """Return the mean, over the samples, of -(y ln(p) + (1 - y) ln(1 - p)).

    y_true holds the labels y, each 0 or 1. y_prob holds the probabilities p that the model gave
    to class 1, each strictly between 0 and 1. Both are one-dimensional.

    >>> binary_cross_entropy(np.array([1, 0, 1]), np.array([0.9, 0.2, 0.4]))
    0.4149
    """
    raise NotImplementedError


def categorical_cross_entropy(Y_true, Y_prob):
    """Return the mean, over the samples, of -ln(the probability given to the true class).

    Both arrays have a row for each sample and a column for each class. A row of Y_true holds a 1
    for the true class and 0 elsewhere. In Y_prob a wrong class may have a probability of exactly
    0, which must not spoil the result. The true class never has.

    >>> Y_prob = np.array([[0.7, 0.2, 0.1], [0.25, 0.25, 0.5]])
    >>> categorical_cross_entropy(np.array([[1, 0, 0], [0, 0, 1]]), Y_prob)
    0.5249
    """
    raise NotImplementedError


def sparse_categorical_cross_entropy(labels, Y_prob):
    """Return the same loss as categorical_cross_entropy, from integer labels.

    labels[i] is the column of Y_prob, counted from 0, that holds the true class of sample i.
    Some classes may never occur among the labels.

    >>> Y_prob = np.array([[0.7, 0.2, 0.1], [0.25, 0.25, 0.5]])
    >>> sparse_categorical_cross_entropy(np.array([0, 2]), Y_prob)
    0.5249
    """
    raise NotImplementedError
