import numpy as np
from numpy.random import Generator

from exercises.draws import distinct, quarters, signed
from grader import Call, call, task
from reference import foundations as reference


def models(rng: Generator, count: int, points: int) -> Call:
    y = quarters(rng, -3, 3, points)
    return call(y + signed(rng, 0.25, 3, count * points).reshape(count, points), y)


def rivals(rng: Generator, n: int, best: int, lowest: float) -> Call:
    """`best` models share the lowest error. A worse one predicts far outside their range."""
    predictions = np.append(distinct(rng, -5, 9, n), signed(rng, 10, 20, 1))
    errors = lowest + quarters(rng, 0.25, 2, n + 1) * (np.arange(n + 1) >= best)
    order = rng.permutation(n + 1)
    return call(predictions[order], errors[order])


ON_THE_POINTS = [[1 / 3] * 3, [-1 / 6, 1 / 3, 5 / 6], *[[0, 0, 1]] * 5]
ERRORS = [0.2222, 0.0556, 0, 0, 0, 0, 0]
AT_FOUR = [0.3333, 1.3333, 3, -3, 1, 2, 0]
REREAD = "Foundations, 3"

candidate_predictions = task(
    reference.candidate_predictions,
    examples={
        "the training points": call([1.0, 2.0, 3.0]),
        "the new point": call([4.0]).gives(AT_FOUR),
    },
    hidden={"other points": lambda rng, n: call([*quarters(rng, -1, 6, n // 2), 2.25, 2.75])},
    edges={
        "on the threshold": lambda rng, n: call([2.5, *quarters(rng, -1, 6, n // 2)]),
        "integers": lambda rng, n: call(rng.integers(-1, 7, 2 + n // 4)),
    },
    reread=REREAD,
    hints=[
        "Work out each model as an array as long as x, then stack the seven.",
        "The constant model needs an entry for each x too.",
        "A comparison such as x > 0 gives an array of booleans, which count as 0 and 1.",
    ],
)

training_errors = task(
    reference.training_errors,
    examples={
        "two models": call([[0.0, 0.0, 1.0], [0.5, 0.5, 3.0]], [0, 0, 1]).gives([0, 1.5]),
        "the seven models": call(ON_THE_POINTS, [0, 0, 1]).gives(ERRORS),
    },
    hidden={
        "more points than models": lambda rng, n: models(rng, 2, n),
        "as many points as models": lambda rng, n: models(rng, 3, 3),
    },
    formula=r"\frac{1}{m} \sum_{i=1}^{m} (\hat y_i - y_i)^2",
    reread=REREAD,
    hints=[
        "Subtracting y from the whole table subtracts it from every row.",
        "You want one number for each row. Which axis must the mean remove?",
    ],
)

disagreement = task(
    reference.disagreement,
    examples={
        "the seven models at x = 4": call(AT_FOUR, ERRORS).gives(6),
        "no perfect fit": call([9.0, 2.0, 4.5, 3.0, 8.0], [0.75, 0.25, 0.25, 0.25, 0.75]).gives(
            2.5
        ),
    },
    hidden={
        "perfect fits": lambda rng, n: rivals(rng, n, max(3, n // 2), 0),
        "no perfect fit": lambda rng, n: rivals(rng, n, 2, 0.5),
    },
    edges={"one best model": lambda rng, n: rivals(rng, n, 1, 0.25)},
    reread=REREAD,
    hints=[
        "First find the lowest error, then every model that has it.",
        "An array of booleans can pick entries out of another array.",
    ],
)
