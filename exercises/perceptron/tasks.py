import numpy as np
from numpy.random import Generator

from exercises.draws import quarters, signed
from grader import Call, call, task
from reference import perceptron as reference


def neuron(rng: Generator, inputs: int, z: float) -> Call:
    """The bias brings the weighted sum to about z, where the sigmoid is not flat."""
    x, w = signed(rng, 0.5, 3, inputs), signed(rng, 0.5, 2, inputs)
    return call(x, w, np.round(z - x @ w) or 0.5)


def samples(rng: Generator, n: int, features: int) -> Call:
    """Rows well clear of the boundary, and one just to each side of it."""
    w, w0 = np.append(signed(rng, 0.5, 3, features - 1), 1), signed(rng, 1, 3, 1)[0]
    z = rng.permutation([0.25, -0.25, *signed(rng, 0.5, 4, n - 2)])
    X = rng.integers(-3, 4, (n, features)).astype(float)
    X[:, -1] += z - (w0 + X @ w)
    return call(X, w, w0)


def on_the_boundary(rng: Generator, n: int) -> Call:
    X, w = rng.integers(-4, 5, (n, 2)), signed(rng, 1, 3, 2).astype(int)
    return call(X, w, -X[rng.integers(n)] @ w)


def line(rng: Generator, n: int) -> Call:
    w1, w2, w0 = signed(rng, 0.5, 6, 3)
    return call([w1, w2], w0)


def layer(rng: Generator, inputs: int, outputs: int) -> Call:
    W = quarters(rng, -1, 1, (inputs, outputs))
    return call(signed(rng, 0.5, 2, inputs), W, signed(rng, 0.25, 1.5, outputs))


LECTURE = call([-1, 2], [3, -2], 1)
THREE_INPUTS = call([2.0, 0.5, -1.0], [0.75, -1.5, 1.25], 2.0)
NEURONS = {
    "two inputs": lambda rng, n: neuron(rng, 2, rng.uniform(-3, 3)),
    "many inputs, z above zero": lambda rng, n: neuron(rng, 3 + n // 4, rng.uniform(1, 3)),
    "many inputs, z below zero": lambda rng, n: neuron(rng, 3 + n // 4, rng.uniform(-3, -1)),
}
ODD_BIASES = {
    "a bias of zero": lambda rng, n: call(*quarters(rng, -2, 2, (2, 3)), 0.0),
    "integer weights, and a bias that is not": lambda rng, n: call([1, -1], [n, n + 1], 0.5),
}
GRID = [[x1, x2] for x2 in np.arange(-2.75, 3, 0.5) for x1 in np.arange(-2.75, 3, 0.5)]

perceptron_z = task(
    reference.perceptron_z,
    examples={"the lecture's example": LECTURE.gives(-6), "three inputs": THREE_INPUTS},
    hidden=NEURONS,
    edges=ODD_BIASES,
    formula=r"z = w_0 + \sum_{i=1}^{m} x_i w_i",
    reread="Neural networks: Forward propagation in a perceptron",
    hints=[
        "Multiplying two arrays entry by entry and adding the results is a dot product.",
        "The bias is added once, however many inputs there are.",
    ],
)

perceptron_output = task(
    reference.perceptron_output,
    examples={"the lecture's example": LECTURE.gives(0.00247), "three inputs": THREE_INPUTS},
    hidden=NEURONS,
    edges=ODD_BIASES,
    formula=r"\hat y = \frac{1}{1 + e^{-z}}",
    reread="Neural networks: Worked perceptron example",
    hints=[
        "Get z from your own perceptron_z.",
        "The activation comes last, after the bias has been added.",
    ],
)

perceptron_classes = task(
    reference.perceptron_classes,
    examples={
        "the lecture's perceptron": call([[-1, 2], [2, 1], [0.5, 1]], [3, -2], 1).gives([0, 1, 1]),
        "the two regions": call(GRID, [3, -2], 1).drawn_as("boundary", "x1", "x2"),
    },
    hidden={
        "two features": lambda rng, n: samples(rng, n, 2),
        "more features": lambda rng, n: samples(rng, n, 3 + n // 10),
    },
    edges={
        "a sample on the boundary": on_the_boundary,
        "samples close to the boundary": lambda rng, n: call(
            [[n - 0.01, 1], [n + 0.01, 1]], [1.0, -n], 0.0
        ),
    },
    formula=r"\text{class} = \begin{cases} 1 & \hat y \ge 0.5 \\ 0 & \hat y < 0.5 \end{cases}",
    reread="Neural networks: Worked perceptron example",
    hints=[
        "X @ w gives the dot product of every row with w.",
        "For which z is the sigmoid exactly 0.5?",
    ],
)

decision_boundary = task(
    reference.decision_boundary,
    examples={"the lecture's perceptron": call([3, -2], 1).gives([1.5, 0.5])},
    hidden={"any weights": line},
    edges={
        "a level line": lambda rng, n: call([0.0, signed(rng, 1, 4, 1)[0]], float(n)),
        "a line through the origin": lambda rng, n: call(signed(rng, 1, 4, 2), 0.0),
    },
    formula=r"w_0 + w_1 x_1 + w_2 x_2 = 0",
    reread="Neural networks: Worked perceptron example",
    hints=[
        "Set z to zero and solve for x2 on paper.",
        "A term changes its sign when it moves to the other side.",
    ],
)

perceptron_layer = task(
    reference.perceptron_layer,
    points=2,
    examples={"two inputs, three outputs": call([-1, 2], [[3, 0, 1], [-2, 1, 1]], [1, 0, -1])},
    hidden={
        "more inputs than outputs": lambda rng, n: layer(rng, 3 + n // 5, 2),
        "more outputs than inputs": lambda rng, n: layer(rng, 2, 3 + n // 5),
        "as many outputs as inputs": lambda rng, n: layer(rng, 3, 3),
    },
    formula=r"y_j = \sigma\left(w_{0j} + \sum_{i=1}^{m} x_i w_{ij}\right)",
    reread="Neural networks: Forward propagation in a perceptron",
    hints=[
        "Column j of W holds the weights of one perceptron.",
        "Write down the shapes of x and W. In which order can they be multiplied?",
    ],
)
