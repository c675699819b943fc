from typing import Any

import numpy as np

from exercises.clustering.tasks import (
    DBSCAN,
    KMeans,
    assign_clusters,
    core_points,
    inertia,
    initial_centers,
    region_query,
    update_centers,
)
from exercises.shorthand import declare
from reference import clustering as reference


def distances(X: Any, points: Any, order: int = 2) -> Any:
    """A row for each row of X, and a column for each point."""
    return np.linalg.norm(X[:, np.newaxis] - points, order, axis=2)


declare(
    initial_centers,
    with_replacement=(
        "You can pick the same row twice, which wastes a centre. Draw without replacement.",
        lambda X, k, seed=0: np.random.default_rng(seed).choice(X, k),
    ),
    first_rows=(
        "You take the first k rows. In sorted data those lie together: choose at random.",
        lambda X, k, seed=0: X[:k],
    ),
    returns_row_numbers=(
        "You return row numbers. Return the rows themselves.",
        lambda X, k, seed=0: np.random.default_rng(seed).choice(len(X), k, replace=False),
    ),
)

MANHATTAN = "You measure by Manhattan distance. Square the differences before adding them."
declare(
    assign_clusters,
    farthest=(
        "You pick the farthest centre. Use argmin, not argmax.",
        lambda X, c: distances(X, c).argmax(axis=1),
    ),
    wrong_axis=(
        "You find each centre's nearest sample. Find each sample's nearest centre: the other axis.",
        lambda X, c: distances(X, c).argmin(axis=0),
    ),
    returns_distances=(
        "You return the smallest distance. Return the number of the centre that has it.",
        lambda X, c: distances(X, c).min(axis=1),
    ),
    returns_centers=(
        "You return the nearest centres themselves. Return their row numbers.",
        lambda X, c: c[distances(X, c).argmin(axis=1)],
    ),
    counts_from_one=(
        "Your clusters count from 1. Row numbers start at 0.",
        lambda X, c: distances(X, c).argmin(axis=1) + 1,
    ),
    manhattan=(MANHATTAN, lambda X, c: distances(X, c, 1).argmin(axis=1)),
)


def clusters(X: Any, labels: Any, centers: Any) -> list[Any]:
    return [X[labels == j] for j in range(len(centers))]


KEEPS = " It keeps its old centre."
declare(
    update_centers,
    old_centre_counted=(
        "You average the old centre in, as if it were a sample. Take the samples alone.",
        lambda X, labels, centers: [
            np.vstack([rows, old]).mean(axis=0)
            for rows, old in zip(clusters(X, labels, centers), centers)
        ],
    ),
    empty_cluster_averaged=(
        "You take the mean of a cluster that has no samples, which is undefined." + KEEPS,
        lambda *given: [rows.mean(axis=0) for rows in clusters(*given)],
    ),
    empty_cluster_at_origin=(
        "A cluster with no samples moves to the origin." + KEEPS,
        lambda X, labels, c: reference.update_centers(X, labels, 0 * c),
    ),
    empty_cluster_dropped=(
        "A cluster with no samples vanishes from your result." + KEEPS,
        lambda *given: [rows.mean(axis=0) for rows in clusters(*given) if len(rows)],
    ),
    one_mean=(
        "You average all of a cluster's numbers together. Each feature has its own mean: axis=0.",
        lambda *given: [rows.mean() for rows in clusters(*given)],
    ),
    one_mean_repeated=(
        "All the features of a centre get one and the same mean. Each has its own: axis=0.",
        lambda *given: [[rows.mean()] * rows.shape[1] for rows in clusters(*given)],
    ),
    summed=(
        "You add up each cluster's samples. Divide by how many there are.",
        lambda *given: [rows.sum(axis=0) for rows in clusters(*given)],
    ),
    divides_by_all=(
        "You divide by the number of all samples. Divide by the cluster's own size.",
        lambda X, labels, c: [rows.sum(axis=0) / len(X) for rows in clusters(X, labels, c)],
    ),
)


def squares(X: Any, labels: Any, centers: Any) -> Any:
    return np.sum((X - centers[labels]) ** 2, axis=1)


declare(
    inertia,
    not_squared=(
        "You add up the distances. Inertia adds their squares.",
        lambda *given: np.sqrt(squares(*given)).sum(),
    ),
    averaged=(
        "You average over the samples. Inertia is the total.",
        lambda *given: squares(*given).mean(),
    ),
    square_outside_sum=(
        "You square the total distance. Square each distance, then add.",
        lambda *given: np.sqrt(squares(*given)).sum() ** 2,
    ),
    nearest_center=(
        "You measure to each sample's nearest centre. Use the one that its label names.",
        lambda X, labels, c: np.sum(distances(X, c).min(axis=1) ** 2),
    ),
    every_center=(
        "You measure from every sample to every centre. Only its own centre counts.",
        lambda X, labels, c: np.sum(distances(X, c) ** 2),
    ),
)


