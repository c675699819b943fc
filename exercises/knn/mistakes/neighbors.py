from typing import Any

import numpy as np

from exercises.knn.tasks import (
    MEASURES,
    nearest_neighbors,
)
from exercises.shorthand import declare

FARTHEST = "You pick the farthest samples. The nearest have the smallest distances."
SKIPS_NEAREST = "You skip the nearest sample. The query is not a training row, so start at 0."
UNSORTED = (
    "You take the first k training rows wherever they lie. If you sort the distances, keep track "
    "of the row that each came from: np.argsort does."
)

euclidean = MEASURES["euclidean"]


def shifted_by_removal(X: Any, x: Any, k: int) -> Any:
    order = np.argsort(euclidean(X - x))[:k]
    return [row - np.sum(order[:found] < row) for found, row in enumerate(order)]


declare(
    nearest_neighbors,
    shifted_by_removal=(
        "You remove each nearest distance from the list, which moves the later ones up, so their "
        "positions are no longer row numbers. Sort once, with np.argsort.",
        shifted_by_removal,
    ),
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
    index_for_slice=(
        "You return one row number, the one after the k nearest. [k] picks an entry; [:k] takes "
        "the first k.",
        lambda X, x, k: np.argsort(euclidean(X - x))[k],
    ),
    unsorted=(UNSORTED, lambda X, x, k: np.arange(k)),
    manhattan=(
        "You rank by Manhattan distance. Square the differences.",
        lambda X, x, k: np.argsort(MEASURES["manhattan"](X - x), stable=True)[:k],
    ),
)
