from typing import Any

from exercises.classification_metrics.mistakes.common import (
    BRACKETS,
    F1,
    PERCENT,
    RETURNS_ONE,
    P,
    R,
    counted,
    flipped,
    ratio,
)
from exercises.classification_metrics.tasks import f1
from reference.classification_metrics import Counts


def F(c: Counts) -> float:
    return ratio(2 * c.tp, 2 * c.tp + c.fp + c.fn)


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
