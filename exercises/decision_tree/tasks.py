from statistics import multimode
from typing import Any

import numpy as np
from numpy.random import Generator

from exercises.decision_tree import checks
from exercises.fitting import used_as_in_sklearn
from exercises.scenes import grid, redrawn, uneven_labels
from grader import Call, call, task
from reference import decision_tree as reference
from reference._arrays import Labels, Matrix


def two_children(rng: Generator, n: int) -> Call:
    """Both mixed, and of different sizes."""
    small, large = uneven_labels(rng, 3, 2), uneven_labels(rng, n + 4, 3)
    return call(small, large) if n % 2 else call(large, small)


def best_splits(X: Matrix, y: Labels) -> list[tuple[int, float]]:
    """Every split whose gain is within rounding error of the largest."""
    thresholds, remaining = reference.candidate_splits(X, y)
    cuts, features = np.nonzero(remaining < remaining.min() + 1e-4 * len(y))
    return list(zip(features.tolist(), thresholds[cuts, features].tolist()))


def has_one_tree(X: Matrix, y: Labels, depth: int) -> bool:
    """No tie, between splits or between labels, leaves a choice on the way down."""
    if depth == 0 or len(set(y)) == 1:
        return len(multimode(y)) == 1
    (feature, threshold), *rivals = best_splits(X, y)
    left = X[:, feature] <= threshold
    return not rivals and all(has_one_tree(X[side], y[side], depth - 1) for side in (left, ~left))


def table(rng: Generator, n: int, features: int, classes: int) -> tuple[Matrix, Labels]:
    """Whole numbers, none twice in a column."""
    y = uneven_labels(rng, n, classes)
    columns = [rng.choice(2 * len(y), len(y), replace=False) for _ in range(features)]
    return np.column_stack(columns).astype(float) - 3, y


def tieless(rng: Generator, n: int, features: int, classes: int, depth: int = 1) -> Any:
    return redrawn(
        lambda: table(rng, n + 2, features, classes), until=lambda t: has_one_tree(*t, depth)
    )


def repeated_values(rng: Generator, n: int) -> Call:
    """Cutting inside the run of equal values would separate the classes, but no threshold can."""
    column = np.repeat([1, 3, 6], [1, n + 1, 2])
    return call(np.column_stack([np.full(n + 4, n), column]), [0] * n + [1] * 4)


def tied_features(rng: Generator, n: int) -> Call:
    X, y = table(rng, n, 1, 2)
    return call(np.hstack([X, 10 - X]), y)


def fitted(X: Any, y: Any, queries: Any, *max_depth: int) -> Call:
    return call(*max_depth).then("fit", X, y).then("predict", queries)


def shallow(rng: Generator, n: int, features: int, classes: int, depth: int) -> Call:
    X, y = tieless(rng, n + 3 * depth, features, classes, depth)
    return fitted(X, y, rng.permuted(X, axis=0) + 0.25, depth)


