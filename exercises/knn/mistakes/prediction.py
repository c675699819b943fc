from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np

from exercises.knn.mistakes.distance import ALL_FEATURES, CANCELS, STEPS
from exercises.knn.mistakes.neighbors import FARTHEST, SKIPS_NEAREST, UNSORTED, euclidean
from exercises.knn.mistakes.votes import (
    TWO_CLASSES,
    VOTES,
    Vote,
    first_winner,
    smallest_winner,
    top,
)
from exercises.knn.tasks import (
    MEASURES,
    KNearestNeighbors,
    knn_predict,
)
from exercises.shorthand import declare
from reference import knn as reference


def ranked(X: Any, y: Any, queries: Any, measure: Vote = euclidean) -> Any:
    """For each query, a list of all the training labels, nearest first."""
    return y[np.argsort(measure(X - queries[:, np.newaxis]))].tolist()


def voting(vote: Vote) -> Callable[..., Any]:
    return lambda X, y, queries, k: [vote(labels[:k]) for labels in ranked(X, y, queries)]


def choosing(voters: Callable[[Any, int], Any], vote: Vote = first_winner) -> Callable[..., Any]:
    return lambda X, y, queries, k: [vote(voters(labels, k)) for labels in ranked(X, y, queries)]


def measuring(measure: Vote) -> Callable[..., Any]:
    return lambda X, y, queries, k: [first_winner(v[:k]) for v in ranked(X, y, queries, measure)]


right = voting(first_winner)
TOO_MANY = "k + 1 neighbours vote in your code. A slice [:k] already holds k of them."
TOO_FEW = "Only k - 1 neighbours vote in your code. A slice [:k] holds exactly k."
WHICH = "Your neighbours are chosen by "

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
    sorted_by_label=(
        "The samples with the k smallest labels vote, wherever they lie. Pairs sort by their "
        "first entry, so put the distance first.",
        choosing(lambda v, k: sorted(v)[:k]),
    ),
    always_five=("Five neighbours vote in your code, whatever k is.", choosing(lambda v, k: v[:5])),
    everyone_votes=(
        "Every query gets the commonest label of the whole training set. Only its k nearest "
        "samples may vote.",
        choosing(lambda v, k: v),
    ),
    one_too_many=(TOO_MANY, choosing(lambda v, k: v[: k + 1])),
    one_too_many_sorted=(TOO_MANY, choosing(lambda v, k: v[: k + 1], smallest_winner)),
    one_too_many_reversed=(
        TOO_MANY,
        choosing(lambda v, k: v[: k + 1], lambda v: first_winner(sorted(v)[::-1])),
    ),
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
    difference_of_squares=(
        WHICH
        + "their distance from the origin, whatever the query. Subtract first, then square: a² - "
        "b² is not (a - b)².",
        lambda X, y, queries, k: right(X, y, 0 * queries, k),
    ),
    first_query_for_all=(
        "Every query gets the first query's label. Measure from each query in turn.",
        lambda X, y, queries, k: right(X, y, queries[:1], k) * len(queries),
    ),
    one_distance=(
        "Every query gets the first training label, as when all the distances merge into one "
        "number. Sum along axis=1, for a distance per sample.",
        lambda X, y, queries, k: [y[0]] * len(queries),
    ),
    label_as_row_number=(
        "You find the winning label, then use it as a row number in y_train. It is already the "
        "answer.",
        lambda X, y, queries, k: y[right(X, y, queries, k)],
    ),
    position_among_all_classes=(
        "You find the position of the largest count, but look it up among all the classes. It is "
        "a position among the neighbours' distinct labels.",
        lambda X, y, queries, k: np.unique(y)[voting(top)(X, y, queries, k)],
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
    smallest_row_number=(
        "You vote on the neighbours' row numbers. Look up their labels in y_train, and vote on "
        "those.",
        lambda X, y, queries, k: voting(min)(X, np.arange(len(y)), queries, k),
    ),
    label_of_smallest_row_number=(
        "The neighbour with the smallest row number decides, as in a vote on row numbers. Look up "
        "the labels first, then vote.",
        lambda X, y, queries, k: y[voting(min)(X, np.arange(len(y)), queries, k)],
    ),
    returns_row_numbers=(
        "You return the neighbours' row numbers. Look up their labels in y_train, and vote on "
        "those.",
        lambda X, y, queries, k: voting(list)(X, np.arange(len(y)), queries, k),
    ),
)


@knn_predict.mistake(
    "You add the squares down the columns, which gives a distance for each feature. Use axis=1, "
    "for one for each sample."
)
def sums_down_columns(X: Any, y: Any, queries: Any, k: int) -> Any:
    return [smallest_winner(y[np.argsort(euclidean((X - x).T))[:k]].tolist()) for x in queries]


@knn_predict.mistake("You choose neighbours by the angle between points. Use Euclidean distance.")
def cosine_similarity(X: Any, y: Any, queries: Any, k: int) -> Any:
    return right(X / (euclidean(X)[:, np.newaxis] + 1e-12), y, queries, k)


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


@KNearestNeighbors.mistake(
    "After a second fit, the earlier samples still count. It should replace them."
)
class KeepsFirstFit(reference.KNearestNeighbors):
    def fit(self, X: Any, y: Any) -> Any:
        return self if hasattr(self, "X_") else super().fit(X, y)
