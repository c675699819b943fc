"""How well a classifier tells the positive class (1) from the negative one (0)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import as_binary, same_length


class Counts(NamedTuple):
    tp: int
    fp: int
    fn: int
    tn: int


def confusion_counts(y_true: ArrayLike, y_pred: ArrayLike) -> Counts:
    """The four cells of the confusion matrix."""
    actual = as_binary(y_true, "y_true").astype(bool)
    predicted = as_binary(y_pred, "y_pred").astype(bool)
    same_length(y_true=actual, y_pred=predicted)
    return Counts(
        tp=int(np.count_nonzero(actual & predicted)),
        fp=int(np.count_nonzero(~actual & predicted)),
        fn=int(np.count_nonzero(actual & ~predicted)),
        tn=int(np.count_nonzero(~actual & ~predicted)),
    )


def accuracy(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The share of all samples that were classified correctly."""
    tp, fp, fn, tn = confusion_counts(y_true, y_pred)
    return (tp + tn) / (tp + tn + fp + fn)


def precision(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The share of predicted positives that are positive; 0 if there are none."""
    counts = confusion_counts(y_true, y_pred)
    return _ratio(counts.tp, counts.tp + counts.fp)


def recall(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The share of actual positives that were found; 0 if there are none."""
    counts = confusion_counts(y_true, y_pred)
    return _ratio(counts.tp, counts.tp + counts.fn)


def f1(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The harmonic mean of precision and recall; 0 if both are 0."""
    p, r = precision(y_true, y_pred), recall(y_true, y_pred)
    return _ratio(2 * p * r, p + r)


def _ratio(top: float, bottom: float) -> float:
    return top / bottom if bottom else 0.0
