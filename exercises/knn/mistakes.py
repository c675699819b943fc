from collections import Counter
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from exercises.knn.tasks import (
    MEASURES,
    KNearestNeighbors,
    euclidean_distance,
    knn_predict,
    majority_vote,
    nearest_neighbors,
)
from exercises.shorthand import declare
from reference import knn as reference

STEPS = " Subtract, square each difference, add the squares, then take one square root."
ALL_FEATURES = " Every feature adds its squared difference, however many there are."
MANHATTAN = "This is the Manhattan distance, the sum of the differences' sizes."
CANCELS = "You add up the differences before squaring, so those of opposite sign cancel."
FARTHEST = "You pick the farthest samples. The nearest have the smallest distances."
SKIPS_NEAREST = "You skip the nearest sample. The query is not a training row, so start at 0."
UNSORTED = (
    "You take the first k training rows wherever they lie. If you sort the distances, keep track "
    "of the row that each came from: np.argsort does."
)

declare(
    euclidean_distance,
    no_root=(
        "The square root is missing: you return the squared distance.",
        lambda a, b: np.sum((a - b) ** 2),
    ),
    root_twice=(
        "You take the square root twice. np.linalg.norm has already taken it once.",
        lambda a, b: np.sum((a - b) ** 2) ** 0.25,
    ),
    halved_for_root=(
        "You halve the sum of squares instead of taking its root. x ** 1/2 means (x ** 1) / 2: "
        "write x ** 0.5.",
        lambda a, b: np.sum((a - b) ** 2) / 2,
    ),
    squared_for_root=(
        "You square the sum of squares where its square root is needed.",
        lambda a, b: np.sum((a - b) ** 2) ** 2,
    ),
    manhattan=(
        MANHATTAN + " A root of each square only undoes it: take one root, of the sum.",
        lambda a, b: np.abs(a - b).sum(),
    ),
    square_outside_sum=(CANCELS + STEPS, lambda a, b: abs(np.sum(a - b))),
    square_outside_sum_no_root=(
        CANCELS + " The root is missing too.",
        lambda a, b: np.sum(a - b) ** 2,
    ),
    sum_of_differences=(
        "You only add up the signed differences." + STEPS,
        lambda a, b: np.sum(a - b),
    ),
    not_squared=(
        "The differences under your root are not squared." + STEPS,
        lambda a, b: np.sqrt(np.sum(a - b)),
    ),
    not_squared_reversed=(
        "The differences b - a under your root are not squared." + STEPS,
        lambda a, b: np.sqrt(np.sum(b - a)),
    ),
    absolute_for_square=(
        "You add absolute differences under the root, not squared ones.",
        lambda a, b: np.sqrt(np.abs(a - b).sum()),
    ),
    doubled_for_square=(
        "You double each difference instead of squaring it. A square is ** 2, not * 2.",
        lambda a, b: np.sqrt(np.sum((a - b) * 2)),
    ),
    mean_for_sum=(
        "You average the squared differences, as RMSE does. A distance adds them.",
        lambda a, b: np.sqrt(np.mean((a - b) ** 2)),
    ),
    mean_and_no_root=(
        "This is the mean squared difference." + STEPS,
        lambda a, b: np.mean((a - b) ** 2),
    ),
    no_sum=(
        "You return a distance for each feature. Add the squares before the root.",
        lambda a, b: np.abs(a - b),
    ),
    squares_only=(
        "You return the squared differences. Add them and take the root.",
        lambda a, b: (a - b) ** 2,
    ),
    largest_difference=(
        "Only the largest difference counts in your result." + ALL_FEATURES,
        lambda a, b: np.abs(a - b).max(),
    ),
    skips_last_feature=(
        "You leave out the last feature. These points carry no label column, and range(n) already "
        "stops at n - 1.",
        lambda a, b: np.linalg.norm((a - b)[:-1]),
    ),
    skips_first_feature=(
        "You leave out the first feature. Python counts from 0.",
        lambda a, b: np.linalg.norm((a - b)[1:]),
    ),
    two_features_only=(
        "You use only the first two features." + ALL_FEATURES,
        lambda a, b: np.linalg.norm((a - b)[:2]),
    ),
    first_feature_only=(
        "Only the first feature counts in your result. If you use a loop, is the return inside it?",
        lambda a, b: abs(a[0] - b[0]),
    ),
    last_feature_only=(
        "Only the last feature counts in your result. If you use a loop, add to the total (+=).",
        lambda a, b: abs(a[-1] - b[-1]),
    ),
    root_inside_loop=(
        "You take the root of the running total on every pass. Take it once, after the loop.",
        lambda a, b: reduce(lambda total, d: np.sqrt(total + d**2), a - b, 0.0),
    ),
    adds_points=(
        "You add the two points' coordinates. A distance comes from their differences.",
        lambda a, b: np.linalg.norm(a + b),
    ),
    difference_of_squares=(
        "You square before subtracting, but a² - b² is not (a - b)².",
        lambda a, b: np.sqrt(np.sum(a**2 - b**2)),
    ),
    size_of_difference_of_squares=(
        "You square before subtracting, and the size of a² - b² is not (a - b)².",
        lambda a, b: np.sqrt(abs(np.sum(a**2 - b**2))),
    ),
    sizes_of_differences_of_squares=(
        "You square each coordinate before subtracting, but |a² - b²| is not (a - b)².",
        lambda a, b: np.sqrt(np.abs(a**2 - b**2).sum()),
    ),
    sum_of_both_squares=(
        "You add the squares of both points' coordinates. Square their differences.",
        lambda a, b: np.sqrt(np.sum(a**2 + b**2)),
    ),
    only_b_squared=(
        "Brackets are missing: a - b ** 2 squares only b.",
        lambda a, b: np.sqrt(np.sum(a - b**2)),
    ),
    difference_of_lengths=(
        "You subtract the points' distances from the origin. Subtract the points first, then "
        "measure.",
        lambda a, b: np.linalg.norm(a) - np.linalg.norm(b),
    ),
    size_of_difference_of_lengths=(
        "You compare the points' distances from the origin. Subtract the points first, then "
        "measure.",
        lambda a, b: abs(np.linalg.norm(a) - np.linalg.norm(b)),
    ),
    sizes_subtracted=(
        "You drop the coordinates' signs before subtracting, so -3 and 3 seem to be one place.",
        lambda a, b: np.linalg.norm(np.abs(a) - np.abs(b)),
    ),
    all_pairs=(
        "Every coordinate of a meets every coordinate of b, by broadcasting or nested loops. Pair "
        "each only with its own.",
        lambda a, b: np.linalg.norm(np.subtract.outer(a, b)),
    ),
)

