from typing import Any

import numpy as np
from numpy.random import Generator

from exercises.clustering import checks
from exercises.draws import quarters
from exercises.fitting import used_as_in_sklearn
from exercises.scenes import redrawn, uneven_labels
from grader import Call, call, task
from reference import clustering as reference
from reference._arrays import Matrix
from reference.knn import squared_distances


def scatter(rng: Generator, n: int, features: int = 2) -> Matrix:
    """No two rows are equal, since no two share a first feature."""
    first = rng.choice(np.arange(-24, 25) / 4, n, replace=False)
    return np.column_stack([first, quarters(rng, -6, 6, (n, features - 1))])


def to_assign(rng: Generator, n: int, features: int, k: int) -> Call:
    def is_tieless(drawn: tuple[Matrix, Matrix]) -> Any:
        X, centers = drawn
        return np.diff(np.sort([squared_distances(centers, x) for x in X])).all()

    return call(
        *redrawn(lambda: (scatter(rng, n, features), scatter(rng, k, features)), is_tieless)
    )


def clustered(rng: Generator, n: int, features: int, k: int) -> Call:
    labels = uneven_labels(rng, n + 1, k)
    return call(scatter(rng, len(labels), features), labels, scatter(rng, k, features))


def one_empty(rng: Generator, n: int) -> Call:
    labels = np.delete([0, 1, 2], n % 2 + 1)[uneven_labels(rng, n, 2)]
    return call(scatter(rng, n), labels, scatter(rng, 3) + 0.125)


def k_means(X: Any, *settings: int) -> Call:
    return call(*settings).then("fit", X).read("labels_", "centers_")


def radius(rng: Generator) -> float:
    """No distance between points on the grid of quarters equals it."""
    return float(rng.choice([3.1, 3.6, 4.2]))


def on_the_rim(rng: Generator, n: int) -> Any:
    """Three points in a row, exactly 5 apart, and one just too far from them."""
    return np.array([[0, 0], [3, 4], [6, 8], [6, 13.25]]) + rng.integers(-n, n, 2)


def dbscan(X: Any, eps: float, min_samples: int) -> Call:
    return call(eps, min_samples).then("fit", X).read("labels_")


def placed(rng: Generator, points: Any, min_samples: int) -> Call:
    """A layout that was made for eps = 1.1, shuffled, scaled and moved."""
    scale = rng.integers(2, 5)
    X = scale * rng.permutation(points) + rng.integers(-5, 5, 2)
    return dbscan(X, round(1.1 * scale, 1), min_samples)