def grown_in_full(rng: Generator, n: int) -> Call:
    """However it breaks ties, such a tree gets every training sample right."""
    X, y = table(rng, n // 2 + 3, 2, 3)
    return fitted(X, 2 * y + 1, X[::-1])


def on_the_threshold(rng: Generator, n: int) -> Call:
    return fitted([[n - 2], [n + 2]], rng.permutation(2), [[n], [n + 0.25], [n - 0.25]])


def equal_rows(rng: Generator, n: int) -> Call:
    return fitted([[n, 1], [n, 1], [n, 1], [n + 2, 1]], [0, 1, 1, 0], [[n, 1], [n + 2, 1]])


def exclusive_or(rng: Generator, n: int) -> Call:
    corners = grid(0, n, 2)
    return fitted(corners, [0, 1, 1, 0], corners)


def four_classes(rng: Generator, n: int) -> Call:
    corners = grid(0, n, 2)
    return fitted(corners, rng.permutation(4), corners, 2)


class OneDeeper(reference.DecisionTree):
    def __init__(self, max_depth: int | None = None) -> None:
        super().__init__(max_depth and max_depth + 1)


LABELS = {
    "two classes": lambda rng, n: call(uneven_labels(rng, n, 2)),
    "three classes": lambda rng, n: call(uneven_labels(rng, n, 3)),
    "five classes": lambda rng, n: call(uneven_labels(rng, n, 5)),
}
ODD_LABELS = {
    "a pure node": lambda rng, n: call([1] * n),
    "a single sample": lambda rng, n: call([0]),
    "equally frequent classes": lambda rng, n: call(rng.permutation([0, 1] * n + [2])),
    "absent classes": lambda rng, n: call(2 * uneven_labels(rng, n, 3) ** 3 + 1),
}
THREE_CLASSES = call([0, 2, 1, 2, 2, 1, 2])
FOUR_CLASSES = call([3, 0, 0, 1, 2, 0, 3, 0, 0, 3, 1])
STRAY = np.arange(8.0)[:, np.newaxis]
# Entropy, Gini impurity and an unweighted mean each choose a different first split here.
DISPUTED = (
    np.column_stack([[1, 2, 3, 4, 5, 6, 7, 8, 9], [8, 5, 9, 2, 7, 3, 1, 6, 4]]),
    [0, 0, 0, 1, 1, 0, 2, 1, 2],
)
REGIONS = (
    np.column_stack([[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], [8, 0, 5, 7, 2, 6, 1, 9, 3, 4]]),
    [0, 0, 0, 1, 1, 2, 1, 2, 1, 1],
)

entropy = task(
    reference.entropy,
    examples={
        "three classes": THREE_CLASSES.gives(1.379),
        "one in four": call([1, 0, 1, 1]).gives(0.811),
        "four classes": FOUR_CLASSES,
    },
    hidden=LABELS,
    edges=ODD_LABELS,
    formula=r"H = -\sum_{c} p_c \log_2 p_c",
    reread="Foundations, 7.2",
    hints=[
        "The labels are not the probabilities. First count how often each one occurs.",
        "np.unique can return counts, and it leaves out the classes that do not occur.",
        "Two equally common classes should give exactly 1 bit.",
    ],
)

gini = task(
    reference.gini,
    examples={
        "three classes": THREE_CLASSES.gives(0.571),
        "one in four": call([1, 0, 1, 1]).gives(0.375),
        "four classes": FOUR_CLASSES,
    },
    hidden=LABELS,
    edges=ODD_LABELS,
    formula=r"G = 1 - \sum_{c} p_c^2",
    reread="Foundations, 7.2",
    hints=[
        "Start from the same shares as for entropy. They add up to 1.",
        "A pure node should give 0, and two equally common classes 0.5.",
    ],
)

information_gain = task(
    reference.information_gain,
    examples={
        "two mixed children": call([0, 0, 1], [0, 1, 1, 1, 1]).gives(0.159),
        "one pure child": call([0, 0], [0, 1, 1]).gives(0.42),
    },
    hidden={"children of different sizes": two_children},
    edges={"a perfect split": lambda rng, n: call([2], [0] * n)},
    formula=r"IG = H(S) - \frac{|L|}{|S|} H(L) - \frac{|R|}{|S|} H(R)",
    reread="Foundations, 7.2",
    hints=[
        "The parent holds both children's labels. On arrays, + does not join them.",
        "A child with two samples should count for less than one with twenty.",
    ],
)

best_split = task(
    reference.best_split,
    points=2,
    examples={
        "a clean split": call([[1, 9], [2, 2], [3, 6], [4, 1]], [1, 0, 1, 0]).gives([1, 4]),
        "three features": call([[1, 5, 2], [2, 0, 3], [3, 7, 4], [4, 2, 1]], [1, 0, 1, 0]).gives(
            [1, 3.5]
        ),
        "a close contest": call(*DISPUTED),
    },
    hidden={
        "two features": lambda rng, n: call(*tieless(rng, n, 2, 2)),
        "three classes": lambda rng, n: call(*tieless(rng, n, 3, 3)),
    },
    edges={
        "repeated values": repeated_values,
        "equally good features": tied_features,
        "no split gains anything": lambda rng, n: call(grid(0, n, 2), [0, 1, 1, 0]),
    },
    check=checks.is_a_best_split,
    key=best_splits,
    reread="Foundations, 7.2",
    hints=[
        "Use two loops: over the columns, and over that column's thresholds.",
        "np.unique sorts a column and drops its repeats. The thresholds lie between its entries.",
        "Keep the best gain so far, with its feature and threshold, outside both loops.",
    ],
)

DecisionTree = task(
    reference.DecisionTree,
    points=3,
    examples={
        "one feature": fitted(
            [[1], [2], [4], [6], [8], [9]], [0, 0, 1, 1, 1, 0], [[2.5], [5], [10]]
        ).gives([0, 1, 0]),
        "a stray sample": fitted(STRAY, [0, 0, 0, 1, 1, 1, 1, 0], STRAY, 1).gives(
            [0] * 3 + [1] * 5
        ),
        "one question": fitted(*DISPUTED, DISPUTED[0], 1),
        "two questions deep": fitted(*REGIONS, grid(0.25, 9.25), 2).drawn_as("boundary"),
    },
    hidden={
        "depth 1": lambda rng, n: shallow(rng, n, 3, 3, 1),
        "depth 2": lambda rng, n: shallow(rng, n, 2, 2, 2),
        "no limit": grown_in_full,
    },
    edges={
        "a value on the threshold": on_the_threshold,
        "equal rows with different labels": equal_rows,
        "no gain at first": exclusive_or,
        "both branches need the full depth": four_classes,
    },
    cases=6,
    check=checks.are_the_leaves,
    key=OneDeeper,
    reread="Foundations, 7.2",
    hints=[
        "Write a helper that takes samples and a depth, returns a node, and calls itself.",
        "A node can be a dict: either a label, or a feature, a threshold and two more nodes.",
        "Test the three reasons for a leaf before you call best_split.",
    ],
)
used_as_in_sklearn(DecisionTree)
