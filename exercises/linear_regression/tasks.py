import numpy as np
from numpy.random import Generator

from exercises.draws import distinct, quarters, signed
from exercises.fitting import used_as_in_sklearn
from grader import Call, call, task
from reference import linear_regression as reference

TOLERANCE = 1e-4  # solving equations in float32 loses a few digits


def trend(rng: Generator, n: int, slope: float) -> Call:
    x = distinct(rng, -2, 10, n)
    return call(x, slope * x + rng.integers(3, 9) + signed(rng, 0.5, 4, n))


def exact_line(rng: Generator, n: int) -> Call:
    x = distinct(rng, -2, 10, n)
    return call(x, signed(rng, 0.5, 3, 1) * x + 2)


def features(rng: Generator, n: int, angles: list[int], relevant: float, collinear: float) -> Call:
    """Columns at the given angles to y, in degrees: a correlation is the cosine of an angle."""
    rows = max(n, 4)
    ones_and_noise = np.column_stack([np.ones(rows), rng.normal(size=(rows, 2))])
    _, along, across = 10 * np.linalg.qr(ones_and_noise)[0].T
    radians = np.radians(rng.permutation(angles))
    X = np.outer(along, np.cos(radians)) + np.outer(across, np.sin(radians))
    X = X * rng.uniform(1, 4, len(angles)) + rng.integers(0, 9, len(angles))
    return call(X.round(1), (along + 5).round(1), relevant, collinear)


def fitted(rng: Generator, n: int, columns: int) -> Call:
    """The first rows stretch along each axis, so the weights are well determined."""
    X = quarters(rng, -1, 3, (n + columns, columns))
    X[: columns + 1] = 4 * np.eye(columns + 1, columns) - 1
    y = X @ signed(rng, 1, 3, columns).round() + rng.integers(3, 9) + signed(rng, 0.5, 2, len(X))
    return call().then("fit", X, y)


def predictions(rng: Generator, n: int, columns: int) -> Call:
    return fitted(rng, n, columns).then("predict", quarters(rng, -3, 5, (2 + n // 5, columns)))


TRENDS = {
    "a rising trend": lambda rng, n: trend(rng, n, rng.choice([0.5, 2, 3])),
    "a falling trend": lambda rng, n: trend(rng, n, -rng.choice([0.5, 2, 3])),
}
TABLE = [[1, 1, 8, 1], [2, 0, 6, 3], [3, 0, 4, 1], [5, 1, 2, 4]]
PLANE = call().then("fit", [[0, 0], [1, 0], [0, 1], [1, 1]], [5, 7, 2, 4])
REREAD = "Foundations, 7.1"

pearson = task(
    reference.pearson,
    points=2,
    examples={"a falling trend": call([1.0, 2.0, 3.0, 6.0], [7.0, 4.0, 5.0, 2.0]).gives(-0.8895)},
    hidden=TRENDS,
    edges={"points on a line": exact_line},
    formula=r"r = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}"
    r"{\sqrt{\sum_i (x_i - \bar x)^2 \sum_i (y_i - \bar y)^2}}",
    reread=REREAD,
    hints=[
        "Subtract each array's mean first. The formula then needs just three sums.",
        "The correlation of an array with itself is exactly 1. Is yours?",
    ],
)

select_features = task(
    reference.select_features,
    points=2,
    examples={"a repeat and a weak column": call(TABLE, [1, 2, 3, 4], 0.3, 0.9).gives([2, 3])},
    hidden={
        "negative correlations": lambda rng, n: features(rng, n, [170, 55, -96, 245], 0.3, 0.9),
        "a chain of like columns": lambda rng, n: features(rng, n, [10, 28, 46, -65], 0.2, 0.9),
        "a repeat of an earlier column": lambda rng, n: features(
            rng, n, [20, -36, 228, 73, -55], 0.5, 0.8
        ),
    },
    edges={"nothing is relevant": lambda rng, n: features(rng, n, [75, 98], 0.5, 0.9)},
    reread=REREAD,
    hints=[
        "A correlation of -0.9 is as useful as one of 0.9.",
        "np.argsort gives positions from the smallest value to the largest.",
        "A column that you dropped cannot rule out another.",
    ],
)

fit_line = task(
    reference.fit_line,
    examples={"three points": call([1.0, 2.0, 3.0], [2.0, 3.0, 7.0]).gives([2.5, -1])},
    hidden=TRENDS,
    edges={"points on a line": exact_line},
    tolerance=TOLERANCE,
    formula=r"w_1 = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2}, "
    r"\quad w_0 = \bar y - w_1 \bar x",
    reread=REREAD,
    hints=[
        "The slope's numerator is the same as that of the correlation.",
        "Put the two means into y = slope * x + intercept, and solve for the intercept.",
    ],
)

LinearRegression = task(
    reference.LinearRegression,
    points=3,
    examples={
        "the weights": PLANE.read("intercept_", "coef_").gives([5, [2, -3]]),
        "two predictions": PLANE.then("predict", [[2, 1], [0, 2]]).gives([6, -1]),
    },
    hidden={
        "the weights": lambda rng, n: fitted(rng, n, 2).read("intercept_", "coef_"),
        "predictions from one feature": lambda rng, n: predictions(rng, n, 1),
        "predictions from several features": lambda rng, n: predictions(rng, n, 2 + n % 2),
    },
    tolerance=TOLERANCE,
    formula=r"\hat y = \mathbf{w}^T \mathbf{x} + b",
    reread=REREAD,
    hints=[
        "With a column of ones in front of X, the intercept is just the first weight.",
        "np.linalg.solve and np.linalg.lstsq each solve the equations without an inverse.",
    ],
)
used_as_in_sklearn(LinearRegression)
