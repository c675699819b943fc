from statistics import median
from typing import Any

import numpy as np

from exercises.regression_metrics.mistakes.common import (
    ABS_EACH,
    ADDS,
    CANCELS,
    SQUARE_EACH,
    TOO_LATE,
    ss,
)
from exercises.regression_metrics.tasks import mae, mse, residuals, rmse
from exercises.slips import ALL_PAIRS, declare_averaging_slips
from reference._arrays import Vector

declare_averaging_slips(mae, lambda y, p: abs(y - p))


@residuals.mistake("Your signs are reversed. A residual is the true value minus the prediction.")
def prediction_minus_truth(y: Vector, p: Vector) -> Any:
    return p - y


@residuals.mistake("Your residuals have lost their signs. A prediction too high gives one below 0.")
def absolute_residuals(y: Vector, p: Vector) -> Any:
    return abs(y - p)


@residuals.mistake("You squared the residuals. Return the plain differences, signs and all.")
def squared_residuals(y: Vector, p: Vector) -> Any:
    return (y - p) ** 2


@residuals.mistake("You return the mean residual. Return an array with one for each sample.")
@mae.mistake(CANCELS + ABS_EACH)
@mse.mistake(CANCELS + SQUARE_EACH)
@rmse.mistake(CANCELS + SQUARE_EACH)
def signed_mean(y: Vector, p: Vector) -> Any:
    return np.mean(y - p)


@mae.mistake(CANCELS + ABS_EACH)
@mse.mistake(CANCELS + SQUARE_EACH)
def signed_mean_reversed(y: Vector, p: Vector) -> Any:
    return np.mean(p - y)


@mae.mistake(TOO_LATE + ABS_EACH)
@rmse.mistake(TOO_LATE + SQUARE_EACH)
def size_of_mean_error(y: Vector, p: Vector) -> Any:
    return abs(np.mean(y - p))


@mae.mistake("You compare the two totals, not the samples, so opposite misses cancel. " + ABS_EACH)
@rmse.mistake(TOO_LATE + SQUARE_EACH)
def size_of_total_error(y: Vector, p: Vector) -> Any:
    return abs(np.sum(y - p))


@mae.mistake("You took the median of the absolute errors. MAE is their mean.")
def median_error(y: Vector, p: Vector) -> Any:
    return median(abs(y - p))


@mae.mistake("You return the largest absolute error. MAE is the mean of them all.")
def largest_error(y: Vector, p: Vector) -> Any:
    return np.max(abs(y - p))


@mae.mistake("Only predictions that are too low count in your result. A miss counts either way.")
def one_sided(y: Vector, p: Vector) -> Any:
    return np.mean(np.maximum(y - p, 0))


@mae.mistake("You compare the predictions with the mean of y. Compare each with its own y.")
def predictions_from_mean(y: Vector, p: Vector) -> Any:
    return np.mean(abs(p - y.mean()))


@mae.mistake(
    "You use the root of the summed squares, as np.linalg.norm gives. Add absolute values."
)
@mse.mistake("You use the root of the summed squares, as np.linalg.norm gives. MSE has no root.")
def root_sum_over_n(y: Vector, p: Vector) -> Any:
    return np.sqrt(ss(y - p)) / len(y)


@mae.mistake(ALL_PAIRS)
def mae_of_all_pairs(y: Vector, p: Vector) -> Any:
    return np.mean(abs(y[:, None] - p))


@mae.mistake(ADDS)
def absolute_sums(y: Vector, p: Vector) -> Any:
    return np.mean(abs(y + p))


@mae.mistake("You compare the true values with their own mean. Compare them with the predictions.")
def deviation_from_mean(y: Vector, p: Vector) -> Any:
    return np.mean(abs(y - y.mean()))


@mae.mistake("You divide each error by the true value, as MAPE does. MAE keeps the units of y.")
def relative_errors(y: Vector, p: Vector) -> Any:
    return np.mean(abs((y - p) / y))


@mae.mistake("You drop the signs of the values before you subtract: -2 against 2 is a miss of 4.")
def difference_of_sizes(y: Vector, p: Vector) -> Any:
    return np.mean(abs(abs(y) - abs(p)))


@mae.mistake("You averaged the squared errors, which is MSE. MAE averages their absolute values.")
@rmse.mistake("Your result is the MSE. RMSE is its square root.")
def mean_of_squares(y: Vector, p: Vector) -> Any:
    return np.mean((y - p) ** 2)


@mae.mistake("Your result is cut down to a whole number. Divide with /, not //, and skip int().")
def mae_floored(y: Vector, p: Vector) -> Any:
    return np.sum(abs(y - p)) // len(y)
