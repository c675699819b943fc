from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from exercises.gradient_descent.mistakes.common import Wrong, design, errors, wrong_gradient
from exercises.gradient_descent.tasks import cost
from reference._arrays import Matrix, Vector
from reference.activations import sigmoid


def wrong_errors(message: str) -> Callable[[Wrong], Wrong]:
    def declare(wrong: Wrong) -> Wrong:
        named = wraps(wrong)
        wrong_gradient(message)(named(lambda X, y, w: wrong(X, y, w) @ design(X) / len(y)))
        cost.mistake(message)(named(lambda X, y, w: np.mean(wrong(X, y, w) ** 2) / 2))
        return wrong

    return declare


@wrong_errors("Your predictions leave out the bias. Add w[0] to each of them.")
def no_bias(X: Matrix, y: Vector, w: Vector) -> Any:
    return X @ w[1:] - y


@wrong_errors("Your predictions use the last weight as the bias. Here the bias is w[0].")
def bias_last(X: Matrix, y: Vector, w: Vector) -> Any:
    return X @ w[:-1] + w[-1] - y


@wrong_errors("Your predictions start the features' weights at w[0], and have no bias. Use w[1:].")
def weights_shifted(X: Matrix, y: Vector, w: Vector) -> Any:
    return X @ w[:-1] - y


@wrong_errors("Your predictions use w[0] for the first feature too. The features go with w[1:].")
def bias_reused(X: Matrix, y: Vector, w: Vector) -> Any:
    return w[0] + X @ w[:-1] - y


@wrong_errors("The bias enters your errors with the wrong sign. It is added to the prediction.")
def bias_subtracted(X: Matrix, y: Vector, w: Vector) -> Any:
    return X @ w[1:] - w[0] - y


@wrong_errors("Your predictions add the bias once for every feature. Add it just once.")
def bias_for_each_feature(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.sum(X * w[1:] + w[0], axis=1) - y


@wrong_errors("Your predictions add 1 in place of the bias. Add w[0].")
def bias_of_one(X: Matrix, y: Vector, w: Vector) -> Any:
    return 1 + X @ w[1:] - y


@wrong_errors("Your predictions use the first feature only. X can have more columns.")
def first_feature_only(X: Matrix, y: Vector, w: Vector) -> Any:
    return w[0] + X[:, 0] * w[1] - y


@wrong_errors("Your error is y - w[0] + X @ w[1:]. Put the whole prediction in brackets.")
def prediction_not_bracketed(X: Matrix, y: Vector, w: Vector) -> Any:
    return y - w[0] + X @ w[1:]


@wrong_errors("Your predictions are multiplied by w[0]. The bias is added.")
def bias_multiplied(X: Matrix, y: Vector, w: Vector) -> Any:
    return w[0] * (X @ w[1:]) - y


@wrong_errors("You add the true value to the prediction. An error is their difference.")
def truth_added(X: Matrix, y: Vector, w: Vector) -> Any:
    return errors(X, -y, w)


@wrong_errors("You use the predictions where the errors belong. Subtract y from them.")
def truth_ignored(X: Matrix, y: Vector, w: Vector) -> Any:
    return errors(X, 0 * y, w)


@wrong_errors("You pass the predictions through a sigmoid. This model is linear, with none.")
def logistic(X: Matrix, y: Vector, w: Vector) -> Any:
    return sigmoid(design(X) @ w) - y


NOT_RESET = "Each prediction includes those of the rows before it. Start it afresh for each row."


@wrong_errors(NOT_RESET)
def prediction_not_reset(X: Matrix, y: Vector, w: Vector) -> Any:
    return w[0] + np.cumsum(X @ w[1:]) - y


@wrong_errors(NOT_RESET)
def prediction_and_bias_not_reset(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.cumsum(w[0] + X @ w[1:]) - y
