from statistics import median
from typing import Any

import numpy as np

from exercises.regression_metrics.mistakes.common import ss
from exercises.regression_metrics.tasks import r2
from exercises.slips import ALL_PAIRS
from reference._arrays import Vector


def ss_tot(y: Vector) -> Any:
    return ss(y - y.mean())


@r2.mistake("You return SS_res / SS_tot, the share left unexplained. R² is 1 minus that.")
def unexplained_share(y: Vector, p: Vector) -> Any:
    return ss(y - p) / ss_tot(y)


@r2.mistake("Your ratio is upside down. SS_res goes on top and SS_tot below.")
def ratio_inverted(y: Vector, p: Vector) -> Any:
    return 1 - ss_tot(y) / ss(y - p)


@r2.mistake("You compute (1 - SS_res) / SS_tot. Divide first, then subtract from 1.")
def subtracts_before_dividing(y: Vector, p: Vector) -> Any:
    return (1 - ss(y - p)) / ss_tot(y)


@r2.mistake("You add the ratio to 1. Errors must lower the score, so subtract it.")
def adds_ratio(y: Vector, p: Vector) -> Any:
    return 1 + ss(y - p) / ss_tot(y)


@r2.mistake("Your SS_tot measures the predictions from the true mean. Measure the true values.")
def predictions_in_total(y: Vector, p: Vector) -> Any:
    return 1 - ss(y - p) / ss(p - y.mean())


@r2.mistake("Your SS_tot uses the mean of the predictions. Use the mean of the true values.")
def mean_of_predictions(y: Vector, p: Vector) -> Any:
    return 1 - ss(y - p) / ss(y - p.mean())


@r2.mistake(
    "Your SS_tot is the spread of the predictions, as if y_true and y_pred had changed places. "
    "It must be the spread of the true values."
)
def spread_of_predictions(y: Vector, p: Vector) -> Any:
    return 1 - ss(y - p) / ss_tot(p)


@r2.mistake("Your SS_tot adds the squares of the true values. Subtract their mean first.")
def total_not_centred(y: Vector, p: Vector) -> Any:
    return 1 - ss(y - p) / ss(y)


@r2.mistake(
    "You divide the explained sum of squares by the total. That equals R² only for a "
    "least-squares fit on its own data. Use 1 - SS_res / SS_tot."
)
def explained_over_total(y: Vector, p: Vector) -> Any:
    return ss(p - y.mean()) / ss_tot(y)


@r2.mistake("Your SS_res compares the predictions with the mean. Compare them with the truth.")
def explained_for_residual(y: Vector, p: Vector) -> Any:
    return 1 - ss(p - y.mean()) / ss_tot(y)


@r2.mistake(
    "You squared the correlation, which cannot see predictions that are all too high or too "
    "low. Despite its name, R² is 1 - SS_res / SS_tot."
)
def squared_correlation(y: Vector, p: Vector) -> Any:
    return np.corrcoef(y, p)[0, 1] ** 2


@r2.mistake("You return the correlation of truth and prediction. R² is 1 - SS_res / SS_tot.")
def correlation(y: Vector, p: Vector) -> Any:
    return np.corrcoef(y, p)[0, 1]


@r2.mistake("You divide sample by sample. Finish both sums first, then divide once.")
def sum_of_ratios(y: Vector, p: Vector) -> Any:
    return 1 - np.sum((y - p) ** 2 / (y - y.mean()) ** 2)


@r2.mistake("You divide sample by sample. Finish both sums first, then divide once.")
def mean_of_ratios(y: Vector, p: Vector) -> Any:
    return 1 - np.mean((y - p) ** 2 / (y - y.mean()) ** 2)


@r2.mistake("You divide a mean (the MSE) by a sum (SS_tot). Use two sums, or two means.")
def mean_over_sum(y: Vector, p: Vector) -> Any:
    return 1 - np.mean((y - p) ** 2) / ss_tot(y)


@r2.mistake("You divide a sum (SS_res) by a mean (the variance). Use two sums, or two means.")
def sum_over_mean(y: Vector, p: Vector) -> Any:
    return 1 - ss(y - p) / np.var(y)


