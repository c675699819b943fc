"""Here y and Y hold the truth, and p and P the predictions."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

import numpy as np
from numpy import log

from exercises.losses.tasks import binary_cross_entropy as binary
from exercises.losses.tasks import categorical_cross_entropy as categorical
from exercises.losses.tasks import half_squared_error
from exercises.losses.tasks import sparse_categorical_cross_entropy as sparse
from exercises.shorthand import declare
from exercises.slips import ALL_PAIRS, declare_averaging_slips
from reference._arrays import Indices, Matrix, Vector
from reference.activations import sigmoid, softmax

Wrong = Callable[[Matrix, Matrix], Any]

NO_MINUS = (
    "Your loss is negative. Logarithms of probabilities are below 0, so put a minus in front."
)
BASE = "Your logarithms are to base {}. Use the natural logarithm, np.log."
SECOND_TERM = " It should be (1 - y) ln(1 - p)."
EXCHANGED = "You take logarithms of the labels. Take them of y_prob."
EPSILON = "Your guard against ln 0 is so large that it changes the result. Use 1e-12, say."


def terms(y: Vector, p: Vector) -> Any:
    return -(y * log(p) + (1 - y) * log(1 - p))


def true_class(Y: Matrix, P: Matrix) -> Any:
    return P[Y == 1]


def one_hot(labels: Indices, P: Matrix) -> Any:
    return np.eye(P.shape[1])[labels]


def multiclass(message: str) -> Callable[[Wrong], Wrong]:
    """A slip that is the same for one-hot labels and for integer ones."""

    def for_both(wrong: Wrong) -> Wrong:
        sparse.mistake(message)(wraps(wrong)(lambda labels, P: wrong(one_hot(labels, P), P)))
        return categorical.mistake(message)(wrong)

    return for_both


declare_averaging_slips(binary, terms)
declare_averaging_slips(categorical, lambda Y, P: -log(true_class(Y, P)))
declare_averaging_slips(sparse, lambda labels, P: -log(true_class(one_hot(labels, P), P)))


@half_squared_error.mistake("Your losses are twice too large. Halve each squared error.")
def no_half(y: Vector, p: Vector) -> Any:
    return (y - p) ** 2


@half_squared_error.mistake("You square the half too, giving a quarter. Square first, then halve.")
def half_squared(y: Vector, p: Vector) -> Any:
    return ((y - p) / 2) ** 2


@half_squared_error.mistake("You halve the errors without squaring them. Square each one first.")
def not_squared(y: Vector, p: Vector) -> Any:
    return (y - p) / 2


@half_squared_error.mistake("You subtract the squares. Subtract first, then square the difference.")
def difference_of_squares(y: Vector, p: Vector) -> Any:
    return (y**2 - p**2) / 2


@half_squared_error.mistake("You return the mean loss. Return an array with one for each sample.")
def averaged(y: Vector, p: Vector) -> Any:
    return np.mean((y - p) ** 2) / 2


@half_squared_error.mistake("You return the total loss. Return an array with one for each sample.")
def totalled(y: Vector, p: Vector) -> Any:
    return np.sum((y - p) ** 2) / 2


@binary.mistake(NO_MINUS)
def no_minus(y: Vector, p: Vector) -> Any:
    return -terms(y, p).mean()


@binary.mistake("Your minus reaches only the first term. Put both terms in brackets after it.")
def minus_on_first_term(y: Vector, p: Vector) -> Any:
    return np.mean(-y * log(p) + (1 - y) * log(1 - p))


@binary.mistake("Your y ln(p) term has the wrong sign. Both terms need the minus.")
def minus_on_second_term(y: Vector, p: Vector) -> Any:
    return np.mean(y * log(p) - (1 - y) * log(1 - p))


@binary.mistake(BASE.format(10))
def base_ten(y: Vector, p: Vector) -> Any:
    return terms(y, p).mean() / log(10)


@binary.mistake(BASE.format(2))
def base_two(y: Vector, p: Vector) -> Any:
    return terms(y, p).mean() / log(2)


@binary.mistake("Your loss is half its size. Divide by n: the 2n belongs to the squared cost J.")
def halved(y: Vector, p: Vector) -> Any:
    return terms(y, p).mean() / 2


@binary.mistake("Your second term uses 1 - ln(p)." + SECOND_TERM)
def one_minus_log(y: Vector, p: Vector) -> Any:
    return -np.mean(y * log(p) + (1 - y) * (1 - log(p)))


@binary.mistake("Your second term is 1 - y ln(1 - p), for want of brackets." + SECOND_TERM)
def label_not_bracketed(y: Vector, p: Vector) -> Any:
    return -np.mean(y * log(p) + 1 - y * log(1 - p))


@binary.mistake("Your second term uses ln(1 + p)." + SECOND_TERM)
def plus_in_log(y: Vector, p: Vector) -> Any:
    return -np.mean(y * log(p) + (1 - y) * log(1 + p))


@binary.mistake("Your second term is weighted by y, like the first." + SECOND_TERM)
def same_weight_twice(y: Vector, p: Vector) -> Any:
    return -np.mean(y * log(p) + y * log(1 - p))


@binary.mistake("Your second term is weighted by 1 - p." + SECOND_TERM)
def probability_as_second_weight(y: Vector, p: Vector) -> Any:
    return -np.mean(y * log(p) + (1 - p) * log(1 - p))


@binary.mistake("Your second term has no weight." + SECOND_TERM)
def second_weight_missing(y: Vector, p: Vector) -> Any:
    return -np.mean(y * log(p) + log(1 - p))


@binary.mistake("Your second term is weighted by 1 + y." + SECOND_TERM)
def plus_in_weight(y: Vector, p: Vector) -> Any:
    return -np.mean(y * log(p) + (1 + y) * log(1 - p))


@binary.mistake("You charge both logarithms for every sample. Weight them by y and by 1 - y.")
def no_weights(y: Vector, p: Vector) -> Any:
    return -np.mean(log(p) + log(1 - p))


@binary.mistake("You average each class apart and add the two. Take one mean over all samples.")
def mean_of_each_class(y: Vector, p: Vector) -> Any:
    return terms(y, p)[y == 1].mean() + terms(y, p)[y == 0].mean()


@binary.mistake("You compute the mean absolute error. Cross-entropy uses logarithms.")
def absolute_error(y: Vector, p: Vector) -> Any:
    return np.mean(abs(y - p))


@binary.mistake("You charge -ln(p) whatever the label. For a label of 0, charge -ln(1 - p).")
def same_log_twice(y: Vector, p: Vector) -> Any:
    return -np.mean(log(p))


@binary.mistake("Samples with label 0 cost you nothing. Add their term, (1 - y) ln(1 - p).")
def negative_term_missing(y: Vector, p: Vector) -> Any:
    return -np.mean(y * log(p))


@binary.mistake("Samples with label 1 cost you nothing. Add their term, y ln(p).")
def positive_term_missing(y: Vector, p: Vector) -> Any:
    return -np.mean((1 - y) * log(1 - p))


@binary.mistake("You treat p as the probability of class 0. y goes with ln(p), not ln(1 - p).")
def terms_crossed(y: Vector, p: Vector) -> Any:
    return terms(y, 1 - p).mean()


def exchanged(margin: float, y: Vector, p: Vector) -> Any:
    return terms(p, np.clip(y, margin, 1 - margin)).mean()


# Unclipped, this slip gives only infinity, which would match too much other code.
for places in (7, 8, 9, 10, 12, 15):
    name = f"logs_of_labels_clipped_at_{places}_places"
    declare(binary, **{name: (EXCHANGED, partial(exchanged, 10.0**-places))})


@binary.mistake("The labels play no part in your result. The weights are y and 1 - y, not p.")
def entropy_of_predictions(y: Vector, p: Vector) -> Any:
    return terms(p, p).mean()


@binary.mistake("You apply a sigmoid to y_prob, but it already holds probabilities.")
def sigmoid_again(y: Vector, p: Vector) -> Any:
    return terms(y, sigmoid(p)).mean()


@binary.mistake("Your result has no logarithms in it. Take ln(p) and ln(1 - p).")
def no_logs(y: Vector, p: Vector) -> Any:
    return -np.mean(y * p + (1 - y) * (1 - p))


@binary.mistake("You average first and then take the logarithm. Take each sample's, then average.")
def log_of_mean(y: Vector, p: Vector) -> Any:
    return -log(np.mean(y * p + (1 - y) * (1 - p)))


@binary.mistake("You compute the mean squared error. Cross-entropy uses logarithms.")
def squared_error(y: Vector, p: Vector) -> Any:
    return np.mean((y - p) ** 2)


@binary.mistake("Your division by n reaches only the first term. Put both terms in brackets.")
def divides_first_term(y: Vector, p: Vector) -> Any:
    return -np.mean(y * log(p)) - np.sum((1 - y) * log(1 - p))


@binary.mistake(EPSILON)
def large_epsilon(y: Vector, p: Vector) -> Any:
    return -np.mean(y * log(p + 1e-3) + (1 - y) * log(1 - p + 1e-3))


@binary.mistake(ALL_PAIRS)
def all_pairs(y: Vector, p: Vector) -> Any:
    return terms(y[:, None], p).mean()


@multiclass(NO_MINUS)
def negative_loss(Y: Matrix, P: Matrix) -> Any:
    return log(true_class(Y, P)).mean()


@multiclass("You average over the classes too. Add over the classes; average over the samples.")
def mean_of_all_entries(Y: Matrix, P: Matrix) -> Any:
    return -log(true_class(Y, P)).sum() / P.size


@multiclass("You divide by the number of classes. Divide by the number of samples, the rows.")
def over_classes(Y: Matrix, P: Matrix) -> Any:
    return -log(true_class(Y, P)).sum() / P.shape[1]


@multiclass(BASE.format(10))
def in_base_ten(Y: Matrix, P: Matrix) -> Any:
    return -np.log10(true_class(Y, P)).mean()


@multiclass(BASE.format(2))
def in_bits(Y: Matrix, P: Matrix) -> Any:
    return -np.log2(true_class(Y, P)).mean()


@multiclass("You take each row's largest probability. Take that of the true class.")
def predicted_class(Y: Matrix, P: Matrix) -> Any:
    return -log(P.max(axis=1)).mean()


@multiclass("You apply softmax to Y_prob, but it already holds probabilities.")
def softmax_again(Y: Matrix, P: Matrix) -> Any:
    return -log(true_class(Y, softmax(P))).mean()


@multiclass("You average first and then take the logarithm. Take each sample's, then average.")
def log_of_mean_probability(Y: Matrix, P: Matrix) -> Any:
    return -log(true_class(Y, P).mean())


@categorical.mistake("You add (1 - y) ln(1 - p) terms, as in the binary loss. Leave them out.")
def binary_for_each_class(Y: Matrix, P: Matrix) -> Any:
    return terms(Y, P).sum() / len(P)


@categorical.mistake(
    "A wrong class with probability 0 gives you 0 times ln 0, which is NaN. Pick out the true "
    "class first, or clip the probabilities at a tiny number."
)
def log_of_zero(Y: Matrix, P: Matrix) -> Any:
    return -np.sum(Y * log(P)) / len(P)


@sparse.mistake("Y_prob[:, labels] takes whole columns. Pair each row with its own label.")
def whole_columns(labels: Indices, P: Matrix) -> Any:
    return -log(P[:, labels]).mean()


@sparse.mistake("You read the column before the true class. The labels already count from 0.")
def labels_from_one(labels: Indices, P: Matrix) -> Any:
    return -log(P[np.arange(len(P)), labels - 1]).mean()


@sparse.mistake("You use the labels to pick rows. A label picks a column, within its sample's row.")
def labels_pick_rows(labels: Indices, P: Matrix) -> Any:
    return -log(P[labels]).mean()
