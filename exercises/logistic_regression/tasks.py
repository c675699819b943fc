from typing import Any

import numpy as np
from numpy.random import Generator

from exercises.calculus import linear_model_gradient
from exercises.draws import quarters, signed
from exercises.fitting import used_as_in_sklearn
from exercises.scenes import grid, uneven_labels
from grader import Call, call, task
from reference import logistic_regression as reference
from reference._arrays import Labels, Matrix, Vector

CROSS_ENTROPY = "-y * log(1 / (1 + exp(-z))) - (1 - y) * log(1 - 1 / (1 + exp(-z)))"


def by_sympy(X: Matrix, y: Vector, w: Vector, b: float) -> tuple[list[float], float]:
    db, *dw = linear_model_gradient(CROSS_ENTROPY, X, y, [b, *w])
    return dw, db


def model(rng: Generator, n: int, features: int) -> tuple[Matrix, Vector, float]:
    X = quarters(rng, -2, 2, (n, features))
    return X, signed(rng, 0.25, 1.25, features), signed(rng, 0.5, 1.5, 1)[0]


def labelled(rng: Generator, n: int, features: int) -> Call:
    X, w, b = model(rng, n, features)
    return call(X, uneven_labels(rng, n, 2), w, b)


def probabilities(rng: Generator, n: int) -> Vector:
    """Odd hundredths, so that none is on a threshold. One is below 0.2 and one above 0.8."""
    return rng.permutation([0.11, 0.93, *(2 * rng.integers(0, 50, n - 2) + 1) / 100])


def overlapping(rng: Generator, n: int, features: int) -> tuple[Matrix, Labels]:
    y = uneven_labels(rng, n, 2)
    return quarters(rng, -1.5, 1, (n, features)) + y[:, np.newaxis], y


def trained(rng: Generator, n: int, features: int) -> Call:
    alpha, steps = rng.choice([0.25, 0.5, 0.75]), rng.integers(3, 9)
    return call(alpha, steps).then("fit", *overlapping(rng, n, features))


def classified(rng: Generator, n: int) -> Call:
    X, y = overlapping(rng, n, 2)
    queries = quarters(rng, -3, 3, (3 * n, 2))
    p = reference.LogisticRegression(0.5, 5).fit(X, y).predict_proba(queries)
    decided = queries[np.argsort(abs(p - 0.5) < 1e-3, stable=True)[:n]]
    return call(0.5, 5).then("fit", X, y).then("predict", decided)


def undecided(rng: Generator, n: int) -> Call:
    """Mirrored classes leave the bias at exactly 0 after one step."""
    return call(0.25, 1).then("fit", [[-n], [n]], [0, 1]).then("predict", [[0], [-1]])


INSURANCE = call([[22, 1]], [1, 1], 0)
SMALL: Any = [[1, 2], [3, 0], [-2, 1]], [0.5, -1], 0.25
MODELS = {
    "two features": lambda rng, n: call(*model(rng, n, 2)),
    "four features": lambda rng, n: call(*model(rng, n, 4)),
    "as many samples as features": lambda rng, n: call(*model(rng, 3, 3)),
}
STUDY = [[1, 1], [2, 3], [3, 1], [4, 4], [1, 4]], [0, 1, 0, 1, 1]

logit = task(
    reference.logit,
    examples={
        "three samples": call(*SMALL).gives([-1.25, 1.75, -1.75]),
        "insurance": INSURANCE.gives([23]),
    },
    hidden=MODELS,
    formula=r"z = \mathbf{w}^T \mathbf{x} + b",
    reread="Foundations, 7.3",
    hints=[
        "Each row of X gives one number.",
        "* multiplies entry by entry. Which operator also adds the products up?",
    ],
)

logistic_probability = task(
    reference.logistic_probability,
    examples={
        "three samples": call(*SMALL).gives([0.223, 0.852, 0.148]),
        "insurance": INSURANCE.gives([0.9999999999]),
        "one feature": call(np.arange(-6, 6.5, 0.5)[:, np.newaxis], [1.5], -1.5).drawn_as(
            "curve", "x", "P(y = 1)"
        ),
    },
    hidden=MODELS,
    formula=r"P(y = 1 \mid \mathbf{x}) = \frac{1}{1 + e^{-(\mathbf{w}^T \mathbf{x} + b)}}",
    reread="Foundations, 7.3; Neural networks: Logistic regression example",
    hints=[
        "Call your own logit.",
        "A logit of 0 should give 0.5, and a large positive one nearly 1.",
    ],
)

apply_threshold = task(
    reference.apply_threshold,
    examples={
        "the usual threshold": call([0.2, 0.51, 0.9, 0.49]).gives([0, 1, 1, 0]),
        "a stricter one": call([0.2, 0.6, 0.9], 0.8).gives([0, 0, 1]),
    },
    hidden={
        "the usual threshold": lambda rng, n: call(probabilities(rng, n)),
        "a low threshold": lambda rng, n: call(probabilities(rng, n), 0.2),
        "a high threshold": lambda rng, n: call(probabilities(rng, n), 0.8),
    },
    edges={"exactly on the threshold": lambda rng, n: call([0.5, *probabilities(rng, n)])},
    formula=r"\hat{y} = 1 \text{ if } P \ge 0.5",
    reread="Foundations, 7.3",
    hints=[
        "A comparison works on a whole array at once.",
        "Which class does a probability of exactly 0.5 get?",
    ],
)

logistic_gradient = task(
    reference.logistic_gradient,
    points=2,
    examples={
        "three samples": call(SMALL[0], [0, 1, 1], *SMALL[1:]),
        "insurance, not bought": call([[22, 1]], [0], [0.1, 0.5], -1),
    },
    hidden={
        "two features": lambda rng, n: labelled(rng, n, 2),
        "three features": lambda rng, n: labelled(rng, n, 3),
        "as many samples as features": lambda rng, n: labelled(rng, 3, 3),
    },
    expected=by_sympy,
    formula=r"\frac{\partial J}{\partial w_j} = \frac{1}{m} \sum_{i=1}^{m} (p_i - y_i) x_{ij}",
    reread="Neural networks: Gradient descent optimization",
    hints=[
        "Work out p - y once. Both parts use it.",
        "dw has an entry for each feature, so the sum runs down each column of X.",
    ],
)

LogisticRegression = task(
    reference.LogisticRegression,
    points=3,
    examples={
        "two steps": call(0.5, 2).then("fit", *STUDY).read("w_", "b_"),
        "the default settings": call().then("fit", *STUDY).read("w_", "b_"),
        "the boundary": call(0.5, 20)
        .then("fit", *STUDY)
        .then("predict", grid(0.5, 5))
        .drawn_as("boundary"),
    },
    hidden={
        "the weights": lambda rng, n: trained(rng, n, 3).read("w_", "b_"),
        "probabilities": lambda rng, n: trained(rng, n, 2).then(
            "predict_proba", quarters(rng, -2, 2, (4, 2))
        ),
        "classes": classified,
    },
    edges={"a probability of exactly 0.5": undecided},
    cases=6,
    tolerance=1e-5,
    reread="Foundations, 7.3 and 8.2",
    hints=[
        "fit is a short loop around logistic_gradient.",
        "The gradient changes as the weights do, so work it out again in every step.",
        "The two predict methods can each be one call to functions that you have written.",
    ],
)
used_as_in_sklearn(LogisticRegression)
