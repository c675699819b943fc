from typing import Any

from grader import Case, close


def is_a_best_split(got: Any, case: Case) -> str | None:
    """The key lists every (feature, threshold) with the largest gain."""
    if any(close(got, split) for split in case.key):
        return None
    feature, _ = got
    if any(close(feature, best) for best, _ in case.key):
        return "The feature is right, but this is not its halfway threshold with the largest gain."
    return "The split with the largest information gain is on another feature."
