"""Whole data sets for the cases of classifiers and clusterings."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np
from numpy.random import Generator

from reference._arrays import Indices, Matrix

T = TypeVar("T")


def grid(low: float, high: float, side: int = 10) -> Matrix:
    """Evenly spaced points on a square, for drawing a decision boundary."""
    ticks = np.linspace(low, high, side).round(2)
    return np.array([(x1, x2) for x2 in ticks for x1 in ticks])


def uneven_labels(rng: Generator, n: int, classes: int) -> Indices:
    """At least n shuffled labels from 0 up. Every class occurs, and no two equally often."""
    sizes = np.arange(1, classes + 1)
    sizes += np.sort(rng.multinomial(max(n - sizes.sum(), 0), np.full(classes, 1 / classes)))
    return rng.permutation(np.repeat(rng.permutation(classes), sizes))


def redrawn(draw: Callable[[], T], until: Callable[[T], object]) -> T:
    """The first draw that is fit to be a case, such as one with no tie in it."""
    while not until(drawn := draw()):
        pass
    return drawn
