from numpy.random import Generator
from numpy.typing import ArrayLike

from grader import Call, call, task
from reference import regression_metrics as reference


def noisy_pairs(rng: Generator, n: int) -> Call:
    y = rng.uniform(5, 50, n).round(1)
    return call(y, (y * rng.uniform(0.6, 1.4, n)).round(1))


mape = task(
    reference.mape,
    points=2,
    examples={"slide 52": call([10, 20, 30], [8, 21, 32]).gives(10.56)},
    hidden={"noisy predictions": noisy_pairs},
    hints=["Each error is relative to something. To what?", "The answer is in percent."],
)


@mape.mistake("You divided by the prediction. MAPE divides by the true value.")
def divides_by_prediction(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    return reference.mape(y_pred, y_true)