@KMeans.mistake("You stop after one round. Repeat until the centres no longer move.")
class OneRound(reference.KMeans):
    def fit(self, X: Any) -> Any:
        start = reference.initial_centers(X, self.k, self.seed)
        self.labels_ = reference.assign_clusters(X, start)
        self.centers_ = reference.update_centers(X, self.labels_, start)
        return self


@KMeans.mistake("Your centres stay where they start. Store the ones that update_centers returns.")
class CentersNeverMove(reference.KMeans):
    def fit(self, X: Any) -> Any:
        self.centers_ = reference.initial_centers(X, self.k, self.seed)
        self.labels_ = reference.assign_clusters(X, self.centers_)
        return self


STRICT = "A sample exactly eps away belongs to the region. Use <=, not <."
SQUARED = "You compare the squared distance with eps. Take the root, or square eps too."
declare(
    region_query,
    leaves_itself_out=(
        "You leave sample i out. It belongs to its own region.",
        lambda X, i, eps: [j for j in reference.region_query(X, i, eps) if j != i],
    ),
    strictly_within=(STRICT, lambda X, i, eps: np.flatnonzero(distances(X, X[i]) < eps)),
    squared_distance=(SQUARED, lambda X, i, eps: np.flatnonzero(distances(X, X[i]) ** 2 <= eps)),
    manhattan=(MANHATTAN, lambda X, i, eps: np.flatnonzero(distances(X, X[i], 1) <= eps)),
    returns_mask=(
        "You return True or False for every sample. Return the row numbers of the Trues.",
        lambda X, i, eps: distances(X, X[i]) <= eps,
    ),
)

ONE_MORE = (
    "You ask for one sample too many. The point itself counts, and exactly min_samples is enough."
)
declare(
    core_points,
    one_too_many=(ONE_MORE, lambda X, eps, least: (distances(X, X) <= eps).sum(axis=1) > least),
    exactly=(
        "You ask for exactly min_samples. More than that is dense too.",
        lambda X, eps, least: (distances(X, X) <= eps).sum(axis=1) == least,
    ),
    strictly_within=(STRICT, lambda X, eps, least: (distances(X, X) < eps).sum(axis=1) >= least),
    returns_row_numbers=(
        "You return the core points' row numbers. Return True or False for every sample.",
        lambda X, eps, least: np.flatnonzero((distances(X, X) <= eps).sum(axis=1) >= least),
    ),
)


class Spreading(reference.DBSCAN):
    """The right model, with a rule for each mistake to replace."""

    def fit(self, X: Any) -> Any:
        near = distances(X, X) <= self.eps
        core = near.sum(axis=1) >= self.min_samples
        self.labels_ = np.full(len(X), -1)
        for start in np.flatnonzero(core).tolist():
            if self.labels_[start] == -1:
                members = self.cluster(start, near, core) & (self.labels_ == -1)
                self.labels_[members] = self.labels_.max() + 1
        return self

    def cluster(self, start: int, near: Any, core: Any) -> Any:
        members = near[start]
        while (grown := members | near[members & core].any(axis=0)).sum() > members.sum():
            members = grown
        return members


@DBSCAN.mistake("Border points stay noise. A cluster takes in everything near its core points.")
class BordersStayNoise(Spreading):
    def cluster(self, start: int, near: Any, core: Any) -> Any:
        return super().cluster(start, near, core) & core


@DBSCAN.mistake(
    "A border point that you visit before its cluster stays noise. Noise is only provisional: a "
    "later cluster can still take it in."
)
class EarlyBordersStayNoise(Spreading):
    def cluster(self, start: int, near: Any, core: Any) -> Any:
        return super().cluster(start, near, core) & (np.arange(len(core)) >= start)


@DBSCAN.mistake("Your clusters grow through border points, and merge. Only core points spread one.")
class GrowsThroughBorders(Spreading):
    def cluster(self, start: int, near: Any, core: Any) -> Any:
        return super().cluster(start, near, np.ones_like(core))


@DBSCAN.mistake(
    "A cluster stops at its first core point's region. Grow from each core point in it."
)
class NeverGrows(Spreading):
    def cluster(self, start: int, near: Any, core: Any) -> Any:
        return near[start]


@DBSCAN.mistake(ONE_MORE)
class OneTooMany(Spreading):
    def __init__(self, eps: float, min_samples: int) -> None:
        super().__init__(eps, min_samples + 1)
