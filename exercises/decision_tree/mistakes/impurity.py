from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from exercises.decision_tree.tasks import entropy, gini
from exercises.shorthand import declare

Measure = Callable[[Any], Any]


def counts(y: Any) -> Any:
    found = np.bincount(y)
    return found[found > 0]


def shares(y: Any) -> Any:
    return counts(y) / len(y)


def terms(p: Any) -> Any:
    """Each class's part of the entropy."""
    p = np.asarray(p)
    return -p[p != 0] * np.log2(p[p != 0])


def H(p: Any) -> Any:
    return terms(p).sum()


def G(p: Any) -> Any:
    return 1 - np.sum(np.square(p))


def either(p: float) -> list[float]:
    return [p, 1 - p]


def first_seen(y: Any) -> Any:
    """The shares in the order of a Counter."""
    return np.array([np.mean(y == label) for label in dict.fromkeys(y.tolist())])


SHARE = " A class's p is its count divided by the number of labels."
ANY_CLASSES = " There can be any number of classes: give each its own term."
ONE_TERM = " If you use a loop, add to the total on each pass, and return after the loop."
# The same wrong shares spoil both measures.
WRONG_SHARES: dict[str, tuple[str, Measure]] = {
    "counts_for_shares": ("You use the counts as they are." + SHARE, counts),
    "divides_by_classes": (
        "You divide the counts by the number of classes." + SHARE,
        lambda y: counts(y) / len(counts(y)),
    ),
    "divides_by_one_less": (
        "You divide the counts by one less than the number of labels." + SHARE,
        lambda y: counts(y) / (len(y) - 1),
    ),
    "divides_by_label_sum": (
        "You divide the counts by the sum of the label values." + SHARE,
        lambda y: counts(y) / y.sum(),
    ),
    "floor_division": (
        "Your shares are rounded down to whole numbers. Divide with /, not //.",
        lambda y: counts(y) // len(y),
    ),
    "equal_shares": (
        "You take every class as equally common." + SHARE,
        lambda y: np.full(len(counts(y)), 1 / len(counts(y))),
    ),
    "each_class_counted_once": (
        "You count each class once, however often it occurs." + SHARE,
        lambda y: np.full(len(counts(y)), 1 / len(y)),
    ),
    "labels_as_probabilities": (
        "You use the labels themselves as probabilities." + SHARE,
        lambda y: y,
    ),
    "labels_normalised": (
        "You divide the labels by their sum, as if they were counts." + SHARE,
        lambda y: y / y.sum(),
    ),
    "labels_over_length": (
        "You divide the label values, not their counts." + SHARE,
        lambda y: y / len(y),
    ),
    "distinct_labels_over_length": (
        "You divide the distinct labels, not their counts. Ask np.unique for return_counts.",
        lambda y: np.unique(y) / len(y),
    ),
    "term_for_each_sample": (
        "You add a term for every sample, so a class counts as often as it occurs. Add one for "
        "each distinct class.",
        lambda y: np.bincount(y)[y] / len(y),
    ),
    "mean_label_as_share": (
        "You take the mean label as p, which works only for labels 0 and 1." + ANY_CLASSES,
        lambda y: either(y.mean()),
    ),
    "ones_against_the_rest": (
        "You assume two classes: label 1 and all the rest." + ANY_CLASSES,
        lambda y: either(np.mean(y == 1)),
    ),
    "zeros_against_the_rest": (
        "You assume two classes: label 0 and all the rest." + ANY_CLASSES,
        lambda y: either(np.mean(y == 0)),
    ),
    "majority_against_the_rest": (
        "You assume two classes: the commonest and all the rest." + ANY_CLASSES,
        lambda y: either(shares(y).max()),
    ),
    "only_zeros_and_ones": (
        "Only the labels 0 and 1 get a term." + ANY_CLASSES,
        lambda y: [np.mean(y == 0), np.mean(y == 1)],
    ),
    "majority_only": (
        "Only the commonest class gets a term." + ANY_CLASSES,
        lambda y: [shares(y).max()],
    ),
    "only_ones": ("Only label 1 gets a term." + ANY_CLASSES, lambda y: [np.mean(y == 1)]),
    "smallest_label_only": (
        "Only the smallest label's term counts." + ONE_TERM,
        lambda y: shares(y)[:1],
    ),
    "largest_label_only": (
        "Only the largest label's term counts." + ONE_TERM,
        lambda y: shares(y)[-1:],
    ),
    "first_class_only": (
        "Only the term of the first class that you meet counts." + ONE_TERM,
        lambda y: first_seen(y)[:1],
    ),
    "last_class_only": (
        "Only the term of the last class that you meet counts." + ONE_TERM,
        lambda y: first_seen(y)[-1:],
    ),
    "skips_label_zero": (
        "Label 0 gets no term. It is a class like any other.",
        lambda y: counts(y[y > 0]) / len(y),
    ),
    "skips_largest_label": (
        "The largest label gets no term. A range stops before its end.",
        lambda y: shares(y)[:-1],
    ),
    "assumes_no_gaps": (
        "You assume that K classes are labelled 0 to K - 1. Loop over the labels that really "
        "occur.",
        lambda y: np.bincount(y)[: len(counts(y))] / len(y),
    ),
}


