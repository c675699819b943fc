from typing import Any

import numpy as np

from exercises.activations.mistakes.common import INTEGER_BUFFER, s
from exercises.activations.tasks import softmax
from reference._arrays import Matrix

FLAT_TOTALS = (
    "Your row totals form a flat array, which numpy lines up with the columns, so entries are "
    "divided by another row's total. Pass keepdims=True."
)


def by_row(values: Matrix) -> Any:
    return values / values.sum(axis=1, keepdims=True)


def shifted(Z: Matrix) -> Any:
    return Z - Z.max(axis=1, keepdims=True)


@softmax.mistake("Your whole matrix sums to 1. Each row must: take the totals with axis=1.")
def one_total(Z: Matrix) -> Any:
    return np.exp(Z) / np.exp(Z).sum()


@softmax.mistake("Your whole matrix sums to 1. Each row must: take the totals with axis=1.")
def one_total_after_shift(Z: Matrix) -> Any:
    return one_total(shifted(Z))


@softmax.mistake("Your columns sum to 1. Here a sample is a row, so rows must: use axis=1.")
def down_the_columns(Z: Matrix) -> Any:
    return by_row(np.exp(Z.T)).T


@softmax.mistake("Your columns sum to 1. Here a sample is a row, so rows must: use axis=1.")
def down_the_columns_after_shift(Z: Matrix) -> Any:
    return down_the_columns(shifted(Z))


@softmax.mistake(FLAT_TOTALS)
def flat_totals(Z: Matrix) -> Any:
    return np.exp(Z) / np.exp(Z).sum(axis=1)


@softmax.mistake(FLAT_TOTALS)
def flat_totals_after_shift(Z: Matrix) -> Any:
    return flat_totals(shifted(Z))


@softmax.mistake(
    "Your row maxima form a flat array, which numpy lines up with the columns, so a row's "
    "entries are shifted by different amounts. Pass keepdims=True to max as well."
)
def flat_maxima(Z: Matrix) -> Any:
    return by_row(np.exp(Z - Z.max(axis=1)))


@softmax.mistake("Your row maxima and totals line up with the columns. Give both keepdims=True.")
def flat_maxima_and_totals(Z: Matrix) -> Any:
    return flat_totals(Z - Z.max(axis=1))


@softmax.mistake("You subtract each column's maximum, which changes the result. Use each row's.")
def column_maxima(Z: Matrix) -> Any:
    return by_row(np.exp(Z - Z.max(axis=0)))


@softmax.mistake("You subtract the maximum on top but not in the total. Use the same powers twice.")
def shifted_on_top_only(Z: Matrix) -> Any:
    return np.exp(shifted(Z)) / np.exp(Z).sum(axis=1, keepdims=True)


@softmax.mistake("You subtract the maximum after taking e to the scores. Subtract it before.")
def shifted_after_power(Z: Matrix) -> Any:
    return by_row(np.exp(Z) - Z.max(axis=1, keepdims=True))


@softmax.mistake("You divide the raw scores by their total. Raise e to each score first.")
def no_exponential(Z: Matrix) -> Any:
    return by_row(Z)


@softmax.mistake("You divide by the total of the raw scores. Divide by the total of the powers.")
def raw_total(Z: Matrix) -> Any:
    return np.exp(Z) / Z.sum(axis=1, keepdims=True)


@softmax.mistake("You have the raw scores on top. Raise e to them there too.")
def raw_top(Z: Matrix) -> Any:
    return Z / np.exp(Z).sum(axis=1, keepdims=True)


@softmax.mistake("You divide by e to the row's total. Take the powers first, then add them.")
def power_of_total(Z: Matrix) -> Any:
    return np.exp(Z) / np.exp(Z.sum(axis=1, keepdims=True))


@softmax.mistake("Your division is inside the exponential. Close np.exp's bracket before dividing.")
def divides_inside_exponential(Z: Matrix) -> Any:
    return np.exp(raw_top(Z))


@softmax.mistake("You return the powers of e as they are. Divide each by its row's total.")
def not_normalised(Z: Matrix) -> Any:
    return np.exp(Z)


@softmax.mistake("The largest entry of each of your rows is 1. Divide by the row's total.")
def scaled_by_maximum(Z: Matrix) -> Any:
    return np.exp(shifted(Z))


@softmax.mistake("You shift the scores and take powers, but never divide by the row's total.")
def shifted_but_not_normalised(Z: Matrix) -> Any:
    return np.exp(Z - Z.max())


@softmax.mistake("You subtract the maximum on top but not in the total. Use the same powers twice.")
def overall_shift_on_top_only(Z: Matrix) -> Any:
    return np.exp(Z - Z.max()) / np.exp(Z).sum(axis=1, keepdims=True)


@softmax.mistake("Your denominator has a 1 +, like the sigmoid's. It is just the row's total.")
def one_added_to_total(Z: Matrix) -> Any:
    return np.exp(Z) / (1 + np.exp(Z).sum(axis=1, keepdims=True))


@softmax.mistake("You shift the scores but never raise e to them. Use np.exp before dividing.")
def shifted_without_exponential(Z: Matrix) -> Any:
    return by_row(shifted(Z))


@softmax.mistake("You divide every row by the first row's total. Each has its own.")
def first_total_for_all(Z: Matrix) -> Any:
    return np.exp(Z) / np.exp(Z[0]).sum()


@softmax.mistake("You raise 2 to the scores. The base is e: use np.exp.")
def powers_of_two(Z: Matrix) -> Any:
    return by_row(2.0**Z)


@softmax.mistake("You normalise the sigmoids of the scores. Normalise e to the scores.")
def sigmoids_normalised(Z: Matrix) -> Any:
    return by_row(s(Z))


@softmax.mistake("You divide by each row's mean. Divide by its total.")
def mean_for_total(Z: Matrix) -> Any:
    return by_row(np.exp(Z)) * Z.shape[1]


@softmax.mistake("Your lowest score gets the highest probability. Use e^z here, not e^(-z).")
def negative_exponent(Z: Matrix) -> Any:
    return by_row(np.exp(-Z))


@softmax.mistake("You take the sigmoid of each score alone. Softmax shares 1 among a row's scores.")
def sigmoid_of_each(Z: Matrix) -> Any:
    return s(Z)


@softmax.mistake("You return the logarithms of the probabilities. Return the probabilities.")
def log_softmax(Z: Matrix) -> Any:
    return np.log(by_row(np.exp(Z)))


@softmax.mistake("You apply softmax twice, which flattens the probabilities. Once is enough.")
def softmax_twice(Z: Matrix) -> Any:
    return by_row(np.exp(by_row(np.exp(Z))))


@softmax.mistake("You return each row's winning class. Return all the probabilities.")
def winners(Z: Matrix) -> Any:
    return Z.argmax(axis=1)


@softmax.mistake("You return the first row alone. Is your return inside the loop?")
def first_row_only(Z: Matrix) -> Any:
    return by_row(np.exp(Z))[0]


@softmax.mistake("Each row's total includes the rows before it. Start again from 0 for each row.")
def total_not_reset(Z: Matrix) -> Any:
    return np.exp(Z) / np.exp(Z).sum(axis=1).cumsum()[:, None]


@softmax.mistake(INTEGER_BUFFER)
def softmax_in_integers(Z: Matrix) -> Any:
    return by_row(np.exp(Z)).astype(Z.dtype)