euclidean = MEASURES["euclidean"]

declare(
    nearest_neighbors,
    farthest=(FARTHEST, lambda X, x, k: np.argsort(-euclidean(X - x))[:k]),
    end_of_the_order=(
        FARTHEST + " They come first in a sort, not last.",
        lambda X, x, k: np.argsort(euclidean(X - x))[-k:],
    ),
    returns_distances=(
        "You return the distances. Return the row numbers that they belong to.",
        lambda X, x, k: np.sort(euclidean(X - x))[:k],
    ),
    returns_rows=(
        "You return the samples themselves. Return their row numbers.",
        lambda X, x, k: X[np.argsort(euclidean(X - x))[:k]],
    ),
    in_row_order=(
        "These are the right rows, but in row order. Put the nearest first.",
        lambda X, x, k: np.sort(np.argsort(euclidean(X - x))[:k]),
    ),
    ignores_k=(
        "You return every row in order. Keep only the first k.",
        lambda X, x, k: np.argsort(euclidean(X - x)),
    ),
    skips_nearest=(SKIPS_NEAREST, lambda X, x, k: np.argsort(euclidean(X - x))[1 : k + 1]),
    unsorted=(UNSORTED, lambda X, x, k: np.arange(k)),
    manhattan=(
        "You rank by Manhattan distance. Square the differences.",
        lambda X, x, k: np.argsort(MEASURES["manhattan"](X - x), stable=True)[:k],
    ),
)