def measured(measure: Measure, wrong_shares: Measure) -> Measure:
    return lambda y: measure(wrong_shares(y))


for impurity, measure in ((entropy, H), (gini, G)):
    declare(
        impurity, **{name: (text, measured(measure, p)) for name, (text, p) in WRONG_SHARES.items()}
    )

BITS = " Bits need base 2: np.log2."
declare(
    entropy,
    natural_log=(
        "You use the natural logarithm, which gives nats." + BITS,
        lambda y: H(shares(y)) * np.log(2),
    ),
    base_ten=("You use the base-10 logarithm." + BITS, lambda y: H(shares(y)) * np.log10(2)),
    base_is_class_count=(
        "You scale the entropy to at most 1, as a logarithm to the base of the class count does."
        + BITS,
        lambda y: H(shares(y)) / np.log2(max(len(counts(y)), 2)),
    ),
    no_minus=(
        "Your sign is wrong. Each log2(p) is negative, so the sum takes exactly one minus.",
        lambda y: -H(shares(y)),
    ),
    unweighted_logs=(
        "You add up -log2(p) alone. Weight each by its p.",
        lambda y: -np.log2(shares(y)).sum(),
    ),
    mean_of_logs=(
        "You average -log2(p) evenly over the classes. Weight each by its p.",
        lambda y: -np.log2(shares(y)).mean(),
    ),
    weighted_by_counts=(
        "You weight each -log2(p) by the class's count. Weight it by its share, p.",
        lambda y: len(y) * H(shares(y)),
    ),
    log_of_counts=(
        "You take the logarithm of the count, not of the share." + SHARE,
        lambda y: -shares(y) @ np.log2(counts(y)),
    ),
    mean_for_sum=(
        "You average the classes' terms. Add them: p already does the weighting.",
        lambda y: terms(shares(y)).mean(),
    ),
    divided_by_samples=(
        "You divide the finished sum by the number of labels. p already holds that division.",
        lambda y: H(shares(y)) / len(y),
    ),
    natural_log_no_minus=(
        "Your sign is wrong, and you use the natural logarithm." + BITS,
        lambda y: -H(shares(y)) * np.log(2),
    ),
    log_arguments_exchanged=(
        "You take the logarithm of 2 to the base p. In math.log, the base comes second.",
        lambda y: -np.sum(shares(y) / np.log2(shares(y))),
    ),
    weighted_twice=(
        "Each log2(p) is weighted by p twice, as in a mean of -p * log2(p) over the samples. Add "
        "one term for each class.",
        lambda y: shares(y) @ terms(shares(y)),
    ),
    no_sum=("You return a term for each class. Add them up.", lambda y: terms(shares(y))),
    log_outside_sum=(
        "You take one logarithm, of the sum of p². Each class needs its own p * log2(p).",
        lambda y: -np.log2(shares(y) @ shares(y)),
    ),
    p_inside_log=(
        "You take the logarithm of p * p. One p belongs outside it, as a factor.",
        lambda y: -np.log2(shares(y) ** 2).sum(),
    ),
    log_of_complement=(
        "You take the logarithm of 1 - p. Each term is -p * log2(p).",
        lambda y: -shares(y) @ np.log2(1 - shares(y)),
    ),
    both_terms_per_class=(
        "You add a term in 1 - p for each class too. The other classes already cover that.",
        lambda y: H(shares(y)) + H(1 - shares(y)),
    ),
    keeps_zero_counts=(
        "A class that does not occur has p = 0, and log2(0) is undefined. Leave those classes out.",
        lambda y: -np.bincount(y) @ np.log2(np.bincount(y) / len(y)) / len(y),
    ),
)

