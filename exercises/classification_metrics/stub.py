"""Classification metrics

A binary classifier can be right in two ways and wrong in two ways. Count the four outcomes, and
each metric is a ratio of those counts. In every task, `y_true` and `y_pred` are one-dimensional
numpy arrays of 0s and 1s, of the same length, and 1 is the positive class.
"""

import numpy as np


def confusion_counts(y_true, y_pred):
    """Return the four counts (TP, FP, FN, TN), in that order.

    TP: true 1, predicted 1.    FP: true 0, predicted 1.
    FN: true 1, predicted 0.    TN: true 0, predicted 0.

    >>> confusion_counts(np.array([1, 1, 1, 1, 0, 0]), np.array([1, 1, 1, 0, 1, 1]))
    (3, 2, 1, 0)
    """
    raise NotImplementedError


def accuracy(y_true, y_pred):
    """Return the share of predictions that are right, as a fraction from 0 to 1.

    >>> accuracy(np.array([1, 1, 0, 0, 0]), np.array([1, 0, 1, 1, 0]))
    0.4
    """
    raise NotImplementedError


def precision(y_true, y_pred):
    """Return TP / (TP + FP): of the samples predicted to be 1, the fraction that really are.

    Return 0.0 if nothing is predicted to be 1.

    >>> precision(np.array([1, 1, 0, 0, 0]), np.array([1, 0, 1, 1, 0]))
    0.3333
    """
    raise NotImplementedError


def recall(y_true, y_pred):
    """Return TP / (TP + FN): of the samples that really are 1, the fraction predicted to be.

    Return 0.0 if no true label is 1.

    >>> recall(np.array([1, 1, 0, 0, 0]), np.array([1, 0, 1, 1, 0]))
    0.5
    """
    raise NotImplementedError


def f1(y_true, y_pred):
    """Return the F1 score 2PR / (P + R), where P is the precision and R the recall.

    Any ratio whose denominator is zero counts as 0.0, be it P, R or F1 itself.

    >>> f1(np.array([1, 1, 0, 0, 0]), np.array([1, 0, 1, 1, 0]))
    0.4
    """
    raise NotImplementedError
