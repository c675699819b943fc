from typing import Any

import numpy as np
from numpy.random import Generator

from exercises.calculus import derivative, linear_model_gradient
from exercises.draws import quarters, signed
from grader import Call, call, task
from reference import gradient_descent as reference
from reference._arrays import Matrix, Vector


def problem(rng: Generator, m: int, n: int) -> tuple[Matrix, Vector, Vector]:
    """X, y and w, with errors that neither vanish nor cancel, and features off centre."""
    X, w = quarters(rng, -1.5, 2.5, (m, n)), signed(rng, 0.5, 2, n + 1)
    errors = signed(rng, 1, 2.5, m) + rng.choice([-0.75, 0.75])
    return X, np.round(4 * (w[0] + X @ w[1:] - errors)) / 4, w


def problems(*more: Any) -> dict[str, Any]:
    """Generators of calls that take X, y and w, and then an argument from each of `more`."""

    def draw(rng: Generator, m: int, n: int) -> Call:
        return call(*problem(rng, m, n), *(rng.choice(options) for options in more))

    return {
        "one feature": lambda rng, size: draw(rng, size, 1),
        "several features": lambda rng, size: draw(rng, max(size, 5), 2 + size % 2),
        "as many samples as weights": lambda rng, size: draw(rng, 3, 2),
    }


def several_rates(rng: Generator, size: int) -> Call:
    X, y, _ = problem(rng, min(size, 8), 1 + size % 2)
    return call(X, y, rng.permutation([0.01, 0.2, 2.5][size % 3 == 0 :]), rng.integers(2, 5))


def sympy_gradient(X: Matrix, y: Vector, w: Vector) -> Vector:
    return np.array(linear_model_gradient("(z - y)**2 / 2", X, y, w))


X, Y, W = [[1.0], [2.0], [3.0]], [2.0, 3.0, 7.0], [0.5, 1.0]
TWO_FEATURES = [[1.0, 2.0], [0.5, -1.0], [2.0, 1.0], [-1.0, 3.0]], [4, 1, 0, 2], [1.5, 2.0, -0.5]
RATES = [0.05, 0.1, 0.2]

square_slope = task(
    reference.square_slope,
    examples={"a step of one half": call(3.0, 0.5).gives(6.5)},
    hidden={
        "a step forward": lambda rng, n: call(signed(rng, 1, 6, 1)[0], rng.choice([0.25, 0.5, 3])),
        "a step back": lambda rng, n: call(signed(rng, 1, 6, 1)[0], -rng.choice([0.25, 0.5, 3])),
    },
    formula=r"\frac{f(x + \Delta x) - f(x)}{\Delta x}, \quad f(x) = x^2",
    reread="Neural networks: Calculus refresher",
    hints=[
        "Work out f at both ends of the step.",
        "The answer depends on dx. It only tends to the derivative as dx shrinks.",
    ],
)

surface_gradient = task(
    reference.surface_gradient,
    examples={"at (2, 5)": call(2.0, 5.0).gives([12, 10])},
    hidden={"any point": lambda rng, n: call(*signed(rng, 0.5, 6, 2))},
    expected=lambda x, y: [derivative("x**3 + y**2", by, x=x, y=y) for by in "xy"],
    formula=r"\nabla f = \left(\frac{\partial f}{\partial x}, \frac{\partial f}{\partial y}\right),"
    r"\quad f(x, y) = x^3 + y^2",
    reread="Neural networks: Calculus refresher",
    hints=[
        "To differentiate by x, treat y as a constant. What is the slope of a constant?",
        "The power rule brings the exponent down in front, and lowers it by one.",
    ],
)

cost = task(
    reference.cost,
    points=2,
    examples={"three points": call(X, Y, W).gives(2.125), "two features": call(*TWO_FEATURES)},
    hidden=problems(),
    formula=r"J(w) = \frac{1}{2m} \sum_{i=1}^{m} \left(\hat y^{(i)} - y^{(i)}\right)^2",
    reread="Foundations, 8.1",
    hints=[
        "Get the m predictions first. w[0] stands alone, and w[1:] goes with the columns of X.",
        "In Python, 1 / 2 * m is not 1 / (2 * m).",
    ],
)

cost_gradient = task(
    reference.cost_gradient,
    points=2,
    examples={"three points": call(X, Y, W).gives([-1.5, -4]), "two features": call(*TWO_FEATURES)},
    hidden=problems(),
    expected=sympy_gradient,
    formula=r"\frac{\partial J}{\partial w_j} = "
    r"\frac{1}{m} \sum_{i=1}^{m} \left(\hat y^{(i)} - y^{(i)}\right) x_j^{(i)}",
    reread="Foundations, 8.3",
    hints=[
        "All the entries use the same m errors, so work those out once.",
        "Put a column of ones in front of X, and the bias is a weight like any other.",
        "You need one sum for each column. Which shape must X have in the matrix product?",
    ],
)

gradient_step = task(
    reference.gradient_step,
    points=2,
    examples={
        "three points": call(X, Y, W, 0.1).gives([0.65, 1.4]),
        "two features": call(*TWO_FEATURES, 0.2),
    },
    hidden=problems(RATES),
    expected=lambda X, y, w, alpha: w - alpha * sympy_gradient(X, y, w),
    formula=r"w_j := w_j - \alpha \frac{\partial J}{\partial w_j}",
    reread="Foundations, 8.2",
    hints=[
        "The gradient points uphill, and you want to go down.",
        "Work out the whole gradient before you change any weight.",
    ],
)

descend = task(
    reference.descend,
    points=2,
    examples={
        "two steps": call(X, Y, W, 0.1, 2),
        "a good rate": call(X, Y, W, 0.05, 15).drawn_as("history", "step", "cost"),
        "a rate that diverges": call(X, Y, W, 0.38, 10).drawn_as("history", "step", "cost"),
    },
    hidden=problems(RATES, range(3, 8)),
    edges={"no steps": lambda rng, size: call(*problem(rng, size, 1), 0.1, 0)},
    tolerance=1e-5,  # rounding errors add up from step to step
    reread="Foundations, 8.2",
    hints=[
        "Your own cost and gradient_step do nearly all the work.",
        "Each step starts from the weights that the last one gave.",
        "One cost goes into the history before the loop begins.",
    ],
)

compare_rates = task(
    reference.compare_rates,
    examples={"crawling, converging, diverging": call(X, Y, [0.001, 0.1, 0.5], 3)},
    hidden={"two or three rates": several_rates},
    tolerance=1e-5,
    reread="Foundations, 8.2",
    hints=[
        "How many weights does a model with n features have?",
        "Call your own descend once for each rate. Which entry of the history do you need?",
    ],
)
