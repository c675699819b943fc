from typing import Any

from exercises.classification_metrics.mistakes.common import (
    BRACKETS,
    F1,
    PERCENT,
    PRECISION,
    RECALL,
    RETURNS_ONE,
    ZERO,
    P,
    R,
    counted,
    flipped,
    ratio,
)
from exercises.classification_metrics.tasks import f1, precision, recall
from reference.classification_metrics import Counts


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


OR_FOR_AND = "You count a sample when either condition holds. Both must: join them with &, not |."


def either(c: Counts) -> Counts:
    """With "or", each count takes in every cell but the opposite one."""
    return Counts(*(sum(c) - opposite for opposite in reversed(c)))


@precision.mistake(OR_FOR_AND)
@counted
def or_in_precision(c: Counts) -> Any:
    return P(either(c))


@recall.mistake(OR_FOR_AND)
@counted
def or_in_recall(c: Counts) -> Any:
    return R(either(c))


@precision.mistake(OR_FOR_AND)
@counted
def either_over_predicted(c: Counts) -> Any:
    return ratio(either(c).tp, c.tp + c.fp)


@recall.mistake(OR_FOR_AND)
@counted
def either_over_actual(c: Counts) -> Any:
    return ratio(either(c).tp, c.tp + c.fn)


@precision.mistake(OR_FOR_AND)
@counted
def or_in_tp_of_precision(c: Counts) -> Any:
    return P(c._replace(tp=either(c).tp))


@recall.mistake(OR_FOR_AND)
@counted
def or_in_tp_of_recall(c: Counts) -> Any:
    return R(c._replace(tp=either(c).tp))
