"""A slip in the predictions is declared once, for the cost, the gradient and the step."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from exercises.gradient_descent.tasks import (
    compare_rates,
    cost,
    cost_gradient,
    descend,
    gradient_step,
    square_slope,
    surface_gradient,
)
from exercises.slips import ALL_PAIRS, declare_averaging_slips
from reference import gradient_descent as reference
from reference._arrays import Matrix, Vector
from reference.activations import sigmoid

Wrong = Callable[[Matrix, Vector, Vector], Any]

SQUARE_EACH = " Square each error, then add them up."
NOT_SIMULTANEOUS = (
    "Your update is not simultaneous: later derivatives are taken at weights that have already "
    "moved. Work out the whole gradient first. Note that new_w = w makes no copy."
)


def design(X: Matrix) -> Matrix:
    return np.concatenate([np.ones((len(X), 1)), X], axis=1)


def errors(X: Matrix, y: Vector, w: Vector) -> Any:
    return w[0] + X @ w[1:] - y


def gradient(X: Matrix, y: Vector, w: Vector) -> Any:
    return errors(X, y, w) @ design(X) / len(y)


def with_bias(bias: float, values: Vector) -> Vector:
    return np.append(bias, values[1:])


def wrong_gradient(message: str) -> Callable[[Wrong], Wrong]:
    def declare(wrong: Wrong) -> Wrong:
        step = wraps(wrong)(lambda X, y, w, alpha: w - alpha * wrong(X, y, w))
        gradient_step.mistake(message)(step)
        return cost_gradient.mistake(message)(wrong)

    return declare


def wrong_errors(message: str) -> Callable[[Wrong], Wrong]:
    def declare(wrong: Wrong) -> Wrong:
        named = wraps(wrong)
        wrong_gradient(message)(named(lambda X, y, w: wrong(X, y, w) @ design(X) / len(y)))
        cost.mistake(message)(named(lambda X, y, w: np.mean(wrong(X, y, w) ** 2) / 2))
        return wrong

    return declare


@square_slope.mistake("You return the derivative 2x. That is the limit; this step has a length dx.")
def limit(x: float, dx: float) -> Any:
    return 2 * x


@square_slope.mistake("You return the rise alone. Divide it by the step dx.")
def rise_alone(x: float, dx: float) -> Any:
    return (x + dx) ** 2 - x**2


@square_slope.mistake("Your numerator needs brackets: / comes before -, so only x² is divided.")
def rise_not_bracketed(x: float, dx: float) -> Any:
    return (x + dx) ** 2 - x**2 / dx


@square_slope.mistake("Your slope is just dx. (x + dx)² is not x² + dx²: it has a term 2x dx too.")
def cross_term_lost(x: float, dx: float) -> Any:
    return dx


@square_slope.mistake("You step from x - dx to x. Step from x to x + dx.")
def backward_step(x: float, dx: float) -> Any:
    return 2 * x - dx


@surface_gradient.mistake("You return df/dy first. Return (df/dx, df/dy).")
def pair_reversed(x: float, y: float) -> Any:
    return 2 * y, 3 * x**2


@surface_gradient.mistake("You add the two partial derivatives. The gradient is the pair of them.")
def partials_added(x: float, y: float) -> Any:
    return 3 * x**2 + 2 * y


@surface_gradient.mistake("You keep the other variable's term. It is a constant, with slope 0.")
def constants_kept(x: float, y: float) -> Any:
    return 3 * x**2 + y**2, x**3 + 2 * y


@surface_gradient.mistake("You lower the exponents, but do not bring them down in front.")
def no_coefficients(x: float, y: float) -> Any:
    return x**2, y


@surface_gradient.mistake("You square the 3 along with x. Only x is squared.")
def coefficient_squared(x: float, y: float) -> Any:
    return (3 * x) ** 2, 2 * y


@surface_gradient.mistake("Your df/dx is 6x. If you meant to square x, a power is **, not *.")
def doubled_for_squared(x: float, y: float) -> Any:
    return 6 * x, 2 * y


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


@wrong_gradient(
    "Your gradient is twice too large. 2/m belongs to the plain MSE; in J, the 1/2 cancels the 2."
)
def two_over_m_gradient(X: Matrix, y: Vector, w: Vector) -> Any:
    return 2 * gradient(X, y, w)


@wrong_gradient("Your gradient is half its size. The 1/2 in J cancels the 2 from the square.")
def half_kept(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient(X, y, w) / 2


@wrong_gradient("Your gradient is a sum over the samples, m times too large. Divide it by m.")
def gradient_summed(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient(X, y, w) * len(y)


@wrong_gradient("Your gradient is divided by m twice. Once is enough, and np.mean has done it.")
def gradient_averaged_twice(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient(X, y, w) / len(y)


@wrong_gradient("Your gradient is multiplied by m where it should be divided.")
def gradient_times_m(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient_summed(X, y, w) * len(y)


@wrong_gradient("Your gradient's sum is multiplied by m / 2. It should be divided by m.")
def gradient_half_times_m(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient_times_m(X, y, w) / 2


@wrong_gradient("Your gradient is twice the sum over the samples. It should be their mean.")
def summed_and_doubled(X: Matrix, y: Vector, w: Vector) -> Any:
    return 2 * gradient_summed(X, y, w)


@wrong_gradient("Your gradient has the wrong sign and a factor 2. It is mean((prediction - y) x).")
def reversed_and_doubled(X: Matrix, y: Vector, w: Vector) -> Any:
    return -2 * gradient(X, y, w)


@wrong_gradient("Your gradient has the wrong sign, and is not divided by m.")
def reversed_and_summed(X: Matrix, y: Vector, w: Vector) -> Any:
    return -gradient_summed(X, y, w)


@wrong_gradient("You ignore the bias: it is not in your predictions, and its derivative is 0.")
def bias_ignored(X: Matrix, y: Vector, w: Vector) -> Any:
    return with_bias(0, gradient(X, y, with_bias(0, w)))


@wrong_gradient("You use only the errors' signs, which is the gradient of MAE. Use their values.")
def signs_of_errors(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.sign(errors(X, y, w)) @ design(X) / len(y)


@wrong_gradient("You divide by the number of features. m is the number of rows, X.shape[0].")
def over_features(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient_summed(X, y, w) / X.shape[1]


@wrong_gradient("You divide by the number of weights. m is the number of rows, X.shape[0].")
def over_weights(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient_summed(X, y, w) / len(w)


@wrong_gradient("You divide by m - 1. The gradient is a plain mean over all m samples.")
def over_one_less(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient_summed(X, y, w) / (len(y) - 1)


@wrong_gradient("The bias's share of your result is doubled. Is it handled in two places?")
def bias_doubled(X: Matrix, y: Vector, w: Vector) -> Any:
    right = gradient(X, y, w)
    return with_bias(2 * right[0], right)


@wrong_gradient("Your bias has a derivative of 0, so it never learns. It is the mean error.")
def bias_frozen(X: Matrix, y: Vector, w: Vector) -> Any:
    return with_bias(0, gradient(X, y, w))


@wrong_gradient("The bias's derivative is not divided by m, though the others are.")
def bias_summed(X: Matrix, y: Vector, w: Vector) -> Any:
    return with_bias(errors(X, y, w).sum(), gradient(X, y, w))


@wrong_gradient("The bias's derivative is divided by m, but the others are not.")
def weights_summed(X: Matrix, y: Vector, w: Vector) -> Any:
    return with_bias(errors(X, y, w).mean(), gradient_summed(X, y, w))


@wrong_gradient("The bias's derivative has the wrong sign. It is the mean of prediction - truth.")
def bias_sign(X: Matrix, y: Vector, w: Vector) -> Any:
    return with_bias(-errors(X, y, w).mean(), gradient(X, y, w))


@wrong_gradient("The bias gets the first feature's derivative. Its own feature is always 1.")
def bias_with_first_feature(X: Matrix, y: Vector, w: Vector) -> Any:
    right = gradient(X, y, w)
    return with_bias(right[1], right)


@wrong_gradient("Every feature's weight gets the first feature's derivative. Check your index.")
def same_column(X: Matrix, y: Vector, w: Vector) -> Any:
    right = gradient(X, y, w)
    return with_bias(right[0], np.full(len(w), right[1]))


@wrong_gradient("The bias's derivative comes last in your gradient. It goes first, like w[0].")
def bias_derivative_last(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.roll(gradient(X, y, w), -1)


@wrong_gradient(
    "You put the column of ones after the features. The bias is w[0], so it goes first."
)
def ones_last(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.roll(gradient(X, y, np.roll(w, 1)), -1)


@wrong_gradient("Every weight gets the mean error. Multiply each error by that weight's feature.")
def features_left_out(X: Matrix, y: Vector, w: Vector) -> Any:
    return np.full(len(w), errors(X, y, w).mean())


@wrong_gradient(
    "You multiply the mean error by the mean feature. Multiply sample by sample, then average."
)
def product_of_means(X: Matrix, y: Vector, w: Vector) -> Any:
    return errors(X, y, w).mean() * design(X).mean(axis=0)


@wrong_gradient(ALL_PAIRS)
def product_of_totals(X: Matrix, y: Vector, w: Vector) -> Any:
    return product_of_means(X, y, w) * len(y)


@wrong_gradient("You multiply the errors by the weights. The chain rule gives the features.")
def weights_for_features(X: Matrix, y: Vector, w: Vector) -> Any:
    return errors(X, y, w).mean() * w


@wrong_gradient("Your gradient squares the errors. Differentiating has removed the square.")
def errors_squared(X: Matrix, y: Vector, w: Vector) -> Any:
    return errors(X, y, w) ** 2 @ design(X) / len(y)


@wrong_gradient("Your gradient drops the errors' signs, which tell each weight which way to go.")
def errors_unsigned(X: Matrix, y: Vector, w: Vector) -> Any:
    return abs(errors(X, y, w)) @ design(X) / len(y)


@wrong_gradient("You add along the rows of X, not down its columns. Transpose it in the product.")
def no_transpose(X: Matrix, y: Vector, w: Vector) -> Any:
    return design(X) @ errors(X, y, w) / len(y)


@wrong_gradient("You add all the derivatives into one number. Keep one for each weight.")
def one_derivative(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient(X, y, w).sum()


@wrong_gradient("Each derivative includes those before it. Start each weight's total from 0.")
def total_not_reset(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient(X, y, w).cumsum()


@wrong_gradient("Only the last sample counts in your gradient. In a loop, add to it with +=.")
def last_sample_gradient(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient(X[-1:], y[-1:], w) / len(y)


@wrong_gradient("Only the first sample counts in your gradient. Is the return inside your loop?")
def first_sample_gradient(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient(X[:1], y[:1], w) / len(y)


@wrong_gradient("The first sample is left out of your gradient. Python counts from 0, not from 1.")
def gradient_skips_first(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient_summed(X[1:], y[1:], w) / len(y)


@wrong_gradient("The last sample is left out of your gradient. range(m) already stops at m - 1.")
def gradient_skips_last(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient_summed(X[:-1], y[:-1], w) / len(y)


@cost_gradient.mistake("Your signs are reversed. The error here is prediction minus true value.")
def sign_reversed(X: Matrix, y: Vector, w: Vector) -> Any:
    return -gradient(X, y, w)


@cost_gradient.mistake("The bias's derivative is missing. It comes first, and is the mean error.")
def bias_derivative_missing(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient(X, y, w)[1:]


@cost_gradient.mistake(
    "You return the bias's derivative apart from the rest. Join them in one array."
)
def bias_apart(X: Matrix, y: Vector, w: Vector) -> Any:
    return gradient(X, y, w)[0], gradient(X, y, w)[1:]


@cost_gradient.mistake("You return a row for each sample. Average the rows, with axis=0.")
def row_for_each_sample(X: Matrix, y: Vector, w: Vector) -> Any:
    return design(X) * errors(X, y, w)[:, None]


@cost_gradient.mistake("You return a row for each sample. Add the rows up, with axis=0.")
def rows_not_summed(X: Matrix, y: Vector, w: Vector) -> Any:
    return row_for_each_sample(X, y, w) / len(y)


@cost_gradient.mistake("You average each sample's terms. Average over the samples, with axis=0.")
def mean_along_rows(X: Matrix, y: Vector, w: Vector) -> Any:
    return row_for_each_sample(X, y, w).mean(axis=1)


@cost_gradient.mistake(
    "You return w minus the gradient. Return the gradient alone, with no update."
)
def update_folded_in(X: Matrix, y: Vector, w: Vector) -> Any:
    return w - gradient(X, y, w)


@cost_gradient.mistake(ALL_PAIRS)
def gradient_of_all_pairs(X: Matrix, y: Vector, w: Vector) -> Any:
    return design(X).T @ errors(X, y[:, None], w).T / len(y)


@cost_gradient.mistake(ALL_PAIRS)
def gradient_of_column_targets(X: Matrix, y: Vector, w: Vector) -> Any:
    return design(X).T @ errors(X, y[:, None], w) / len(y)


@gradient_step.mistake(
    "You step uphill, so the cost rises. Subtract alpha times the gradient, whose errors are "
    "prediction minus true value."
)
def uphill(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w + alpha * gradient(X, y, w)


@gradient_step.mistake("alpha plays no part in your step. Multiply the gradient by it.")
def no_rate(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - gradient(X, y, w)


@gradient_step.mistake("You always step with a rate of 0.01. Use the alpha that you are given.")
def fixed_small_rate(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - 0.01 * gradient(X, y, w)


@gradient_step.mistake("You always step with a rate of 0.1. Use the alpha that you are given.")
def fixed_rate(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - 0.1 * gradient(X, y, w)


@gradient_step.mistake("You multiply by alpha twice. Is it in your gradient already?")
def rate_twice(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - alpha**2 * gradient(X, y, w)


@gradient_step.mistake("You divide the gradient by alpha. Multiply.")
def rate_divides(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - gradient(X, y, w) / alpha


@gradient_step.mistake("alpha scales your weights as well. It multiplies only the gradient.")
def rate_on_weights(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return alpha * (w - gradient(X, y, w))


@gradient_step.mistake("You compute (w - alpha) times the gradient. Multiply first, then subtract.")
def rate_subtracted(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return (w - alpha) * gradient(X, y, w)


@gradient_step.mistake("You subtract alpha and the gradient. Subtract their product.")
def rate_added(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - alpha - gradient(X, y, w)


@gradient_step.mistake("You divide the new weights by m. Only the gradient's sum is divided.")
def weights_divided(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return (w - alpha * gradient_summed(X, y, w)) / len(y)


@gradient_step.mistake("Each step is multiplied by its weight too. It is alpha times the gradient.")
def step_scaled_by_weights(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - alpha * w * gradient(X, y, w)


@gradient_step.mistake("Every weight moves by the mean of the derivatives. Each has its own.")
def mean_derivative(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - alpha * gradient(X, y, w).mean()


@gradient_step.mistake("You return alpha times the gradient. Subtract that from w.")
def step_alone(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return alpha * gradient(X, y, w)


@gradient_step.mistake("You return the change in the weights. Add it to w. Is -= written as =-?")
def change_alone(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return -alpha * gradient(X, y, w)


@gradient_step.mistake("You return the gradient. Use it to update w, and return the new weights.")
def gradient_returned(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return gradient(X, y, w)


@gradient_step.mistake("You return w unchanged. Return the updated weights.")
def unchanged(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w


@gradient_step.mistake("You subtract alpha times the cost. The step follows the cost's gradient.")
def cost_for_gradient(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return w - alpha * no_half(X, y, w) / 2


@gradient_step.mistake("You take two steps. Take just one.")
def two_steps(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return reference.descend(X, y, w, alpha, 2)[0]


def in_turn(X: Matrix, y: Vector, w: Vector, alpha: float, *parts: int | slice) -> Vector:
    for part in parts:
        w[part] -= alpha * gradient(X, y, w)[part]
    return w


@gradient_step.mistake(NOT_SIMULTANEOUS)
def one_weight_at_a_time(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return in_turn(X, y, w, alpha, *range(len(w)))


@gradient_step.mistake(NOT_SIMULTANEOUS)
def bias_moved_first(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return in_turn(X, y, w, alpha, 0, slice(1, None))


@gradient_step.mistake(NOT_SIMULTANEOUS)
def bias_moved_last(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return in_turn(X, y, w, alpha, slice(1, None), 0)


@gradient_step.mistake("You update after every sample. Take one step, with the mean over them all.")
def sample_by_sample(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    for row, target in zip(design(X), y):
        w = w - alpha * (row @ w - target) * row
    return w


@gradient_step.mistake("You update after every sample. Take one step, with the mean over them all.")
def sample_by_sample_scaled(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return sample_by_sample(X, y, w, alpha / len(y))


@gradient_step.mistake("Your last weight never moves. w has n + 1 entries, so update them all.")
def last_weight_frozen(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return in_turn(X, y, w, alpha, slice(-1))


@gradient_step.mistake("You return the features' weights without the bias. Return all n + 1.")
def bias_dropped(X: Matrix, y: Vector, w: Vector, alpha: float) -> Any:
    return (w - alpha * gradient(X, y, w))[1:]


@descend.mistake("Your history lacks the starting cost. Record it before the first step.")
def no_starting_cost(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    w, history = reference.descend(X, y, w, alpha, steps)
    return w, history[1:]


@descend.mistake("Your history lacks the final cost. Record one after the last step too.")
def no_final_cost(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    w, history = reference.descend(X, y, w, alpha, steps)
    return w, history[:-1]


@descend.mistake("Your weights have taken one step too many. There are steps + 1 costs, not steps.")
def extra_step(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    return no_final_cost(X, y, w, alpha, steps + 1)


@descend.mistake("You return the history first. Return (weights, history).")
def history_first(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    return reference.descend(X, y, w, alpha, steps)[::-1]


@descend.mistake("You return the weights alone. Return (weights, history).")
def weights_alone(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    return reference.descend(X, y, w, alpha, steps)[0]


@descend.mistake("You start from weights of zero. Start from the w that you are given.")
def starts_from_zero(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    return reference.descend(X, y, 0 * w, alpha, steps)


@descend.mistake("Every step starts from the first weights again. Keep each step's result in w.")
def never_advances(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    w, (before, after) = reference.descend(X, y, w, alpha, 1)
    return w, [before] + [after] * steps


@descend.mistake("You use the first gradient for every step. Work it out anew inside the loop.")
def stale_gradient(X: Matrix, y: Vector, w: Vector, alpha: float, steps: int) -> Any:
    path = w - alpha * np.outer(range(steps + 1), gradient(X, y, w))
    return path[-1], np.mean((path @ design(X).T - y) ** 2, axis=1) / 2


@compare_rates.mistake("Each rate goes on from where the last one ended. Start each from zeros.")
def weights_carried_over(X: Matrix, y: Vector, alphas: Vector, steps: int) -> Any:
    w, costs = np.zeros(X.shape[1] + 1), []
    for alpha in alphas:
        w, history = reference.descend(X, y, w, alpha, steps)
        costs.append(history[-1])
    return costs


@compare_rates.mistake("Your costs are from one step too early. Take the history's last entry.")
def one_step_short(X: Matrix, y: Vector, alphas: Vector, steps: int) -> Any:
    return reference.compare_rates(X, y, alphas, steps - 1)


@compare_rates.mistake(
    "You return the starting cost for every rate. Take the history's last entry."
)
def starting_costs(X: Matrix, y: Vector, alphas: Vector, steps: int) -> Any:
    return reference.compare_rates(X, y, alphas, 0)


@compare_rates.mistake("You return each run's lowest cost, which hides divergence. Take its last.")
def lowest_costs(X: Matrix, y: Vector, alphas: Vector, steps: int) -> Any:
    start = np.zeros(X.shape[1] + 1)
    return [reference.descend(X, y, start, alpha, steps)[1].min() for alpha in alphas]
