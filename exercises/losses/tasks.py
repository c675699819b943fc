import numpy as np
from numpy.random import Generator

from exercises.draws import quarters, signed, signs
from grader import Call, call, task
from reference import losses as reference
from reference._arrays import Indices, Matrix


def noisy(rng: Generator, n: int) -> Call:
    y = quarters(rng, -10, 10, n)
    return call(y, y + signed(rng, 0.25, 5, n))


def binary(rng: Generator, n: int, least: float, most: float) -> Call:
    """The true class gets a probability between `least` and `most`."""
    y, p = (signs(rng, n) > 0).astype(int), rng.uniform(least, most, n)
    return call(y, np.where(y, p, 1 - p).round(2))


def guesses(rng: Generator, n: int, classes: int, ruled_out: int = 0) -> tuple[Indices, Matrix]:
    """Labels, and rows of hundredths. The last `ruled_out` classes have probability zero."""
    possible = classes - ruled_out
    shares = rng.dirichlet(np.ones(possible), n)
    P = (10 + rng.multinomial(100 - 10 * possible, shares)) / 100
    return rng.permutation(np.arange(n) % possible), np.pad(P, [(0, 0), (0, ruled_out)])


def one_hot(labels: Indices, P: Matrix) -> Call:
    return call(np.eye(P.shape[1], dtype=int)[labels], P)


PROBABILITIES = [[0.7, 0.2, 0.1], [0.25, 0.15, 0.6]]
REREAD = "Neural networks: Loss / cost functions"

half_squared_error = task(
    reference.half_squared_error,
    examples={"three samples": call([10.0, 20.0, 30.0], [8.0, 21.0, 33.0]).gives([2, 0.5, 4.5])},
    hidden={"noisy predictions": noisy},
    formula=r"L_i = \frac{1}{2} (y_i - \hat y_i)^2",
    reread=REREAD,
    hints=[
        "Nothing is summed or averaged here: n samples give n losses.",
        "The half is applied after the square.",
    ],
)

binary_cross_entropy = task(
    reference.binary_cross_entropy,
    points=2,
    examples={"three samples": call([1, 0, 1], [0.9, 0.2, 0.4]).gives(0.4149)},
    hidden={
        "mixed predictions": lambda rng, n: binary(rng, n, 0.1, 0.9),
        "a good classifier": lambda rng, n: binary(rng, n, 0.6, 0.98),
        "a poor classifier": lambda rng, n: binary(rng, n, 0.05, 0.4),
    },
    edges={
        "only positives": lambda rng, n: call([1] * n, rng.uniform(0.1, 0.9, n).round(2)),
        "only negatives": lambda rng, n: call([0] * n, rng.uniform(0.1, 0.9, n).round(2)),
    },
    formula=r"-\frac{1}{n} \sum_{i=1}^{n} \left[ y_i \ln p_i + (1 - y_i) \ln(1 - p_i) \right]",
    reread=REREAD,
    hints=[
        "For each sample, one of the two terms is zero. Which, when y is 0?",
        "The logarithm of a probability is negative, but a loss never is.",
    ],
)

categorical_cross_entropy = task(
    reference.categorical_cross_entropy,
    examples={"two samples": call([[1, 0, 0], [0, 0, 1]], PROBABILITIES).gives(0.4338)},
    hidden={
        "three classes": lambda rng, n: one_hot(*guesses(rng, n, 3)),
        "more classes": lambda rng, n: one_hot(*guesses(rng, n, 4 + n // 10)),
    },
    edges={"a probability of zero": lambda rng, n: one_hot(*guesses(rng, n, 3, ruled_out=1))},
    formula=r"-\frac{1}{n} \sum_{i=1}^{n} \sum_{k} y_{ik} \ln p_{ik}",
    reread=REREAD,
    hints=[
        "Add over the classes, but average over the samples.",
        "0 times ln 0 is NaN. Can you pick out the true class's probability before the logarithm?",
    ],
)

sparse_categorical_cross_entropy = task(
    reference.sparse_categorical_cross_entropy,
    examples={"two samples": call([0, 2], PROBABILITIES).gives(0.4338)},
    hidden={
        "three classes": lambda rng, n: call(*guesses(rng, n, 3)),
        "more classes": lambda rng, n: call(*guesses(rng, n, 4 + n // 10)),
    },
    edges={"a class that never occurs": lambda rng, n: call(*guesses(rng, n, 3, ruled_out=1))},
    formula=r"-\frac{1}{n} \sum_{i=1}^{n} \ln p_{i, y_i}",
    reread=REREAD,
    hints=[
        "You need just one entry from each row.",
        "An array can be indexed by two arrays at once: one of rows and one of columns.",
    ],
)
