from typing import Any

import numpy as np
from numpy.random import Generator

from exercises.calculus import mean_gradient
from exercises.draws import quarters, signed
from exercises.fitting import used_as_in_sklearn
from exercises.scenes import grid, redrawn, uneven_labels
from grader import Call, call, task
from reference import neural_network as reference
from reference._arrays import Array, Matrix, Vector


def by_sympy(X: Matrix, y: Vector, *weights: Array) -> list[Array]:
    """Write out one sample's loss in every weight, and let sympy apply the chain rule."""
    names = [
        "_".join(map(str, (prefix, *index)))
        for prefix, w in zip(("W1", "b1", "W2", "b2"), weights)
        for index in np.ndindex(w.shape)
    ]
    inputs, hidden = weights[0].shape
    sums = ["+".join(f"x{i} * W1_{i}_{j}" for i in range(inputs)) for j in range(hidden)]
    z = "b2_0 + " + "+".join(f"W2_{j}_0 * tanh(b1_{j} + {z1})" for j, z1 in enumerate(sums))
    loss = f"log(1 + exp({z})) - y * ({z})"  # the cross-entropy of sigmoid(z), multiplied out
    point = dict(zip(names, np.concatenate(weights, axis=None).tolist()))
    columns = {f"x{i}": column for i, column in enumerate(X.T)}
    slopes = iter(mean_gradient(loss, point, y=y, **columns))
    return [np.fromiter(slopes, float, w.size).reshape(w.shape) for w in weights]


def matrix(rng: Generator, rows: int, columns: int, largest: float = 1.25) -> Matrix:
    return signed(rng, 0.25, largest, rows * columns).reshape(rows, columns)


def network(rng: Generator, inputs: int, hidden: int, outputs: int = 1) -> list[Array]:
    b1, b2 = signed(rng, 0.25, 0.75, hidden), signed(rng, 0.25, 0.75, outputs)
    return [matrix(rng, inputs, hidden), b1, matrix(rng, hidden, outputs), b2]


def labelled(rng: Generator, n: int, inputs: int, hidden: int) -> list[Any]:
    return [matrix(rng, n, inputs, 2), uneven_labels(rng, n, 2), *network(rng, inputs, hidden)]


def sent_back(rng: Generator, n: int, hidden: int, outputs: int) -> Call:
    W2 = matrix(rng, hidden, outputs, 2)
    return call(matrix(rng, n, outputs), W2, matrix(rng, n, hidden, 0.75))


def mid_training(rng: Generator, rows: int, columns: int) -> Call:
    w, g, m = (matrix(rng, rows, columns, 3).squeeze() for _ in range(3))
    return call(
        w, g, m, quarters(rng, 0.25, 2, w.shape), rng.integers(2, 30), rng.choice([0.25, 0.5])
    )


def first_step(rng: Generator, n: int, scale: float) -> Call:
    g = np.append(scale * signed(rng, 1, 3, n - 1), 0)
    return call(quarters(rng, -2, 2, n), g, np.zeros(n), np.zeros(n), 1, 0.5)


