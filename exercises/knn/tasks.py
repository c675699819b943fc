from collections.abc import Callable
from statistics import multimode
from typing import Any

import numpy as np
from numpy.random import Generator

from exercises.draws import quarters, signed
from exercises.fitting import used_as_in_sklearn
from exercises.knn import checks
from exercises.scenes import grid, redrawn, uneven_labels
from grader import Call, call, task
from reference import knn as reference
from reference._arrays import Labels, Matrix

Problem = tuple[Matrix, Labels, Matrix, int]  # X_train, y_train, X_query, k

# What learners measure, from the differences d. Ordinary cases have no tie under any of these, so
# that a mistake gives the same labels however its author sorts and votes.
MEASURES: dict[str, Callable[[Any], Any]] = {
    "euclidean": lambda d: np.sqrt((d**2).sum(axis=-1)),
    "manhattan": lambda d: np.abs(d).sum(axis=-1),
    "largest": lambda d: np.abs(d).max(axis=-1),
    "cancelling": lambda d: np.abs(d.sum(axis=-1)),
    "first": lambda d: np.abs(d[..., 0]),
    "last": lambda d: np.abs(d[..., -1]),
}


def two_points(rng: Generator, features: int) -> Call:
    a = quarters(rng, -8, 8, features)
    return call(a, a + signed(rng, 1.25, 6, features))


def cloud(rng: Generator, rows: int, features: int) -> Matrix:
    return rng.uniform(-9, 9, (rows, features)).round(2)


def gaps(X: Matrix, queries: Matrix, measure: str = "euclidean") -> Matrix:
    """For each query, how much farther each training sample is than the one before it."""
    distances = np.sort(MEASURES[measure](X - queries[:, np.newaxis]))
    return np.diff(distances, append=np.inf)


def one_query(rng: Generator, n: int, features: int, k: int) -> Call:
    X, x = redrawn(
        lambda: (cloud(rng, n + 1, features), cloud(rng, 1, features)),
        until=lambda drawn: gaps(*drawn).min() > 1e-3,
    )
    return call(X, x[0], k)


def scattered(rng: Generator, n: int, features: int, k: int, classes: Any) -> Problem:
    y = np.asarray(classes)[uneven_labels(rng, max(n, k + 2), len(classes))]

    def draw() -> tuple[Matrix, Matrix]:
        X, queries = cloud(rng, len(y), features), cloud(rng, 3 * n, features)
        clear = np.all([gaps(X, queries, name)[:, k - 1] > 1e-3 for name in MEASURES], axis=0)
        return X, queries[clear][: n - 1]

    X, queries = redrawn(draw, until=lambda drawn: len(drawn[1]) == n - 1)
    return X, y, queries, k


def three_groups(classes: Any, shifts: Matrix) -> Problem:
    """Far apart, with a query each. There, one label beats another by three votes to two."""
    a, b, c = classes
    y = np.array([b, a, a, b, a, a, b, b, a, b, a, c, c, a, c])
    queries = np.array([[0.0], [20], [60]]) + shifts
    X = np.repeat(queries, 5, axis=0) + np.tile(np.arange(1, 6), 3)[:, np.newaxis] * [0.5, 0.25]
    return X, y, queries[[1, 0, 2]], 5


def narrow_win(rng: Generator, n: int) -> Problem:
    """Four labels among five neighbours, so the winner has fewer than half of the votes."""
    winner, others = (0, [1, 2, 3]) if n % 2 else (3, [0, 1, 2])
    y = np.array([*rng.permutation([winner, winner, *others]), others[1]])
    X = np.vstack([quarters(rng, -2, 2, (5, 2)), [9, 9]])
    return X, y, quarters(rng, -1, 1, (2, 2)), 5


def seen_before(rng: Generator, n: int) -> Problem:
    X = rng.permutation(2 * n).reshape(n, 2).astype(float)
    return X, np.arange(n) % 3, X[::-1][:-1], 1


def large_k(rng: Generator, n: int) -> Problem:
    X, y, queries, k = scattered(rng, n, 2, n + 2, [0, 1])
    return X, y, queries[:1], k


Draw = Callable[[Generator, int], Problem]
ORDINARY: dict[str, Draw] = {
    "K = 1": lambda rng, n: scattered(rng, n, 2, 1, [0, 1]),
    "K = 3": lambda rng, n: scattered(rng, n, 3, 3, [0, 1]),
    "K = 5, other labels": lambda rng, n: scattered(rng, n, 4, 5, [1, 4]),
    "three classes": lambda rng, n: three_groups(rng.permutation(3), quarters(rng, -1, 1, (3, 2))),
}
EDGES: dict[str, Draw] = {
    "K = 2, where votes can tie": lambda rng, n: scattered(rng, n, 2, 2, [1, 3, 5]),
    "a winner with under half of the votes": narrow_win,
    "a query equal to a training sample": seen_before,
    "one query and a large K": large_k,
}


def as_calls(draws: dict[str, Draw], make: Callable[..., Call]) -> dict[str, Any]:
    return {label: lambda rng, n, draw=draw: make(*draw(rng, n)) for label, draw in draws.items()}


def fitted(X: Any, y: Any, queries: Any, k: int) -> Call:
    return call(k).then("fit", X, y).then("predict", queries)


def top_voted(X: Matrix, y: Labels, queries: Matrix, k: int) -> list[list[int]]:
    order = np.argsort(MEASURES["euclidean"](X - queries[:, np.newaxis]))
    return [multimode(votes) for votes in y[order[:, :k]].tolist()]


class TopVoted(reference.KNearestNeighbors):
    def predict(self, X: Any) -> Any:
        return top_voted(self.X_, self.y_, X, self.k)