def chains(rng: Generator, n: int) -> Call:
    """Two rows of points, whose ends are border points, and a pair that is only noise."""
    rows = [(x, y) for y, length in ((0, n // 2 + 4), (3, 3)) for x in range(length)]
    return placed(rng, [*rows, (0, 6), (1, 6)], 3)


# Two crosses whose centres are the only core points. Their arms touch.
CROSSES = [[x + dx, dy] for x in (0, 3) for dx, dy in ((-1, 0), (0, 0), (0, 1), (1, 0))]
# The same, closer together: one border point is an arm of both.
SHARED_ARM = [[-1, 0], [0, 0], [0, 1], [1, 0], [2, 0], [2, 1], [3, 0]]
RING = [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [4, 1], [4, 2], [4, 3], [4, 4], [3, 4], [2, 4]]


class CoresInReach(reference.DBSCAN):
    def fit(self, X: Any) -> Any:
        near = np.linalg.norm(X - X[:, np.newaxis], axis=2) <= self.eps
        core = near.sum(axis=1) >= self.min_samples
        self.labels_: Any = [np.flatnonzero(row & core) for row in near]
        return self


POINTS = np.array([[0, 1], [9, 9], [3, 0], [7, 6], [1, 4]], float)
CENTERS = [[8.0, 8.0], [0.0, 1.0]]
LINE = [[0, 0], [1, 1], [2, 2], [3, 3], [4, 0], [9, 9]]
REREAD = "Foundations, 2.2"

initial_centers = task(
    reference.initial_centers,
    examples={
        "two of five": call(POINTS, 2),
        "half of many": call(np.arange(2 * checks.MANY_ROWS).reshape(-1, 2), 20),
    },
    hidden={
        "a few of the rows": lambda rng, n: call(scatter(rng, n + 1, 3), 3, n),
        "nearly all the rows": lambda rng, n: call(scatter(rng, n + 1), n, n),
        "every row": lambda rng, n: call(scatter(rng, n), n, n),
    },
    check=checks.are_random_rows,
    reread=REREAD,
    hints=[
        "Draw row numbers, then take those rows.",
        "Two centres in one place would share one cluster. Can your draw repeat itself?",
    ],
)

assign_clusters = task(
    reference.assign_clusters,
    examples={
        "five samples": call(POINTS, CENTERS).gives([1, 0, 1, 0, 1]),
        "a close call": call([[0, 0], [6, 1], [-2, 3]], [[3, 3], [5, 0], [-4, 4]]).gives([0, 1, 2]),
    },
    hidden={
        "three centres": lambda rng, n: to_assign(rng, n + 1, 2, 3),
        "four features": lambda rng, n: to_assign(rng, n, 4, 2),
    },
    formula=r"c^{(i)} = \arg\min_j \lVert \mathbf{x}^{(i)} - \mu_j \rVert",
    reread=REREAD,
    hints=[
        "Make a table of distances, with an entry for every sample and centre.",
        "You want the position of each sample's smallest distance, not the distance.",
    ],
)

update_centers = task(
    reference.update_centers,
    examples={
        "five samples": call(POINTS, [1, 0, 1, 0, 1], CENTERS).gives([8, 7.5, 1.33, 1.67]),
        "a cluster of one": call(POINTS, [1, 0, 1, 1, 1], CENTERS).gives([9, 9, 2.75, 2.75]),
    },
    hidden={
        "three clusters": lambda rng, n: clustered(rng, n, 2, 3),
        "three features": lambda rng, n: clustered(rng, n, 3, 2),
    },
    edges={"an empty cluster": one_empty},
    formula=r"\mu_j = \frac{1}{|C_j|} \sum_{i \in C_j} \mathbf{x}^{(i)}",
    reread=REREAD,
    hints=[
        "X[labels == j] holds the samples of cluster j.",
        "A centre has a mean for each feature. What is the mean of no samples?",
    ],
)

inertia = task(
    reference.inertia,
    examples={"five samples": call(POINTS, [1, 0, 1, 0, 1], CENTERS).gives(27)},
    hidden={
        "three clusters": lambda rng, n: clustered(rng, n, 2, 3),
        "three features": lambda rng, n: clustered(rng, n, 3, 2),
    },
    formula=r"J = \sum_{i=1}^{m} \lVert \mathbf{x}^{(i)} - \mu_{c^{(i)}} \rVert^2",
    reread=REREAD,
    hints=["What shape does centers[labels] have?", "A squared distance needs no square root."],
)

KMeans = task(
    reference.KMeans,
    points=2,
    examples={
        "two groups": k_means(POINTS, 2),
        "a slow start": k_means([[x, x % 3 / 2] for x in range(16)], 4),
    },
    hidden={
        "two clusters": lambda rng, n: k_means(scatter(rng, n + 4, 3), 2, n),
        "three clusters": lambda rng, n: k_means(scatter(rng, 2 * n + 2), 3, n),
        "four clusters": lambda rng, n: k_means(scatter(rng, 2 * n + 2), 4, n),
    },
    check=checks.has_converged,
    reread=REREAD,
    hints=[
        "The loop has two lines of work, and you have written both.",
        "To see whether the centres moved, you need the old ones intact. = does not copy an array.",
    ],
)
used_as_in_sklearn(KMeans)

region_query = task(
    reference.region_query,
    examples={
        "six samples": call(LINE, 2, 2.5).gives([1, 2, 3]),
        "a wider region": call(LINE, 2, 3).gives([0, 1, 2, 3, 4]),
    },
    hidden={
        "two features": lambda rng, n: call(scatter(rng, n + 2), rng.integers(n), radius(rng)),
        "three features": lambda rng, n: call(
            scatter(rng, n + 2, 3), rng.integers(n), 2 * radius(rng)
        ),
    },
    edges={"a sample exactly eps away": lambda rng, n: call(on_the_rim(rng, n), 2, 5)},
    reread=REREAD,
    hints=[
        "Start with the distance from X[i] to every row.",
        "A comparison gives True and False. np.flatnonzero gives the positions of the Trues.",
    ],
)

core_points = task(
    reference.core_points,
    examples={"six samples": call(LINE, 1.5, 3).gives([0, 1, 1, 0, 0, 0])},
    hidden={
        "regions of two": lambda rng, n: call(scatter(rng, n // 2 + 5, 3), radius(rng), 2),
        "regions of four": lambda rng, n: call(scatter(rng, n // 2 + 9), radius(rng), 4),
    },
    edges={"samples exactly eps apart": lambda rng, n: call(on_the_rim(rng, n), 5, 3)},
    reread=REREAD,
    hints=["Call your own region_query for each sample.", "Is exactly min_samples enough?"],
)

DBSCAN = task(
    reference.DBSCAN,
    points=3,
    examples={
        "a line and two strays": dbscan(LINE, 1.5, 3),
        "a hook around a knot": dbscan(
            [*RING, [1, 2], [2, 2], [1.5, 2.5], [0, 5]], 1.1, 3
        ).drawn_as("points"),
    },
    hidden={
        "long thin clusters": chains,
        "clusters whose borders touch": lambda rng, n: placed(rng, CROSSES, 4),
        "scattered samples": lambda rng, n: dbscan(scatter(rng, n + 2, 3), radius(rng), 2),
    },
    edges={
        "a border point of two clusters": lambda rng, n: placed(rng, SHARED_ARM, 4),
        "nothing but noise": lambda rng, n: dbscan(scatter(rng, n), 0.2, 2),
    },
    check=checks.follows_density,
    key=CoresInReach,
    reread=REREAD,
    hints=[
        "Start with everything as noise. Begin a new cluster at each core point that has none yet.",
        "Keep a list of samples still to visit. Only a core point adds its region to the list.",
    ],
)
used_as_in_sklearn(DBSCAN)