def a_few_steps(rng: Generator, n: int, inputs: int, hidden: int) -> Call:
    """Adam divides by the gradient's size, so a slope near 0 would magnify rounding errors."""
    X, y, *weights = redrawn(
        lambda: labelled(rng, n // 2 + 2, inputs, hidden),
        until=lambda drawn: min(abs(g).min() for g in reference.backpropagation(*drawn)) > 0.005,
    )
    model = call(tuple(weights), rng.choice([0.125, 0.25]), rng.integers(3, 6))
    return model.then("fit", X, y).then("predict_proba", matrix(rng, 4, inputs, 2))


CORNERS = grid(0, 1, 2)
XOR = np.array([0, 1, 1, 0])
START = [[1.0, -1.0], [-1.0, 1.0]], [-0.5, -0.25], [[0.5], [0.25]], [0.0]


def exclusive_or(rng: Generator, n: int) -> Call:
    """From a start near START, training succeeds by a wide margin, so rounding cannot matter."""
    weights = tuple(w + rng.uniform(-0.1, 0.1, np.shape(w)).round(2) for w in START)
    return (
        call(weights, 0.25, 12).then("fit", CORNERS, XOR).then("predict", rng.permutation(CORNERS))
    )


SAMPLES = [[1, 2], [-1, 0.5], [0, -1], [2, 1]]
WEIGHTS = [[0.5, -1, 0.25], [-0.5, 0.75, 1]], [0.25, 0.5, -0.75], [[1], [-0.5], [0.75]], [-0.25]
REREAD = "Foundations, 7.6; Neural networks: Single-layer neural network"

forward_pass = task(
    reference.forward_pass,
    examples={"one sample": call([[1, 2]], [[1, 0], [-1, 1]], [1, -1], [[1], [2]], [-1])},
    hidden={
        "one output": lambda rng, n: call(matrix(rng, n, 2, 2), *network(rng, 2, 3)),
        "two outputs": lambda rng, n: call(matrix(rng, n, 3, 2), *network(rng, 3, 4, 2)),
        "square weights": lambda rng, n: call(matrix(rng, n, 2, 2), *network(rng, 2, 2, 2)),
    },
    formula=r"A_1 = \tanh(X W_1 + b_1), \quad \hat{Y} = \sigma(A_1 W_2 + b_2)",
    reread=REREAD,
    hints=[
        "Each layer is a matrix product, a bias and an activation.",
        "The second layer's input is the first layer's output, after its activation.",
    ],
)

layer_gradients = task(
    reference.layer_gradients,
    examples={
        "three samples": call([[1, 2], [3, 0], [-1, 1]], [[1], [-2], [4]]).gives([[-3, 2], [1]])
    },
    hidden={
        "three units": lambda rng, n: call(matrix(rng, n, 2, 3), matrix(rng, n, 3, 2)),
        "as many units as inputs": lambda rng, n: call(matrix(rng, n, 3, 3), matrix(rng, n, 3, 2)),
    },
    formula=r"\frac{\partial J}{\partial W} = \frac{1}{m} A^T \delta",
    reread=REREAD,
    hints=[
        "dW must have W's shape: a row for each input and a column for each unit.",
        "The samples are the axis that disappears, in both parts.",
    ],
)

hidden_delta = task(
    reference.hidden_delta,
    examples={"one sample": call([[2]], [[1], [-3]], [[0.5, -0.25]]).gives([1.5, -5.625])},
    hidden={
        "one output": lambda rng, n: sent_back(rng, n, 3, 1),
        "two outputs": lambda rng, n: sent_back(rng, n, 3, 2),
        "square weights": lambda rng, n: sent_back(rng, n, 2, 2),
    },
    formula=r"\delta_1 = (\delta_2 W_2^T) \odot (1 - A_1^2)",
    reread=REREAD,
    hints=[
        "The result has the shape of A1. One product is a matrix product, and one is not.",
        "A1 has already been through tanh.",
    ],
)

backpropagation = task(
    reference.backpropagation,
    points=3,
    examples={"four samples": call(SAMPLES, [1, 0, 1, 1], *WEIGHTS)},
    hidden={
        "two inputs": lambda rng, n: call(*labelled(rng, n, 2, 3)),
        "one input": lambda rng, n: call(*labelled(rng, n, 1, 2)),
    },
    expected=by_sympy,
    formula=r"\delta_2 = \hat{Y} - y",
    reread=REREAD,
    hints=[
        "Go forward once, then back: the three functions above do nearly all the work.",
        "Y_hat is a column and y is flat. What shape does their difference have?",
        "Each layer's gradient pairs that layer's own inputs with its own delta.",
    ],
)

adam_step = task(
    reference.adam_step,
    points=2,
    examples={
        "the third step": call([1.0, -2.0], [2.0, -1.0], [0.5, 1.0], [0.25, 1.0], 3, 0.5),
        "the first step": call([1.0, 1.0], [2.0, -10.0], [0.0, 0.0], [0.0, 0.0], 1, 0.1).gives(
            [[0.9, 1.1], [0.2, -1], [0.004, 0.1]]
        ),
    },
    hidden={
        "a vector of biases": lambda rng, n: mid_training(rng, 1, n),
        "a matrix of weights": lambda rng, n: mid_training(rng, n // 2 + 1, 2),
    },
    edges={"tiny gradients, and one of zero": lambda rng, n: first_step(rng, n, 2.0**-20)},
    tolerance=1e-5,
    formula=r"w \leftarrow w - \alpha \frac{\hat{m}}{\sqrt{\hat{v}} + \epsilon}",
    reread="Neural networks: Frameworks and tooling",
    hints=[
        "Update m and v first. The step uses the new ones.",
        "m_hat and v_hat serve this step only. The next step needs m and v themselves.",
    ],
)

NeuralNetwork = task(
    reference.NeuralNetwork,
    points=3,
    examples={
        "three steps": call(WEIGHTS, 0.25, 3)
        .then("fit", SAMPLES, [1, 0, 1, 1])
        .then("predict_proba", SAMPLES),
        "XOR": call(START, 0.25, 12)
        .then("fit", CORNERS, XOR)
        .then("predict", grid(0, 1, 11))
        .drawn_as("boundary"),
    },
    hidden={
        "a few steps": lambda rng, n: a_few_steps(rng, n, 2, 3),
        "three inputs": lambda rng, n: a_few_steps(rng, n, 3, 2),
        "learning XOR": exclusive_or,
    },
    cases=8,
    tolerance=1e-4,
    reread=REREAD,
    hints=[
        "Keep three lists of four arrays: the weights, their m and their v.",
        "m and v carry over from step to step, so create them before the loop.",
        "Adam counts its steps from 1.",
    ],
)
used_as_in_sklearn(NeuralNetwork)
