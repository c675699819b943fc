"""Here y holds the true values and p the predictions."""

from typing import Any

import numpy as np

from exercises.regression_metrics.tasks import mae, mape, mse, r2, residuals, rmse
from exercises.slips import ALL_PAIRS, declare_averaging_slips
from reference._arrays import Vector

declare_averaging_slips(mae, lambda y, p: abs(y - p))
declare_averaging_slips(mse, lambda y, p: (y - p) ** 2)
declare_averaging_slips(
    rmse,
    lambda y, p: (y - p) ** 2,
    np.sqrt,
    averaged_twice="Your result is the root of the total, divided by n. Divide the total by n "
    "just once, under the root.",
)
declare_averaging_slips(mape, lambda y, p: 100 * abs((y - p) / y))

CANCELS = "Your errors keep their signs, so misses above and below the truth cancel. "
ABS_EACH = "Take the absolute value of each error before you average."
SQUARE_EACH = "Square each error before you average."
TOO_LATE = "You combine the errors while they still have their signs, so opposite misses cancel. "
ADDS = "You add the prediction to the true value. An error is their difference."


def ss(values: Vector) -> Any:
    return np.sum(values**2)


def ss_tot(y: Vector) -> Any:
    return ss(y - y.mean())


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
    return np.median(abs(y - p))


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
    return np.median((y - p) ** 2)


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
    return 100 * np.median(abs((y - p) / y))


@mape.mistake(ALL_PAIRS)
def mape_of_all_pairs(y: Vector, p: Vector) -> Any:
    return 100 * np.mean(abs((y[:, None] - p) / y[:, None]))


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
    return 1 - ss(y - p) / ss(y - np.median(y))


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