@r2.mistake("Your MSE divides by n but your variance by n - 1. Plain sums avoid the mismatch.")
def sample_variance(y: Vector, p: Vector) -> Any:
    return 1 - np.mean((y - p) ** 2) / np.var(y, ddof=1)


@r2.mistake("You use the variance of the errors, which forgives a miss they all share. Use SS_res.")
def explained_variance(y: Vector, p: Vector) -> Any:
    return 1 - np.var(y - p) / np.var(y)


@r2.mistake("Both your sums add absolute values. R² adds squares.")
def absolute_for_squared(y: Vector, p: Vector) -> Any:
    return 1 - np.sum(abs(y - p)) / np.sum(abs(y - y.mean()))


@r2.mistake("Your SS_res adds the residuals as they are. Square each one first.")
def residuals_not_squared(y: Vector, p: Vector) -> Any:
    return 1 - np.sum(y - p) / ss_tot(y)


@r2.mistake("In your SS_res the square is outside the sum. Square each residual first.")
def residuals_summed_first(y: Vector, p: Vector) -> Any:
    return 1 - np.sum(y - p) ** 2 / ss_tot(y)


@r2.mistake("You divide the MSE by the standard deviation. Divide by its square, the variance.")
def over_deviation(y: Vector, p: Vector) -> Any:
    return 1 - np.mean((y - p) ** 2) / np.std(y)


@r2.mistake("Your SS_tot adds absolute deviations. Add their squares.")
def absolute_total(y: Vector, p: Vector) -> Any:
    return 1 - ss(y - p) / np.sum(abs(y - y.mean()))


@r2.mistake("Your SS_res adds absolute residuals. Add their squares.")
def absolute_residual_sum(y: Vector, p: Vector) -> Any:
    return 1 - np.sum(abs(y - p)) / ss_tot(y)


@r2.mistake("Your SS_tot subtracts the sum of y. Subtract its mean.")
def total_for_mean(y: Vector, p: Vector) -> Any:
    return 1 - ss(y - p) / ss(y - y.sum())


@r2.mistake("Your SS_tot subtracts the median of y. Subtract its mean.")
def median_for_mean(y: Vector, p: Vector) -> Any:
    return 1 - ss(y - p) / ss(y - median(y))


@r2.mistake("Your SS_tot squares only the mean. Put y minus its mean in brackets.")
def squares_mean_only(y: Vector, p: Vector) -> Any:
    return 1 - ss(y - p) / np.sum(y - y.mean() ** 2)


@r2.mistake("Your SS_res subtracts the squares. Subtract first, then square.")
def residual_squares_subtracted(y: Vector, p: Vector) -> Any:
    return 1 - (ss(y) - ss(p)) / ss_tot(y)


@r2.mistake("You divide the variance of the predictions by that of y. Use 1 - SS_res / SS_tot.")
def variance_ratio(y: Vector, p: Vector) -> Any:
    return np.var(p) / np.var(y)


@r2.mistake("You compute adjusted R², with a factor of (n - 1) / (n - 2). Leave that out.")
def adjusted(y: Vector, p: Vector) -> Any:
    return 1 - ss(y - p) / ss_tot(y) * (len(y) - 1) / (len(y) - 2)


@r2.mistake(ALL_PAIRS)
def r2_of_all_pairs(y: Vector, p: Vector) -> Any:
    return 1 - ss(y[:, None] - p) / ss_tot(y)


@r2.mistake("You divide the roots of the two sums. R² divides the sums of squares themselves.")
def ratio_of_roots(y: Vector, p: Vector) -> Any:
    return 1 - np.sqrt(ss(y - p) / ss_tot(y))


@r2.mistake("You squared the result. 1 - SS_res / SS_tot already is R², and may be negative.")
def squared_again(y: Vector, p: Vector) -> Any:
    return (1 - ss(y - p) / ss_tot(y)) ** 2


@r2.mistake("You stop R² at 0. A model worse than the mean has a negative R².")
def clipped_at_zero(y: Vector, p: Vector) -> Any:
    return max(0, 1 - ss(y - p) / ss_tot(y))


@r2.mistake("You drop the sign of R². A model worse than the mean has a negative R².")
def never_negative(y: Vector, p: Vector) -> Any:
    return abs(1 - ss(y - p) / ss_tot(y))
