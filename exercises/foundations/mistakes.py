from typing import Any

import numpy as np

from exercises.foundations.tasks import candidate_predictions, disagreement, training_errors
from reference import foundations as reference
from reference._arrays import Matrix, Vector

CONSTANT, LINE, PARABOLA, CUBIC, THRESHOLD, RAMP, LOOKUP = range(7)


def with_row(x: Vector, row: int, values: Any) -> Matrix:
    table = reference.candidate_predictions(x)
    table[row] = values
    return table


@candidate_predictions.mistake("You have a row for each x. Return a row for each model.")
def transposed(x: Vector) -> Any:
    return reference.candidate_predictions(x).T


@candidate_predictions.mistake(
    "Your constant is rounded. Write 1 / 3, and Python keeps the digits."
)
def rounded_constant(x: Vector) -> Any:
    return with_row(x, CONSTANT, 0.33)


@candidate_predictions.mistake(
    "For integer x your constant is 0. np.full_like keeps x's type: ask for dtype=float."
)
def integer_constant(x: Vector) -> Any:
    return with_row(x, CONSTANT, np.full_like(x, 1 / 3))


@candidate_predictions.mistake("Your parabola gives 2 at x = 3. Divide it by 2.")
def parabola_not_halved(x: Vector) -> Any:
    return with_row(x, PARABOLA, (x - 1) * (x - 2))


@candidate_predictions.mistake("Your cubic has the wrong sign. Its last factor is 3.5 - x.")
def cubic_sign(x: Vector) -> Any:
    return with_row(x, CUBIC, (x - 1) * (x - 2) * (x - 3.5))


@candidate_predictions.mistake("Your threshold model gives 0 at exactly 2.5. Use >=.")
def strict_threshold(x: Vector) -> Any:
    return with_row(x, THRESHOLD, x > 2.5)


@candidate_predictions.mistake("Your ramp goes below 0. It stays at 0 until x reaches 2.")
def ramp_not_floored(x: Vector) -> Any:
    return with_row(x, RAMP, x - 2)


@candidate_predictions.mistake("Your lookup gives 1 beyond 3 as well. It knows only x = 3 itself.")
def lookup_generalises(x: Vector) -> Any:
    return with_row(x, LOOKUP, x >= 3)


@training_errors.mistake("You get an error for each point. Average along each row, with axis=1.")
def wrong_axis(predictions: Matrix, y: Vector) -> Any:
    return np.mean((predictions - y) ** 2, axis=0)


@training_errors.mistake("You take the variance of the misses, which subtracts their mean first.")
def variance_of_misses(predictions: Matrix, y: Vector) -> Any:
    return np.var(predictions - y, axis=1)


@training_errors.mistake("You average the whole table. Average along each row, with axis=1.")
def no_axis(predictions: Matrix, y: Vector) -> Any:
    return np.mean((predictions - y) ** 2)


@training_errors.mistake("You add up the squared misses. Divide by the number of points.")
def summed(predictions: Matrix, y: Vector) -> Any:
    return np.sum((predictions - y) ** 2, axis=1)


@training_errors.mistake("You divide by the number of models. Divide by the number of points.")
def over_models(predictions: Matrix, y: Vector) -> Any:
    return summed(predictions, y) / len(predictions)


@training_errors.mistake("Your misses keep their signs, and so cancel. Square each one first.")
def not_squared(predictions: Matrix, y: Vector) -> Any:
    return np.mean(predictions - y, axis=1)


@training_errors.mistake("You square the mean miss. Square each miss, then take the mean.")
def square_of_mean(predictions: Matrix, y: Vector) -> Any:
    return not_squared(predictions, y) ** 2


@training_errors.mistake("You average the absolute misses. Average their squares.")
def absolute(predictions: Matrix, y: Vector) -> Any:
    return np.mean(abs(predictions - y), axis=1)


@disagreement.mistake("You compare all the models. Keep only those with the lowest training error.")
def all_models(predictions: Vector, errors: Vector) -> Any:
    return np.ptp(predictions)


@disagreement.mistake("You look for an error of exactly 0. The lowest error may be larger.")
def perfect_only(predictions: Vector, errors: Vector) -> Any:
    return np.ptp(predictions[errors == 0])


@disagreement.mistake("You always get 0. Several models can share the lowest error: keep them all.")
def first_best_only(predictions: Vector, errors: Vector) -> Any:
    return np.ptp(predictions[errors.argmin()])


@disagreement.mistake("You compare the models with the highest error. The best have the lowest.")
def worst_models(predictions: Vector, errors: Vector) -> Any:
    return reference.disagreement(predictions, -errors)


@disagreement.mistake("Your result is negative. Subtract the smallest prediction from the largest.")
def subtraction_reversed(predictions: Vector, errors: Vector) -> Any:
    return -reference.disagreement(predictions, errors)
