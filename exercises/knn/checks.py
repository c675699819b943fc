from typing import Any

import numpy as np

from grader import Case


def is_top_voted(got: Any, case: Case) -> str | None:
    """The key lists the labels that share first place."""
    label = np.squeeze(got).tolist()
    if isinstance(label, list):
        return "Return a single label, even where several share first place."
    return None if label in case.key else "Your answer is not a label with the most votes."


def all_top_voted(got: Any, case: Case) -> str | None:
    """The key lists, for each query, the labels that share first place."""
    labels = np.atleast_1d(np.squeeze(got)).tolist()
    if len(labels) != len(case.key) or isinstance(labels[0], list):
        return "Your result does not hold exactly one label for each query."
    if all(label in winners for label, winners in zip(labels, case.key)):
        return None
    return "A query gets a label that is not the most frequent among its k nearest samples."