declare(
    gini,
    no_complement=(
        "You return the sum of p², which measures purity. The impurity is 1 minus that.",
        lambda y: 1 - G(shares(y)),
    ),
    one_left_out=("You subtract the squares from 0. Start from 1.", lambda y: G(shares(y)) - 1),
    adds_squares=("You add the squares to 1. Subtract them.", lambda y: 2 - G(shares(y))),
    always_zero=(
        "You always get 0, as 1 minus the plain sum of the shares does. Square each share before "
        "you add them.",
        lambda y: 0.0,
    ),
    doubled_for_square=(
        "You always get -1, as doubling each share does. A square is ** 2, not * 2.",
        lambda y: -1.0,
    ),
    complement_inside_sum=(
        "You take 1 - p² for each class and add those. Subtract from 1 once, after the sum.",
        lambda y: np.sum(1 - shares(y) ** 2),
    ),
    squares_complements=(
        "You add up (1 - p)². Square each p, add, then subtract from 1.",
        lambda y: np.sum((1 - shares(y)) ** 2),
    ),
    complement_of_squared_complements=(
        "You square 1 - p, which gives the same only for two classes. Square p.",
        lambda y: G(1 - shares(y)),
    ),
    complements_only=(
        "You add up 1 - p, which only counts the classes. Square each p, add, then subtract from "
        "1.",
        lambda y: np.sum(1 - shares(y)),
    ),
    mean_of_products=(
        "You average p(1 - p) over the classes. Add those terms.",
        lambda y: G(shares(y)) / len(counts(y)),
    ),
    multiplies_squares=(
        "You multiply the squared shares together. Add them.",
        lambda y: 1 - np.prod(shares(y) ** 2),
    ),
    squares_over_samples=(
        "You divide the sum of squares by the number of labels. p already holds that division.",
        lambda y: 1 - np.sum(shares(y) ** 2) / len(y),
    ),
    square_outside=(
        "You square the finished impurity. Only the shares are squared.",
        lambda y: G(shares(y)) ** 2,
    ),
    mean_for_sum=(
        "You average the squared shares. Add them.",
        lambda y: 1 - np.mean(shares(y) ** 2),
    ),
    no_sum=(
        "You return 1 - p² for each class. Add the squares first, then subtract from 1.",
        lambda y: 1 - shares(y) ** 2,
    ),
    total_not_squared=(
        "You square the counts but not the total that divides them. Square the whole share.",
        lambda y: 1 - counts(y) @ shares(y),
    ),
    only_total_squared=(
        "Brackets are missing: count / n ** 2 squares only n.",
        lambda y: 1 - 1 / len(y),
    ),
    root_for_square=(
        "You take the root of each share. Square it.",
        lambda y: 1 - np.sqrt(shares(y)).sum(),
    ),
    misclassification_rate=(
        "You return 1 minus the largest share, the error rate. Gini uses every share, squared.",
        lambda y: 1 - shares(y).max(),
    ),
    product_of_shares=(
        "You return twice the product of the shares, which works only for two classes."
        + ANY_CLASSES,
        lambda y: 2 * shares(y).prod(),
    ),
    subtracts_from_running_total=(
        "You subtract the running total on every pass. Add up the squares, then subtract once.",
        lambda y: reduce(lambda total, p: 1 - (total + p**2), shares(y), 0.0),
    ),
)
