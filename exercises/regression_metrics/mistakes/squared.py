from statistics import median
from typing import Any

import numpy as np

from exercises.regression_metrics.mistakes.common import ADDS, SQUARE_EACH, ss
from exercises.regression_metrics.tasks import mse, rmse
from exercises.slips import ALL_PAIRS, declare_averaging_slips
from reference._arrays import Vector

declare_averaging_slips(mse, lambda y, p: (y - p) ** 2)
declare_averaging_slips(
    rmse,
    lambda y, p: (y - p) ** 2,
    np.sqrt,
    averaged_twice="Your result is the root of the total, divided by n. Divide the total by n "
    "just once, under the root.",
)


@mse.mistake("Your result is cut down to a whole number. Divide with /, not //, and skip int().")
def mse_floored(y: Vector, p: Vector) -> Any:
    return ss(y - p) // len(y)


@mse.mistake("You squared the mean error, so opposite misses cancel first. " + SQUARE_EACH)
def square_of_mean(y: Vector, p: Vector) -> Any:
    return np.mean(y - p) ** 2


@mse.mistake("You squared the total error, so opposite misses cancel first. " + SQUARE_EACH)
def square_of_total(y: Vector, p: Vector) -> Any:
    return np.sum(y - p) ** 2


@mse.mistake("The square is outside your sum, so opposite misses cancel first. " + SQUARE_EACH)
def square_outside_sum(y: Vector, p: Vector) -> Any:
    return np.sum(y - p) ** 2 / len(y)


@mse.mistake("You squared the mean absolute error. " + SQUARE_EACH)
def square_of_mae(y: Vector, p: Vector) -> Any:
    return np.mean(abs(y - p)) ** 2


@mse.mistake("Your result is half the MSE. The cost J divides by 2n, but this metric divides by n.")
def halved(y: Vector, p: Vector) -> Any:
    return np.mean((y - p) ** 2) / 2


@mse.mistake("You subtract the squares. Subtract first, then square the difference.")
def difference_of_squares(y: Vector, p: Vector) -> Any:
    return np.mean(y**2 - p**2)


@mse.mistake("Only the prediction is squared: ** comes before -. Put the difference in brackets.")
def squares_prediction_only(y: Vector, p: Vector) -> Any:
    return np.mean(y - p**2)


@mse.mistake("You doubled the errors where you meant to square them. A power is **, not *.")
def doubled_errors(y: Vector, p: Vector) -> Any:
    return np.mean((y - p) * 2)


@mse.mistake("Your result is the mean absolute error. MSE averages the squares of the errors.")
@rmse.mistake(
    "Your result is the mean absolute error. A root taken before the mean only undoes each "
    "square. Square, then average, and take the root last."
)
def mean_of_sizes(y: Vector, p: Vector) -> Any:
    return np.mean(abs(y - p))


@mse.mistake("Your result is the square root of the MSE, which is RMSE. Leave out the root.")
def takes_root(y: Vector, p: Vector) -> Any:
    return np.sqrt(np.mean((y - p) ** 2))


@mse.mistake("You subtract the squares. Subtract first, then square the difference.")
def size_of_difference_of_squares(y: Vector, p: Vector) -> Any:
    return np.mean(abs(y**2 - p**2))


@mse.mistake("You took the median of the squared errors. MSE is their mean.")
def median_square(y: Vector, p: Vector) -> Any:
    return median((y - p) ** 2)


@mse.mistake("You raise the errors to the power 3. MSE squares them.")
def cubed(y: Vector, p: Vector) -> Any:
    return np.mean((y - p) ** 3)


@mse.mistake("You divide the sum of squares by 2. Divide it by the number of samples.")
def half_the_total(y: Vector, p: Vector) -> Any:
    return ss(y - p) / 2


@mse.mistake("Your result is the variance of the errors, which ignores a miss that they all share.")
def variance_of_errors(y: Vector, p: Vector) -> Any:
    return np.var(y - p)


@mse.mistake("You compare the true values with their own mean. Compare them with the predictions.")
def variance_of_truth(y: Vector, p: Vector) -> Any:
    return np.var(y)


@mse.mistake(ADDS)
def squared_sums(y: Vector, p: Vector) -> Any:
    return np.mean((y + p) ** 2)


@mse.mistake(ALL_PAIRS)
def mse_of_all_pairs(y: Vector, p: Vector) -> Any:
    return np.mean((y[:, None] - p) ** 2)


@rmse.mistake(ALL_PAIRS)
def rmse_of_all_pairs(y: Vector, p: Vector) -> Any:
    return np.sqrt(np.mean((y[:, None] - p) ** 2))


@rmse.mistake("You take the square root twice. Once, of the MSE, is enough.")
def root_twice(y: Vector, p: Vector) -> Any:
    return np.mean((y - p) ** 2) ** 0.25


@rmse.mistake("Your result is half the MSE, not its root. x ** 1/2 means (x ** 1) / 2.")
def half_for_root(y: Vector, p: Vector) -> Any:
    return np.mean((y - p) ** 2) / 2


@rmse.mistake("You squared the MSE. RMSE is its square root.")
def square_for_root(y: Vector, p: Vector) -> Any:
    return np.mean((y - p) ** 2) ** 2


@rmse.mistake("You take the root of half the MSE. The cost J divides by 2n; RMSE divides by n.")
def root_of_half(y: Vector, p: Vector) -> Any:
    return np.sqrt(np.mean((y - p) ** 2) / 2)


@rmse.mistake("You take the root of the mean absolute error. " + SQUARE_EACH)
def root_of_mae(y: Vector, p: Vector) -> Any:
    return np.sqrt(np.mean(abs(y - p)))


@rmse.mistake("You take the root of the mean error, which may be negative. " + SQUARE_EACH)
def root_of_signed_mean(y: Vector, p: Vector) -> Any:
    return np.sqrt(np.mean(y - p))


@rmse.mistake("The square is outside your sum, so opposite misses cancel first. " + SQUARE_EACH)
def root_of_squared_total(y: Vector, p: Vector) -> Any:
    return np.sqrt(np.sum(y - p) ** 2 / len(y))


@rmse.mistake("You subtract the squares. Subtract first, then square the difference.")
def root_of_difference_of_squares(y: Vector, p: Vector) -> Any:
    return np.sqrt(np.mean(y**2 - p**2))


@rmse.mistake("You average the roots of the absolute errors. Square, average, then take the root.")
def mean_of_roots(y: Vector, p: Vector) -> Any:
    return np.mean(np.sqrt(abs(y - p)))


@rmse.mistake(ADDS)
def root_of_squared_sums(y: Vector, p: Vector) -> Any:
    return np.sqrt(np.mean((y + p) ** 2))


@rmse.mistake("The mean under your root is cut to a whole number. Divide with /, not //.")
def root_of_floored(y: Vector, p: Vector) -> Any:
    return np.sqrt(ss(y - p) // len(y))


@rmse.mistake("Your result is the errors' standard deviation, which ignores a miss they all share.")
def deviation_of_errors(y: Vector, p: Vector) -> Any:
    return np.std(y - p)


@mse.mistake("In Python ^ is not a power: it mixes the bits of whole numbers. Write ** 2.")
def caret_for_power(y: Any, p: Any) -> Any:
    return np.mean((y - p) ^ 2)