Vote = Callable[[Any], Any]


def first_winner(votes: Any) -> Any:
    return Counter(votes).most_common(1)[0][0]


def smallest_winner(votes: Any) -> Any:
    return first_winner(sorted(votes))


def tally(votes: Any) -> list[int]:
    """The count of each label that occurs, in sorted order, as np.unique gives it."""
    return [votes.count(label) for label in sorted(set(votes))]


def top(votes: Any) -> int:
    counts = tally(votes)
    return counts.index(max(counts))


NOT_AMOUNTS = " Labels are names, not amounts: count how often each occurs."
TWO_CLASSES = "Your vote knows only the labels 0 and 1. Count whichever labels occur."
# Each takes a list of labels, nearest first.
VOTES: dict[str, tuple[str, Vote]] = {
    "largest_label": (
        "You pick the largest label, not the one with the most votes. max of a Counter or a dict "
        "compares its keys.",
        max,
    ),
    "smallest_label": ("You pick the smallest label, not the one with the most votes.", min),
    "fewest_votes": (
        "You pick the label with the fewest votes. The winner has the most.",
        lambda v: min(v, key=v.count),
    ),
    "returns_count": (
        "You return the winner's number of votes. Return its label.",
        lambda v: max(tally(v)),
    ),
    "returns_label_and_count": (
        "You return the winning label together with its count. Return only the label.",
        lambda v: Counter(v).most_common(1)[0],
    ),
    "returns_position": (
        "You return the position of the largest count. Use it to look up the label that was "
        "counted there.",
        top,
    ),
    "position_in_wrong_list": (
        "You find the position of the largest count, but look it up among the votes. It is a "
        "position among the distinct labels.",
        lambda v: v[top(v)],
    ),
    "label_as_position": (
        "You find the winning label, then use it as a position among the votes. It is already the "
        "answer.",
        lambda v: v[smallest_winner(v)],
    ),
    "mean_label": ("You average the labels." + NOT_AMOUNTS, lambda v: sum(v) / len(v)),
    "rounded_mean": (
        "You round the mean label, which works only for 0 and 1." + NOT_AMOUNTS,
        lambda v: round(sum(v) / len(v)),
    ),
    "truncated_mean": (
        "You take the mean label and cut off its fraction." + NOT_AMOUNTS,
        lambda v: sum(v) // len(v),
    ),
    "sum_over_half": (
        TWO_CLASSES + " Comparing their sum or mean with a half cannot do that.",
        lambda v: int(sum(v) > len(v) / 2),
    ),
    "ones_against_zeros": (TWO_CLASSES, lambda v: int(v.count(1) > v.count(0))),
    "median_label": (
        "You take the middle label, which need not win when there are three or more." + NOT_AMOUNTS,
        lambda v: (sorted(v)[len(v) // 2] + sorted(v)[(len(v) - 1) // 2]) / 2,
    ),
}


def ranked(X: Any, y: Any, queries: Any, measure: Vote = euclidean) -> Any:
    """For each query, a list of all the training labels, nearest first."""
    return y[np.argsort(measure(X - queries[:, np.newaxis]))].tolist()


def voting(vote: Vote) -> Callable[..., Any]:
    return lambda X, y, queries, k: [vote(labels[:k]) for labels in ranked(X, y, queries)]


def choosing(voters: Callable[[Any, int], Any], vote: Vote = first_winner) -> Callable[..., Any]:
    return lambda X, y, queries, k: [vote(voters(labels, k)) for labels in ranked(X, y, queries)]


def measuring(measure: Vote) -> Callable[..., Any]:
    return lambda X, y, queries, k: [first_winner(v[:k]) for v in ranked(X, y, queries, measure)]


def of_array(vote: Vote) -> Vote:
    return lambda labels: vote(labels.tolist())


right = voting(first_winner)
TOO_MANY = "k + 1 neighbours vote in your code. A slice [:k] already holds k of them."
TOO_FEW = "Only k - 1 neighbours vote in your code. A slice [:k] holds exactly k."
WHICH = "Your neighbours are chosen by "

declare(majority_vote, **{name: (text, of_array(vote)) for name, (text, vote) in VOTES.items()})
declare(knn_predict, **{name: (text, voting(vote)) for name, (text, vote) in VOTES.items()})
declare(
    knn_predict,
    no_vote=(
        "You return the neighbours' labels. Let them vote, for one label per query.",
        voting(list),
    ),
    ones_against_the_rest=(
        TWO_CLASSES + " You give 1 unless most votes are for 0.",
        voting(lambda v: int(v.count(0) < len(v) / 2)),
    ),
    nearest_only=(
        "The single nearest sample decides, whatever k is. Let all k neighbours vote.",
        voting(lambda v: v[0]),
    ),
    kth_only=(
        "Only the k-th nearest sample decides. Let all k neighbours vote.",
        voting(lambda v: v[-1]),
    ),
    farthest=(FARTHEST, choosing(lambda v, k: v[-k:])),
    skips_nearest=(SKIPS_NEAREST, choosing(lambda v, k: v[1 : k + 1])),
    always_three=(
        "Three neighbours vote in your code, whatever k is.",
        choosing(lambda v, k: v[:3]),
    ),
    always_five=("Five neighbours vote in your code, whatever k is.", choosing(lambda v, k: v[:5])),
    everyone_votes=(
        "Every query gets the commonest label of the whole training set. Only its k nearest "
        "samples may vote.",
        choosing(lambda v, k: v),
    ),
    one_too_many=(TOO_MANY, choosing(lambda v, k: v[: k + 1])),
    one_too_many_sorted=(TOO_MANY, choosing(lambda v, k: v[: k + 1], smallest_winner)),
    one_too_few=(TOO_FEW, choosing(lambda v, k: v[: k - 1])),
    one_too_few_sorted=(TOO_FEW, choosing(lambda v, k: v[: k - 1], smallest_winner)),
    unsorted=(UNSORTED, lambda X, y, queries, k: [first_winner(y[:k].tolist())] * len(queries)),
    manhattan=(
        WHICH + "Manhattan distance. Square the differences before adding them.",
        measuring(MEASURES["manhattan"]),
    ),
    largest_difference=(
        WHICH + "their largest difference alone." + ALL_FEATURES,
        measuring(MEASURES["largest"]),
    ),
    square_outside_sum=(
        CANCELS + " That picks the wrong neighbours.",
        measuring(MEASURES["cancelling"]),
    ),
    not_squared=(
        WHICH + "the signed sum of sample minus query." + STEPS,
        measuring(lambda d: d.sum(axis=-1)),
    ),
    not_squared_reversed=(
        WHICH + "the signed sum of query minus sample." + STEPS,
        measuring(lambda d: -d.sum(axis=-1)),
    ),
    first_feature_only=(
        WHICH + "the first feature alone." + ALL_FEATURES,
        measuring(MEASURES["first"]),
    ),
    last_feature_only=(
        WHICH + "the last feature alone." + ALL_FEATURES,
        measuring(MEASURES["last"]),
    ),
    skips_last_feature=(
        WHICH + "every feature but the last. X_train has no label column.",
        measuring(lambda d: euclidean(d[..., :-1])),
    ),
    skips_first_feature=(
        WHICH + "every feature but the first. Python counts from 0.",
        measuring(lambda d: euclidean(d[..., 1:])),
    ),
    two_features_only=(
        WHICH + "the first two features alone." + ALL_FEATURES,
        measuring(lambda d: euclidean(d[..., :2])),
    ),
    adds_points=(
        WHICH + "sample plus query. A distance comes from their difference.",
        lambda X, y, queries, k: right(X, y, -queries, k),
    ),
    rescales_features=(
        "You standardise the features. That is often wise, but this task takes them as they are.",
        lambda X, y, queries, k: right(X / X.std(axis=0), y, queries / X.std(axis=0), k),
    ),
    first_query_only=(
        "You answer only the first query. If you use a loop, is the return inside it?",
        lambda X, y, queries, k: right(X, y, queries[:1], k),
    ),
    last_query_only=(
        "You answer only the last query. Collect a label on every pass of the loop.",
        lambda X, y, queries, k: right(X, y, queries[-1:], k),
    ),
    predicts_training_rows=(
        "You classify the rows of X_train. Classify those of X_query.",
        lambda X, y, queries, k: right(X, y, X, k),
    ),
    votes_on_row_numbers=(
        "You return the nearest sample's row number. Look up the neighbours' labels in y_train, "
        "and vote on those.",
        lambda X, y, queries, k: right(X, np.arange(len(y)), queries, k),
    ),
    returns_row_numbers=(
        "You return the neighbours' row numbers. Look up their labels in y_train, and vote on "
        "those.",
        lambda X, y, queries, k: voting(list)(X, np.arange(len(y)), queries, k),
    ),
)


@knn_predict.mistake("Nearer neighbours weigh more in your vote. Here each has exactly one vote.")
def weighted_by_distance(X: Any, y: Any, queries: Any, k: int) -> Any:
    distances = np.sort(euclidean(X - queries[:, np.newaxis]))[:, :k]
    rows = zip(ranked(X, y, queries), 1 / (distances + 1e-9))
    return [np.bincount(labels[:k], weights).argmax() for labels, weights in rows]


@knn_predict.mistake("Distances to earlier queries stay in your list. Start it afresh for each.")
def keeps_old_distances(X: Any, y: Any, queries: Any, k: int) -> Any:
    nearest: list[Any] = []
    predictions = []
    for distances in euclidean(X - queries[:, np.newaxis]).tolist():
        nearest = sorted([*nearest, *zip(distances, y.tolist())])[:k]
        predictions.append(first_winner(label for _, label in nearest))
    return predictions


@knn_predict.mistake("Votes for earlier queries stay in your count. Start it afresh for each.")
def keeps_old_votes(X: Any, y: Any, queries: Any, k: int) -> Any:
    votes: Counter[int] = Counter()
    predictions = []
    for labels in ranked(X, y, queries):
        votes.update(labels[:k])
        predictions.append(first_winner(votes))
    return predictions


@knn_predict.mistake("You pick the class whose mean is nearest. KNN asks the k nearest samples.")
def nearest_class_mean(X: Any, y: Any, queries: Any, k: int) -> Any:
    classes = np.unique(y)
    return right(np.array([X[y == c].mean(axis=0) for c in classes]), classes, queries, 1)


@KNearestNeighbors.mistake("Three neighbours vote whatever k is. Store k, and use it in predict.")
class IgnoresK(reference.KNearestNeighbors):
    def predict(self, X: Any) -> Any:
        return right(self.X_, self.y_, X, 3)


@KNearestNeighbors.mistake("predict classifies the training samples, not the X that it is given.")
class PredictsTrainingRows(reference.KNearestNeighbors):
    def predict(self, X: Any) -> Any:
        return right(self.X_, self.y_, self.X_, self.k)


@KNearestNeighbors.mistake("A second fit changes nothing. It should replace the earlier samples.")
class KeepsFirstFit(reference.KNearestNeighbors):
    def fit(self, X: Any, y: Any) -> Any:
        return self if hasattr(self, "X_") else super().fit(X, y)
