from statistics import median
from typing import Any

import numpy as np

from exercises.regression_metrics.mistakes.common import ABS_EACH, CANCELS, TOO_LATE
from exercises.regression_metrics.tasks import mape
from exercises.slips import ALL_PAIRS, declare_averaging_slips
from reference._arrays import Vector

declare_averaging_slips(mape, lambda y, p: 100 * abs((y - p) / y))


@mape.mistake("You divided by the prediction. MAPE divides by the true value.")
def divides_by_prediction(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(abs((y - p) / p))


@mape.mistake("You return a fraction, as scikit-learn does. This course wants percent: times 100.")
def fraction(y: Vector, p: Vector) -> Any:
    return np.mean(abs((y - p) / y))


@mape.mistake(
    "A negative true value gives you a negative error. Take the absolute value of the whole "
    "ratio, not only of its top."
)
def absolute_top_only(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(abs(y - p) / y)


@mape.mistake(CANCELS + ABS_EACH)
def signed_percentages(y: Vector, p: Vector) -> Any:
    return 100 * np.mean((y - p) / y)


@mape.mistake(CANCELS + ABS_EACH)
def signed_percentages_reversed(y: Vector, p: Vector) -> Any:
    return 100 * np.mean((p - y) / y)


@mape.mistake(TOO_LATE + ABS_EACH)
def size_of_mean_percentage(y: Vector, p: Vector) -> Any:
    return 100 * abs(np.mean((y - p) / y))


@mape.mistake("You divide the total error by the total of y. Divide each error by its own y first.")
def ratio_of_totals(y: Vector, p: Vector) -> Any:
    return 100 * np.sum(abs(y - p)) / np.sum(abs(y))


@mape.mistake("Your errors are not relative. Divide each one by its true value.")
def not_relative(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(abs(y - p))


@mape.mistake("Only the prediction is divided: / comes before -. Put the difference in brackets.")
def difference_not_bracketed(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(abs(y - p / y))


@mape.mistake("You squared the relative errors. MAPE takes their absolute values.")
def squared_percentages(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(((y - p) / y) ** 2)


@mape.mistake("You divide by the mean of truth and prediction. MAPE divides by the truth alone.")
def symmetric(y: Vector, p: Vector) -> Any:
    return 200 * np.mean(abs(y - p) / (abs(y) + abs(p)))


@mape.mistake("You average the ratio of prediction to truth. The top of the ratio is the error.")
def ratio_of_values(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(abs(p / y))


@mape.mistake("You divide by the prediction, not the true value, and the errors keep their signs.")
def signed_over_prediction(y: Vector, p: Vector) -> Any:
    return 100 * np.mean((y - p) / p)


@mape.mistake("You divide by the larger of truth and prediction. MAPE divides by the truth.")
def over_larger_value(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(abs(y - p) / np.maximum(abs(y), abs(p)))


@mape.mistake("You add 1 to each true value before dividing by it. Divide by the value itself.")
def padded_denominator(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(abs((y - p) / (y + 1)))


@mape.mistake("Your ratio is upside down. The error goes on top and the true value below.")
def truth_over_error(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(abs(y / (y - p)))


@mape.mistake("You square each error before dividing. MAPE takes its absolute value.")
def square_over_truth(y: Vector, p: Vector) -> Any:
    return 100 * np.mean((y - p) ** 2 / abs(y))


@mape.mistake("Your guard against zero also replaces negative true values. Guard their size.")
def truth_floored(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(abs(y - p) / np.maximum(y, 1e-8))


@mape.mistake("You took the median of the percentage errors. MAPE is their mean.")
def median_percentage(y: Vector, p: Vector) -> Any:
    return 100 * median(abs((y - p) / y))


@mape.mistake(ALL_PAIRS)
def mape_of_all_pairs(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(abs((y[:, None] - p) / y[:, None]))
