from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from reference._arrays import Vector
from reference.classification_metrics import Counts

PRECISION = " Precision is TP / (TP + FP)."
RECALL = " Recall is TP / (TP + FN)."
F1 = " F1 is 2PR / (P + R), from precision P and recall R."
PERCENT = "You return a percentage. That is common, but this task wants a fraction from 0 to 1."
BRACKETS = "Your denominator needs brackets: / comes before +, so "
ZERO = (
    "Your result is 0 where it should be a fraction. Is there // in place of /, a count that "
    "never grows, or a test for zero that is the wrong way round?"
)
RETURNS_ONE = "You return 1 where the denominator is zero. This course returns 0.0 there."


def counted(wrong: Callable[[Counts], Any]) -> Callable[[Vector, Vector], Any]:
    @wraps(wrong)
    def from_labels(y: Vector, p: Vector) -> Any:
        tn, fp, fn, tp = np.bincount(2 * y.astype(int) + p.astype(int), minlength=4).tolist()
        return wrong(Counts(tp, fp, fn, tn))

    return from_labels


def ratio(top: float, bottom: float) -> float:
    return top / bottom if bottom else 0.0


def P(c: Counts) -> float:
    return ratio(c.tp, c.tp + c.fp)


def R(c: Counts) -> float:
    return ratio(c.tp, c.tp + c.fn)


def flipped(c: Counts) -> Counts:
    """The counts with 0 as the positive class."""
    return Counts(c.tn, c.fn, c.fp, c.tp)
