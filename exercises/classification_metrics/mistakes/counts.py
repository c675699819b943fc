from typing import Any

import numpy as np

from exercises.classification_metrics.mistakes.common import (
    BRACKETS,
    PERCENT,
    PRECISION,
    RECALL,
    ZERO,
    R,
    counted,
    flipped,
    ratio,
)
from exercises.classification_metrics.tasks import accuracy, confusion_counts, f1, precision, recall
from exercises.slips import ALL_PAIRS, declare_averaging_slips
from reference._arrays import Vector
from reference.classification_metrics import Counts

declare_averaging_slips(accuracy, lambda y, p: 1.0 * (y == p))


ACCURACY = " Accuracy is (TP + TN) divided by the number of samples."


@confusion_counts.mistake(
    "FP and FN have changed places. A false positive is predicted 1 but is really 0."
)
@counted
def errors_exchanged(c: Counts) -> Any:
    return c.tp, c.fn, c.fp, c.tn


@confusion_counts.mistake("Your counts are in the order TP, TN, FP, FN. Return TP, FP, FN, TN.")
@counted
def right_answers_first(c: Counts) -> Any:
    return c.tp, c.tn, c.fp, c.fn


@confusion_counts.mistake("Your counts are in the order TP, FP, TN, FN. Return TP, FP, FN, TN.")
@counted
def negatives_exchanged(c: Counts) -> Any:
    return c.tp, c.fp, c.tn, c.fn


@confusion_counts.mistake("TN comes first and TP last, as in scikit-learn. Return TP, FP, FN, TN.")
@counted
def scikit_learn_order(c: Counts) -> Any:
    return c.tn, c.fp, c.fn, c.tp


@confusion_counts.mistake("Your counts treat 0 as the positive class. Here 1 is positive.")
@counted
def zero_is_positive(c: Counts) -> Any:
    return flipped(c)


@confusion_counts.mistake("You return shares of the samples. Return the counts themselves.")
@counted
def shares(c: Counts) -> Any:
    return [count / sum(c) for count in c]


@accuracy.mistake(PERCENT)
@counted
def accuracy_in_percent(c: Counts) -> Any:
    return 100 * (c.tp + c.tn) / sum(c)


@accuracy.mistake("You return the share of wrong predictions. Accuracy is the share of right ones.")
@counted
def error_rate(c: Counts) -> Any:
    return (c.fp + c.fn) / sum(c)


@accuracy.mistake("You count only the rightly predicted 1s. A rightly predicted 0 counts too.")
@precision.mistake("You divide TP by the number of all samples." + PRECISION)
@recall.mistake("You divide TP by the number of all samples." + RECALL)
@counted
def true_positives_over_all(c: Counts) -> Any:
    return c.tp / sum(c)


@accuracy.mistake("You count only the rightly predicted 0s. A rightly predicted 1 counts too.")
@counted
def true_negatives_over_all(c: Counts) -> Any:
    return c.tn / sum(c)


@accuracy.mistake("Your numerator needs brackets: / comes before +, so only TN is divided.")
@counted
def numerator_not_bracketed(c: Counts) -> Any:
    return c.tp + c.tn / sum(c)


@accuracy.mistake(BRACKETS + "you divide by TP alone and then add the other counts.")
@counted
def total_not_bracketed(c: Counts) -> Any:
    return (c.tp + c.tn) / c.tp + c.tn + c.fp + c.fn


@accuracy.mistake("You divide the right predictions by the wrong ones." + ACCURACY)
@counted
def right_over_wrong(c: Counts) -> Any:
    return ratio(c.tp + c.tn, c.fp + c.fn)


@accuracy.mistake("Your denominator leaves out the false negatives." + ACCURACY)
@counted
def total_without_false_negatives(c: Counts) -> Any:
    return ratio(c.tp + c.tn, c.tp + c.tn + c.fp)


@accuracy.mistake("Your denominator leaves out the false positives." + ACCURACY)
@counted
def total_without_false_positives(c: Counts) -> Any:
    return ratio(c.tp + c.tn, c.tp + c.tn + c.fn)


@accuracy.mistake("Your denominator leaves out the true negatives." + ACCURACY)
@counted
def total_without_true_negatives(c: Counts) -> Any:
    return ratio(c.tp + c.tn, c.tp + c.fp + c.fn)


@accuracy.mistake("You return the share of samples predicted to be 1, right or not." + ACCURACY)
@precision.mistake("You return the share of samples predicted to be 1, right or not." + PRECISION)
@counted
def share_predicted_positive(c: Counts) -> Any:
    return (c.tp + c.fp) / sum(c)


@accuracy.mistake("You return the share of samples that really are 1." + ACCURACY)
@recall.mistake("You return the share of samples that really are 1." + RECALL)
@counted
def share_positive(c: Counts) -> Any:
    return (c.tp + c.fn) / sum(c)


@accuracy.mistake(ZERO)
@counted
def accuracy_floored(c: Counts) -> Any:
    return (c.tp + c.tn) // sum(c)


@accuracy.mistake("You divide by the number of actual positives." + ACCURACY)
@counted
def right_over_positives(c: Counts) -> Any:
    return ratio(c.tp + c.tn, c.tp + c.fn)


@accuracy.mistake("You compare the numbers of 1s, so FP and FN cancel. Compare sample by sample.")
@counted
def errors_cancel(c: Counts) -> Any:
    return 1 - abs(c.fp - c.fn) / sum(c)


@accuracy.mistake("You subtract the labels, so FP and FN cancel. Test them for equality.")
@counted
def signed_errors(c: Counts) -> Any:
    return 1 - (c.fn - c.fp) / sum(c)


@accuracy.mistake("You average the two classes' hit rates, which is balanced accuracy." + ACCURACY)
@recall.mistake("You average the recall of both classes. Return that of class 1 alone.")
@counted
def macro_recall(c: Counts) -> Any:
    return (R(c) + R(flipped(c))) / 2


@accuracy.mistake(ALL_PAIRS)
def accuracy_of_all_pairs(y: Vector, p: Vector) -> Any:
    return np.mean(y[:, None] == p)


@accuracy.mistake("You leave the true negatives out, above and below the line." + ACCURACY)
@precision.mistake("Your denominator counts both kinds of error, FP and FN." + PRECISION)
@recall.mistake("Your denominator counts both kinds of error, FP and FN." + RECALL)
@f1.mistake("You compute TP / (TP + FP + FN). In counts, F1 is 2TP / (2TP + FP + FN).")
@counted
def both_errors_below(c: Counts) -> Any:
    return ratio(c.tp, c.tp + c.fp + c.fn)
