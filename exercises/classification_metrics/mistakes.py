"""Most slips are written in terms of the four counts, c. P is precision and R is recall."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from exercises.classification_metrics.tasks import accuracy, confusion_counts, f1, precision, recall
from exercises.slips import ALL_PAIRS, declare_averaging_slips
from reference._arrays import Vector
from reference.classification_metrics import Counts

declare_averaging_slips(accuracy, lambda y, p: 1.0 * (y == p))

PRECISION = " Precision is TP / (TP + FP)."
RECALL = " Recall is TP / (TP + FN)."
ACCURACY = " Accuracy is (TP + TN) divided by the number of samples."
F1 = " F1 is 2PR / (P + R), from precision P and recall R."
PERCENT = "You return a percentage. That is common, but this task wants a fraction from 0 to 1."
BRACKETS = "Your denominator needs brackets: / comes before +, so "
ZERO = (
    "Your result is 0 where it should be a fraction. Look for // in place of /, or for a count "
    "that never grows."
)
RETURNS_ONE = "You return 1 where the denominator is zero. This course returns 0.0 there."


def counted(wrong: Callable[[Counts], Any]) -> Callable[[Vector, Vector], Any]:
    @wraps(wrong)
    def from_labels(y: Vector, p: Vector) -> Any:
        tn, fp, fn, tp = np.bincount(2 * y.astype(int) + p.astype(int), minlength=4).tolist()
        return wrong(Counts(tp, fp, fn, tn))

    return from_labels


def ratio(top: float, bottom: float) -> float:
    return top / bottom if bottom else 0.0


def P(c: Counts) -> float:
    return ratio(c.tp, c.tp + c.fp)


def R(c: Counts) -> float:
    return ratio(c.tp, c.tp + c.fn)


def F(c: Counts) -> float:
    return ratio(2 * c.tp, 2 * c.tp + c.fp + c.fn)


def flipped(c: Counts) -> Counts:
    """The counts with 0 as the positive class."""
    return Counts(c.tn, c.fn, c.fp, c.tp)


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


@precision.mistake(
    "Your result is the recall: it divides by the actual positives, TP + FN. Precision divides "
    "by the predicted positives, TP + FP. A false positive is predicted 1 but is really 0."
)
@counted
def recall_for_precision(c: Counts) -> Any:
    return R(c)


@recall.mistake(
    "Your result is the precision: it divides by the predicted positives, TP + FP. Recall divides "
    "by the actual positives, TP + FN. A false negative is predicted 0 but is really 1."
)
@counted
def precision_for_recall(c: Counts) -> Any:
    return P(c)


@precision.mistake("Your result is the accuracy, which counts the right 0s as well." + PRECISION)
@recall.mistake("Your result is the accuracy, which counts the right 0s as well." + RECALL)
@f1.mistake("Your result is the accuracy, which is what pooling both classes gives." + F1)
@counted
def micro_average(c: Counts) -> Any:
    return (c.tp + c.tn) / sum(c)


@precision.mistake("You compute TN / (TN + FN), as if 0 were the positive class." + PRECISION)
@recall.mistake("You compute TN / (TN + FN), which is about the negative class." + RECALL)
@counted
def precision_of_negatives(c: Counts) -> Any:
    return P(flipped(c))


@precision.mistake("You compute TN / (TN + FP), the specificity." + PRECISION)
@recall.mistake("You compute TN / (TN + FP), as if 0 were the positive class." + RECALL)
@counted
def specificity(c: Counts) -> Any:
    return R(flipped(c))


@precision.mistake("You divide TP by all the right predictions, TP + TN." + PRECISION)
@recall.mistake("You divide TP by all the right predictions, TP + TN." + RECALL)
@counted
def over_right_predictions(c: Counts) -> Any:
    return ratio(c.tp, c.tp + c.tn)


@accuracy.mistake("You leave the true negatives out, above and below the line." + ACCURACY)
@precision.mistake("Your denominator counts both kinds of error, FP and FN." + PRECISION)
@recall.mistake("Your denominator counts both kinds of error, FP and FN." + RECALL)
@f1.mistake("You compute TP / (TP + FP + FN). In counts, F1 is 2TP / (2TP + FP + FN).")
@counted
def both_errors_below(c: Counts) -> Any:
    return ratio(c.tp, c.tp + c.fp + c.fn)


@precision.mistake("You return the count of true positives, undivided." + PRECISION)
@recall.mistake("You return the count of true positives, undivided." + RECALL)
@counted
def count_of_true_positives(c: Counts) -> Any:
    return c.tp


@precision.mistake("Your TP counts every right prediction, 0s too. Count only the right 1s.")
@counted
def matches_as_tp_in_precision(c: Counts) -> Any:
    return ratio(c.tp + c.tn, c.tp + c.tn + c.fp)


@recall.mistake("Your TP counts every right prediction, 0s too. Count only the right 1s.")
@counted
def matches_as_tp_in_recall(c: Counts) -> Any:
    return ratio(c.tp + c.tn, c.tp + c.tn + c.fn)


@precision.mistake("Your numerator counts every right prediction, 0s too." + PRECISION)
@counted
def matches_over_predicted(c: Counts) -> Any:
    return ratio(c.tp + c.tn, c.tp + c.fp)


@recall.mistake("Your numerator counts every right prediction, 0s too." + RECALL)
@counted
def matches_over_actual(c: Counts) -> Any:
    return ratio(c.tp + c.tn, c.tp + c.fn)


@precision.mistake("You divide the predicted positives by the actual ones." + PRECISION)
@recall.mistake("Your numerator counts every predicted 1, right or not." + RECALL)
@counted
def predicted_over_actual(c: Counts) -> Any:
    return ratio(c.tp + c.fp, c.tp + c.fn)


@precision.mistake(BRACKETS + "TP / TP + FP is 1 + FP.")
@counted
def precision_not_bracketed(c: Counts) -> Any:
    return c.tp / c.tp + c.fp


@recall.mistake(BRACKETS + "TP / TP + FN is 1 + FN.")
@counted
def recall_not_bracketed(c: Counts) -> Any:
    return c.tp / c.tp + c.fn


@precision.mistake("You divide TP by FP alone." + PRECISION)
@counted
def over_false_positives(c: Counts) -> Any:
    return ratio(c.tp, c.fp)


@recall.mistake("You divide TP by FN alone." + RECALL)
@counted
def over_false_negatives(c: Counts) -> Any:
    return ratio(c.tp, c.fn)


@precision.mistake("You return the share of predicted positives that are wrong." + PRECISION)
@counted
def false_discovery_rate(c: Counts) -> Any:
    return ratio(c.fp, c.tp + c.fp)


@recall.mistake("You return the share of actual positives that were missed." + RECALL)
@counted
def miss_rate(c: Counts) -> Any:
    return ratio(c.fn, c.tp + c.fn)


@precision.mistake(ZERO)
@counted
def precision_floored(c: Counts) -> Any:
    return int(P(c))


@recall.mistake(ZERO)
@counted
def recall_floored(c: Counts) -> Any:
    return int(R(c))


@precision.mistake("You compute FP / (FP + TN), the false-alarm rate. Your numerator must be TP.")
@recall.mistake("You compute FP / (FP + TN), the false-alarm rate. Your numerator must be TP.")
@counted
def false_positive_rate(c: Counts) -> Any:
    return ratio(c.fp, c.fp + c.tn)


@precision.mistake("You divide TP by the errors, FP + FN. TP belongs in the denominator too.")
@recall.mistake("You divide TP by the errors, FP + FN. TP belongs in the denominator too.")
@counted
def over_all_errors(c: Counts) -> Any:
    return ratio(c.tp, c.fp + c.fn)


@precision.mistake("Your FP counts every predicted 1. Count only those that are really 0.")
@counted
def every_alarm_false(c: Counts) -> Any:
    return ratio(c.tp, 2 * c.tp + c.fp)


@precision.mistake("Your FP counts every true 0. Count only those predicted to be 1.")
@counted
def every_negative_false(c: Counts) -> Any:
    return ratio(c.tp, c.tp + c.fp + c.tn)


@precision.mistake("Your TP counts every predicted 1. Count only those that are really 1.")
@counted
def every_alarm_true(c: Counts) -> Any:
    return ratio(c.tp + c.fp, c.tp + 2 * c.fp)


@precision.mistake("Your numerator counts every true 1, found or not." + PRECISION)
@counted
def actual_over_predicted(c: Counts) -> Any:
    return ratio(c.tp + c.fn, c.tp + c.fp)


@precision.mistake("You divide by TP - FP." + PRECISION)
@counted
def false_positives_subtracted(c: Counts) -> Any:
    return ratio(c.tp, c.tp - c.fp)


@recall.mistake("You divide by TP - FN." + RECALL)
@counted
def false_negatives_subtracted(c: Counts) -> Any:
    return ratio(c.tp, c.tp - c.fn)


@recall.mistake("Your FN counts every true 1. Count only those predicted to be 0.")
@counted
def every_positive_missed(c: Counts) -> Any:
    return ratio(c.tp, 2 * c.tp + c.fn)


@recall.mistake("Your FN counts every predicted 0. Count only those that are really 1.")
@counted
def every_zero_a_miss(c: Counts) -> Any:
    return ratio(c.tp, c.tp + c.fn + c.tn)


@recall.mistake("Your TP counts every true 1. Count only those predicted to be 1.")
@counted
def every_positive_found(c: Counts) -> Any:
    return ratio(c.tp + c.fn, c.tp + 2 * c.fn)


@precision.mistake("Your ratio is upside down." + PRECISION)
@counted
def precision_inverted(c: Counts) -> Any:
    return ratio(c.tp + c.fp, c.tp)


@recall.mistake("Your ratio is upside down." + RECALL)
@counted
def recall_inverted(c: Counts) -> Any:
    return ratio(c.tp + c.fn, c.tp)


@precision.mistake("Your denominator is 1 too large. Test for zero with an if; do not add to it.")
@counted
def precision_padded(c: Counts) -> Any:
    return c.tp / (c.tp + c.fp + 1)


@recall.mistake("Your denominator is 1 too large. Test for zero with an if; do not add to it.")
@counted
def recall_padded(c: Counts) -> Any:
    return c.tp / (c.tp + c.fn + 1)


@precision.mistake("You average the precision of both classes. Return that of class 1 alone.")
@counted
def macro_precision(c: Counts) -> Any:
    return (P(c) + P(flipped(c))) / 2


@precision.mistake(PERCENT)
@counted
def precision_in_percent(c: Counts) -> Any:
    return 100 * P(c)


@recall.mistake(PERCENT)
@counted
def recall_in_percent(c: Counts) -> Any:
    return 100 * R(c)


@precision.mistake("When nothing is predicted positive, TP + FP is zero. Return 0.0 in that case.")
@counted
def precision_unguarded(c: Counts) -> Any:
    return c.tp / (c.tp + c.fp)


@recall.mistake("When no true label is 1, TP + FN is zero. Return 0.0 in that case.")
@counted
def recall_unguarded(c: Counts) -> Any:
    return c.tp / (c.tp + c.fn)


@precision.mistake("Your test for zero misses a case. It is TP + FP that must not be zero.")
@counted
def precision_guards_wrong_sum(c: Counts) -> Any:
    return c.tp / (c.tp + c.fp) if c.tp + c.fn else 0.0


@recall.mistake("Your test for zero misses a case. It is TP + FN that must not be zero.")
@counted
def recall_guards_wrong_sum(c: Counts) -> Any:
    return c.tp / (c.tp + c.fn) if c.tp + c.fp else 0.0


@precision.mistake("You return 0 whenever FP is zero. With no false alarms, precision can be 1.")
@counted
def zero_without_false_positives(c: Counts) -> Any:
    return P(c) if c.fp else 0.0


@recall.mistake("You return 0 whenever FN is zero. With no misses, recall can be 1.")
@counted
def zero_without_false_negatives(c: Counts) -> Any:
    return R(c) if c.fn else 0.0


@precision.mistake(RETURNS_ONE)
@counted
def precision_defaults_to_one(c: Counts) -> Any:
    return P(c) if c.tp + c.fp else 1.0


@recall.mistake(RETURNS_ONE)
@counted
def recall_defaults_to_one(c: Counts) -> Any:
    return R(c) if c.tp + c.fn else 1.0


@f1.mistake(RETURNS_ONE)
@counted
def f1_defaults_to_one(c: Counts) -> Any:
    return F(c) if c.tp else 1.0


@f1.mistake("You took the ordinary mean of precision and recall, not the harmonic one." + F1)
@counted
def arithmetic_mean(c: Counts) -> Any:
    return (P(c) + R(c)) / 2


@f1.mistake("You took the geometric mean of precision and recall, not the harmonic one." + F1)
@counted
def geometric_mean(c: Counts) -> Any:
    return (P(c) * R(c)) ** 0.5


@f1.mistake("Your result is half the F1 score: the factor 2 on top is missing." + F1)
@counted
def no_factor_two(c: Counts) -> Any:
    return F(c) / 2


@f1.mistake("You return the product of precision and recall." + F1)
@counted
def product(c: Counts) -> Any:
    return P(c) * R(c)


@f1.mistake("You never divide by P + R." + F1)
@counted
def doubled_product(c: Counts) -> Any:
    return 2 * P(c) * R(c)


@f1.mistake(BRACKETS + "2PR / P + R is 3R.")
@counted
def f1_not_bracketed(c: Counts) -> Any:
    return 2 * P(c) * R(c) / P(c) + R(c)


@f1.mistake("Your sum is on top and your product below." + F1)
@counted
def sum_over_product(c: Counts) -> Any:
    return ratio(2 * (P(c) + R(c)), P(c) * R(c))


@f1.mistake("Your ratio is upside down." + F1)
@counted
def f1_inverted(c: Counts) -> Any:
    return ratio(1, F(c))


@f1.mistake("You divide by P - R." + F1)
@counted
def over_difference(c: Counts) -> Any:
    return ratio(2 * P(c) * R(c), P(c) - R(c))


@f1.mistake("TP is doubled on top but not below. In counts, F1 is 2TP / (2TP + FP + FN).")
@counted
def doubled_on_top_only(c: Counts) -> Any:
    return ratio(2 * c.tp, c.tp + c.fp + c.fn)


@f1.mistake("You raise P + R to at least 1, but it may rightly be less. Treat only zero specially.")
@counted
def sum_floored_at_one(c: Counts) -> Any:
    return 2 * P(c) * R(c) / max(P(c) + R(c), 1)


@f1.mistake("Your denominator is 1 too large. Test for zero with an if; do not add to it.")
@counted
def f1_padded(c: Counts) -> Any:
    return 2 * P(c) * R(c) / (P(c) + R(c) + 1)


@f1.mistake("You compute P + R / 2." + F1)
@counted
def half_of_recall_only(c: Counts) -> Any:
    return P(c) + R(c) / 2


@f1.mistake("You return the smaller of precision and recall." + F1)
@counted
def smaller_of_the_two(c: Counts) -> Any:
    return min(P(c), R(c))


@f1.mistake("You combine the precision with TN / (TN + FP)." + F1)
@counted
def specificity_for_recall(c: Counts) -> Any:
    return ratio(2 * P(c) * R(flipped(c)), P(c) + R(flipped(c)))


@f1.mistake("Your result is the F1 score of class 0. Here 1 is the positive class.")
@counted
def f1_of_negatives(c: Counts) -> Any:
    return F(flipped(c))


@f1.mistake("You average the F1 scores of both classes. Return that of class 1 alone.")
@counted
def macro_f1(c: Counts) -> Any:
    return (F(c) + F(flipped(c))) / 2


@f1.mistake("Your TP counts every right prediction, 0s too. Count only the right 1s.")
@counted
def matches_as_tp_in_f1(c: Counts) -> Any:
    return F(c._replace(tp=c.tp + c.tn))


@f1.mistake("You combine the accuracy with the recall." + F1)
@counted
def accuracy_for_precision(c: Counts) -> Any:
    right = (c.tp + c.tn) / sum(c)
    return ratio(2 * right * R(c), right + R(c))


@f1.mistake("You round precision and recall before you combine them. Keep all their digits.")
@counted
def rounded_parts(c: Counts) -> Any:
    p, r = round(P(c), 2), round(R(c), 2)
    return ratio(2 * p * r, p + r)


@f1.mistake(PERCENT)
@counted
def f1_in_percent(c: Counts) -> Any:
    return 100 * F(c)


@f1.mistake("With no true positive, P + R is zero and you divide by it. Return 0.0 in that case.")
@counted
def f1_unguarded(c: Counts) -> Any:
    return 2 * P(c) * R(c) / (P(c) + R(c))


@f1.mistake("Precision and recall have denominators that can be zero too. Count each as 0.0 then.")
@counted
def parts_unguarded(c: Counts) -> Any:
    p, r = c.tp / (c.tp + c.fp), c.tp / (c.tp + c.fn)
    return ratio(2 * p * r, p + r)


@f1.mistake("When both arrays hold only 0s, your denominator is zero. Return 0.0 in that case.")
@counted
def counts_unguarded(c: Counts) -> Any:
    return 2 * c.tp / (2 * c.tp + c.fp + c.fn)
