"""Random numbers for cases: easy to read, and exact even in float32."""

import numpy as np
from numpy.random import Generator

from reference._arrays import Array, Vector


def quarters(rng: Generator, low: float, high: float, shape: int | tuple[int, ...]) -> Array:
    """Multiples of 0.25 from low to high."""
    return rng.integers(round(4 * low), round(4 * high), shape, endpoint=True) / 4


def signs(rng: Generator, n: int) -> Vector:
    """n values of -1 and 1, with both present whenever n allows."""
    return rng.permutation(np.append([-1.0, 1.0], rng.choice([-1.0, 1.0], n))[:n])


def signed(rng: Generator, low: float, high: float, n: int) -> Vector:
    """Quarters of both signs, whose sizes run from low to high."""
    return signs(rng, n) * quarters(rng, low, high, n)


def distinct(rng: Generator, low: int, high: int, n: int) -> Vector:
    """Halves from low to high, no two alike."""
    return rng.choice(np.arange(low, high + 0.5, 0.5), n, replace=False)
