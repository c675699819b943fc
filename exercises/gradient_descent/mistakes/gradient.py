from typing import Any

import numpy as np

from exercises.gradient_descent.mistakes.common import design, errors, gradient, wrong_gradient
from exercises.gradient_descent.tasks import cost_gradient
from exercises.slips import ALL_PAIRS
from reference._arrays import Matrix, Vector


def with_bias(bias: float, values: Vector) -> Vector:
    return np.append(bias, values[1:])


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
