from typing import Any

import numpy as np

from exercises.gradient_descent.mistakes.common import design, errors
from exercises.gradient_descent.tasks import cost
from exercises.slips import ALL_PAIRS, declare_averaging_slips
from reference._arrays import Matrix, Vector

SQUARE_EACH = " Square each error, then add them up."


declare_averaging_slips(
    cost,
    lambda X, y, w: errors(X, y, w) ** 2 / 2,
    summed="You halve the sum of the squared errors, but do not divide it by m. Divide by 2m.",
)


@cost.mistake("Your result is twice the cost: it is the plain MSE. J divides by 2m, not by m.")
def no_half(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.mean(errors(X, y, w) ** 2)


@cost.mistake("You return the sum of the squared errors as it is. Divide it by 2m.")
def not_divided(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.sum(errors(X, y, w) ** 2)


@cost.mistake("You multiply by m. In Python 1 / 2 * m means m / 2: write 1 / (2 * m).")
def half_times_m(X: Matrix, y: Vector, w: Vector) -> Any:
    return not_divided(X, y, w) / 2 * len(y)


@cost.mistake("Your result is 4 times the cost: you multiply by 2 where J divides by 2.")
def two_over_m(X: Matrix, y: Vector, w: Vector) -> Any:
    return 2 * no_half(X, y, w)


@cost.mistake("You divide by twice the number of features. m is the number of rows, X.shape[0].")
def cost_over_features(X: Matrix, y: Vector, w: Vector) -> Any:
    return not_divided(X, y, w) / (2 * X.shape[1])


@cost.mistake("You divide by twice the number of weights. m is the number of rows, X.shape[0].")
def cost_over_weights(X: Matrix, y: Vector, w: Vector) -> Any:
    return not_divided(X, y, w) / (2 * len(w))


@cost.mistake("You divide by twice the number of entries in X. m is the number of rows, len(X).")
def cost_over_entries(X: Matrix, y: Vector, w: Vector) -> Any:
    return not_divided(X, y, w) / (2 * X.size)


@cost.mistake("The square is outside your sum, so opposite errors cancel first." + SQUARE_EACH)
def square_outside_sum(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.sum(errors(X, y, w)) ** 2 / (2 * len(y))


@cost.mistake("You square the mean error, so opposite errors cancel first." + SQUARE_EACH)
def square_outside_mean(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.mean(errors(X, y, w)) ** 2 / 2


@cost.mistake("The square is outside your sum, and 1 / 2 * m multiplies by m." + SQUARE_EACH)
def square_outside_and_times_m(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.sum(errors(X, y, w)) ** 2 / 2 * len(y)


@cost.mistake("Your errors are not squared, so opposite ones cancel." + SQUARE_EACH)
def not_squared(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.mean(errors(X, y, w)) / 2


@cost.mistake("You take the errors' absolute values. This cost squares them.")
def absolute_errors(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.mean(abs(errors(X, y, w))) / 2


@cost.mistake("You use the root of the sum of squares, as np.linalg.norm gives. J has no root.")
def norm_not_squared(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.sqrt(not_divided(X, y, w)) / (2 * len(y))


@cost.mistake("You subtract the squares. Subtract first, then square the difference.")
def difference_of_squares(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.mean((design(X) @ w) ** 2 - y**2) / 2


@cost.mistake("Only y is squared: ** comes before -. Put the difference in brackets.")
def squares_truth_only(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.mean(errors(X, y**2, w)) / 2


@cost.mistake(ALL_PAIRS)
def cost_of_all_pairs(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.sum(errors(X, y[:, None], w) ** 2) / (2 * len(y))


@cost.mistake(ALL_PAIRS)
def mean_cost_of_all_pairs(X: Matrix, y: Vector, w: Vector) -> Any:
    return cost_of_all_pairs(X, y, w) / len(y)
