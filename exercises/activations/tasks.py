import numpy as np
from numpy.random import Generator

from exercises.calculus import derivative
from exercises.draws import distinct, quarters, signed
from grader import Call, call, task
from reference import activations as reference


def negative_first(rng: Generator, n: int) -> Call:
    return call([-quarters(rng, 0.25, 3, 1)[0], *signed(rng, 0.25, 4, n - 1)])


def positive_first(rng: Generator, n: int) -> Call:
    return call([quarters(rng, 0.25, 3, 1)[0], *signed(rng, 1, 8, n - 1)])


def near_zero(rng: Generator, n: int) -> Call:
    return call(signed(rng, 0.25, 1.5, n))


def with_zero(rng: Generator, n: int) -> Call:
    return call(rng.permutation([0.0, *signed(rng, 0.25, 4, n - 1)]))


def integers(rng: Generator, n: int) -> Call:
    return call(signed(rng, 1, 5, n).astype(int))


def far_from_zero(rng: Generator, n: int) -> Call:
    return call(signed(rng, 15, 35, n))


def scores(rng: Generator, rows: int, columns: int) -> Call:
    """The rows peak at different heights, but near enough for an epsilon below not to matter."""
    Z = quarters(rng, -3, 3, (rows, columns))
    return call(Z + (distinct(rng, 0, 4, rows) / 2 + 1 - Z.max(axis=1))[:, None])


# Zero is an edge case, so neither example holds it.
EXAMPLES = {
    "a few values": call([-2.0, -0.5, 0.75, 3.0]),
    "the curve": call(np.arange(-4.75, 5, 0.5)).drawn_as("curve", "z", "result"),
}
HIDDEN = {
    "a negative value first": negative_first,
    "a positive value first": positive_first,
    "values near zero": near_zero,
}
EDGES = {"exactly zero": with_zero, "integers": integers, "values far from zero": far_from_zero}
REREAD = "Neural networks: Common activation functions"

sigmoid = task(
    reference.sigmoid,
    examples=EXAMPLES,
    hidden=HIDDEN,
    edges=EDGES,
    formula=r"\sigma(z) = \frac{1}{1 + e^{-z}}",
    reread=REREAD,
    hints=[
        "np.exp raises e to each entry of an array. math.exp takes only one number.",
        "Every result lies between 0 and 1, and grows with z. Do yours?",
    ],
)

tanh = task(
    reference.tanh,
    examples=EXAMPLES,
    hidden=HIDDEN,
    edges=EDGES,
    formula=r"\tanh(z) = \frac{e^{z} - e^{-z}}{e^{z} + e^{-z}}",
    reread=REREAD,
    hints=[
        "Give the two powers names, then build the fraction from them.",
        "Every result lies between -1 and 1, and has the sign of z.",
    ],
)

relu = task(
    reference.relu,
    examples=EXAMPLES,
    hidden=HIDDEN,
    edges=EDGES,
    formula=r"\mathrm{ReLU}(z) = \max(0, z)",
    reread=REREAD,
    hints=[
        "Python's max and if take one number at a time, but z is a whole array.",
        "Look up how np.maximum differs from np.max.",
    ],
)

sigmoid_derivative = task(
    reference.sigmoid_derivative,
    examples=EXAMPLES,
    hidden=HIDDEN,
    edges=EDGES,
    expected=lambda z: derivative("1 / (1 + exp(-z))", "z", z=z),
    formula=r"\sigma'(z) = \sigma(z)\,(1 - \sigma(z))",
    reread=REREAD,
    hints=[
        "The formula is written in terms of the sigmoid's output, so work that out first.",
        "The slope is always positive, and is largest at z = 0, where it is 0.25.",
    ],
)

tanh_derivative = task(
    reference.tanh_derivative,
    examples=EXAMPLES,
    hidden=HIDDEN,
    edges=EDGES,
    expected=lambda z: derivative("tanh(z)", "z", z=z),
    formula=r"\tanh'(z) = 1 - \tanh^2(z)",
    reread=REREAD,
    hints=[
        "It is the value of tanh that is squared, not z.",
        "The slope is 1 at z = 0, and falls towards 0 on both sides.",
    ],
)

relu_derivative = task(
    reference.relu_derivative,
    examples=EXAMPLES,
    hidden=HIDDEN,
    edges=EDGES,
    expected=lambda z: derivative("Piecewise((z, z > 0), (0, True))", "z", z=z),
    formula=r"\mathrm{ReLU}'(z) = \begin{cases} 1 & z > 0 \\ 0 & z \le 0 \end{cases}",
    reread=REREAD,
    hints=[
        "Sketch ReLU. How steep is each of its two pieces?",
        "Comparing an array with a number gives an array of booleans.",
    ],
)

softmax = task(
    reference.softmax,
    points=2,
    examples={"two samples, three classes": call([[1.0, 2.0, 3.0], [0.5, -1.0, 0.5]])},
    hidden={
        "more classes than samples": lambda rng, n: scores(rng, 2 + n // 8, 3 + n // 4),
        "more samples than classes": lambda rng, n: scores(rng, 3 + n // 4, 2 + n // 8),
        "as many samples as classes": lambda rng, n: scores(rng, 3 + n // 8, 3 + n // 8),
    },
    edges={"integers": lambda rng, n: call(rng.permutation(np.arange(-2, 4)).reshape(2, 3))},
    formula=r"\mathrm{softmax}(Z)_{ik} = \frac{e^{Z_{ik}}}{\sum_j e^{Z_{ij}}}",
    reread="Foundations, 7.6",
    hints=[
        "Every row of your result must sum to 1.",
        "Print the shape of your row totals, with keepdims=True and without.",
    ],
)
