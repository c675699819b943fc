from typing import Any

import numpy as np

from grader import Case, close


def is_a_best_split(got: Any, case: Case) -> str | None:
    """The key lists every (feature, threshold) with the largest gain."""
    if any(close(got, split) for split in case.key):
        return None
    feature, _ = got
    if any(close(feature, best) for best, _ in case.key):
        return "The feature is right, but this is not its halfway threshold with the largest gain."
    return "The split with the largest information gain is on another feature."


def are_the_leaves(got: Any, case: Case) -> str | None:
    """The key is what a tree one level deeper predicts.

    Deep splits often tie, so a tree that is too deep matches no one mistake on every case.
    """
    if close(got, case.expected):
        return None
    if np.squeeze(got).shape != np.shape(case.expected):
        return "Your result does not hold exactly one label for each row."
    if close(got, case.key):
        return "On some input, you predict what a tree deeper than max_depth would."
    return "A row does not get the most frequent label of the leaf that it should reach."