SMALL = [[2, 2], [6, 3], [4, 9], [0, 0], [6, 9]], [1, 0, 0, 1, 1], [[6, 7], [0, 4]]
NOISY = np.column_stack(
    [
        [0.87, 3.46, 0.78, 3.92, 1.97, 6.84, 4.76, 7.89, 7.6],
        [1.22, 1.24, 4.14, 3.76, 2.66, 3.14, 7.85, 5.68, 8.64],
    ]
)
NOISY_LABELS = [0, 0, 0, 0, 1, 1, 1, 1, 1]  # the fifth sample lies among the other class

euclidean_distance = task(
    reference.euclidean_distance,
    examples={
        "three features": call([1, 6, 2], [3, 3, 8]).gives(7),
        "a 3-4-5 triangle": call([4, 6], [1, 2]).gives(5),
    },
    hidden={
        "two features": lambda rng, n: two_points(rng, 2),
        "three features": lambda rng, n: two_points(rng, 3),
        "many features": lambda rng, n: two_points(rng, n + 1),
    },
    edges={
        "the same point twice": lambda rng, n: call(*[quarters(rng, -8, 8, n)] * 2),
        "one feature": lambda rng, n: two_points(rng, 1),
    },
    formula=r"d(\mathbf{a}, \mathbf{b}) = \sqrt{\sum_{j=1}^{n} (a_j - b_j)^2}",
    reread="Foundations, 7.5",
    hints=[
        "This is Pythagoras' theorem, with a term for every feature.",
        "Read the formula from the inside out: four operations, in that order.",
    ],
)

nearest_neighbors = task(
    reference.nearest_neighbors,
    examples={
        "five samples": call([[6, 5], [0, 4], [9, 0], [3, 2], [-1, 0]], [0, 0], 3).gives([4, 3, 1])
    },
    hidden={
        "a few neighbours": lambda rng, n: one_query(rng, n, 2, 3),
        "more features": lambda rng, n: one_query(rng, n, 4, n // 2 + 1),
        "the nearest only": lambda rng, n: one_query(rng, n, 3, 1),
    },
    edges={"every sample": lambda rng, n: one_query(rng, n, 2, n + 1)},
    reread="Foundations, 7.5",
    hints=[
        "Start with the distance from x to every row.",
        "np.sort gives the sorted values. Which function gives their positions?",
    ],
)

majority_vote = task(
    reference.majority_vote,
    examples={
        "five votes": call([7, 4, 4, 4, 2]).gives(4),
        "no outright majority": call([3, 9, 7, 9, 0]).gives(9),
        "a small winner": call([6, 8, 1, 1]).gives(1),
    },
    hidden={
        "two classes": lambda rng, n: call(uneven_labels(rng, n, 2)),
        "three classes": lambda rng, n: call(uneven_labels(rng, n, 3)),
        "labels with gaps": lambda rng, n: call(2 + 3 * uneven_labels(rng, n, 3)),
    },
    edges={
        "a tie": lambda rng, n: call(rng.permutation([1, 5] * (n // 2 + 1) + [3])),
        "one vote": lambda rng, n: call([n]),
    },
    check=checks.is_top_voted,
    key=multimode,
    reread="Foundations, 7.5",
    hints=[
        "Count how often each label occurs: collections.Counter and np.unique both can.",
        "Keep three things apart: the largest count, its position, and the label that it counts.",
    ],
)

knn_predict = task(
    reference.knn_predict,
    points=3,
    examples={
        "three neighbours": call(*SMALL, 3).gives([0, 1]),
        "three classes": call(*three_groups([0, 2, 1], np.zeros((3, 2)))).gives([2, 0, 1]),
        "four features": call(
            np.column_stack(
                [
                    [-9, -8, 8, 2, -9, 9, 0],
                    [-2, -2, -8, 6, -9, -2, -5],
                    [-3, -2, -8, 8, -4, 1, -9],
                    [5, 2, -3, 3, 7, -3, 6],
                ]
            ),
            [1, 1, 4, 4, 4, 1, 4],
            [[7, 9, -4, -3], [1, 3, 7, 6], [7, 1, 4, -9], [-9, -9, 1, -5]],
            3,
        ),
        "K = 1 follows the noise": call(NOISY, NOISY_LABELS, grid(0, 9), 1).drawn_as("boundary"),
        "K = 3 outvotes it": call(NOISY, NOISY_LABELS, grid(0, 9), 3).drawn_as("boundary"),
    },
    hidden=as_calls(ORDINARY, call),
    edges=as_calls(EDGES, call),
    cases=8,
    check=checks.all_top_voted,
    key=top_voted,
    reread="Foundations, 7.5",
    hints=[
        "Solve it for one query first, then loop over the rows of X_query.",
        "nearest_neighbors gives row numbers. The vote is among the labels of those rows.",
    ],
)

KNearestNeighbors = task(
    reference.KNearestNeighbors,
    examples={
        **{f"K = {k}": fitted(*SMALL, k) for k in (1, 2, 3)},
        "the default K": call().then("fit", NOISY, NOISY_LABELS).then("predict", grid(0, 9, 6)),
    },
    hidden=as_calls(ORDINARY, fitted),
    edges={
        "fitted twice": lambda rng, n: (
            call(1).then("fit", [[0, n]], [0]).then("fit", [[n, 0]], [n]).then("predict", [[0, n]])
        )
    },
    cases=8,
    check=checks.all_top_voted,
    key=TopVoted,
    reread="Foundations, 7.5 and 9",
    hints=[
        "Whatever one method stores on self, the others can read.",
        "fit has nothing to calculate here, and predict can call a function that you already have.",
    ],
)
used_as_in_sklearn(KNearestNeighbors)
