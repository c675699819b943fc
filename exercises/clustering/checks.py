from typing import Any

import numpy as np

from grader import Case, close

MANY_ROWS = 40  # so many that a random choice is never just the first rows


def are_random_rows(got: Any, case: Case) -> str | None:
    X, k = case.inputs["X"], case.inputs["k"]
    centers = np.atleast_2d(np.squeeze(got)).tolist()
    if np.shape(centers) != (k, len(X[0])):
        return "Return a matrix with k rows, each a whole row of X."
    chosen = [next((i for i, x in enumerate(X) if close(row, x)), None) for row in centers]
    if None in chosen:
        return "A centre is not one of the rows of X."
    if len(set(chosen)) < k:
        return "You pick the same row twice. Draw without replacement."
    if len(X) >= MANY_ROWS and chosen == list(range(k)):
        return "You take the first k rows. In sorted data those lie together: choose at random."
    return None


def has_converged(got: Any, case: Case) -> str | None:
    X, k = np.array(case.inputs["X"]), case.inputs["k"]
    labels, centers = (np.squeeze(np.array(part, float)) for part in got)
    if labels.shape != (len(X),) or not np.isin(labels, range(k)).all():
        return "labels_ must hold a number from 0 to k - 1 for each sample."
    if centers.shape != (k, X.shape[1]):
        return "centers_ must have k rows, and a column for each feature."
    if len(set(labels)) == 1:
        return "All the samples end up in a single cluster."
    for j in set(labels.astype(int)):
        if not close(centers[j].tolist(), X[labels == j].mean(axis=0).tolist(), 1e-4):
            return (
                "A centre is not the mean of its samples. Check the update, and repeat both steps "
                "until nothing moves."
            )
    for x, j in zip(X, labels.astype(int)):
        distances = np.linalg.norm(centers - x, axis=1)
        if distances[j] > distances.min() + 1e-4:
            return (
                "A sample is nearer to another centre than to its own. Check the assignment, and "
                "repeat both steps until nothing moves."
            )
    return None


def follows_density(got: Any, case: Case) -> str | None:
    """The key lists the core points within eps of each sample."""
    labels, reach, expected = np.squeeze(got).tolist(), case.key, case.expected
    if len(labels) != len(reach) or any(label < -1 or label % 1 for label in labels):
        return "labels_ must hold a whole number for each sample: -1 for noise, else 0 or above."
    cores = [i for i, near in enumerate(reach) if i in near]
    if any(labels[i] == -1 for i in cores):
        return "A core point is labelled as noise. Its region counts the point itself."
    if any(label != -1 for label, near in zip(labels, reach) if not near):
        return "A sample with no core point within eps is in a cluster. It is noise: -1."
    pairs = {(labels[i], expected[i]) for i in cores}
    if len(pairs) > len({theirs for _, theirs in pairs}):
        return "Connected core points are in different clusters. Grow from every core point found."
    if len(pairs) > len({yours for yours, _ in pairs}):
        return "Two clusters are merged, though no chain of core points joins them."
    if any(near and label == -1 for label, near in zip(labels, reach)):
        return "A border point is left as noise. It joins the cluster of a core point within eps."
    if any(near and label not in [labels[i] for i in near] for label, near in zip(labels, reach)):
        return "A border point is not in the cluster of any core point within eps of it."
    return None
