from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np

from exercises.knn.tasks import (
    majority_vote,
)
from exercises.shorthand import declare

Vote = Callable[[Any], Any]


def first_winner(votes: Any) -> Any:
    return Counter(votes).most_common(1)[0][0]


def smallest_winner(votes: Any) -> Any:
    return first_winner(sorted(votes))


def tally(votes: Any) -> list[int]:
    """The count of each label that occurs, in sorted order, as np.unique gives it."""
    return [votes.count(label) for label in sorted(set(votes))]


def top(votes: Any) -> int:
    counts = tally(votes)
    return counts.index(max(counts))


NOT_AMOUNTS = " Labels are names, not amounts: count how often each occurs."
TWO_CLASSES = "Your vote knows only the labels 0 and 1. Count whichever labels occur."
# Each takes a list of labels, nearest first.
VOTES: dict[str, tuple[str, Vote]] = {
    "largest_label": (
        "You pick the largest label, not the one with the most votes. max of a Counter or a dict "
        "compares its keys.",
        max,
    ),
    "smallest_label": ("You pick the smallest label, not the one with the most votes.", min),
    "fewest_votes": (
        "You pick the label with the fewest votes. The winner has the most.",
        lambda v: min(v, key=v.count),
    ),
    "returns_count": (
        "You return the winner's number of votes. Return its label.",
        lambda v: max(tally(v)),
    ),
    "returns_label_and_count": (
        "You return the winning label together with its count. Return only the label.",
        lambda v: Counter(v).most_common(1)[0],
    ),
    "returns_position": (
        "You return the position of the largest count. Use it to look up the label that was "
        "counted there.",
        top,
    ),
    "position_in_wrong_list": (
        "You find the position of the largest count, but look it up among the votes. It is a "
        "position among the distinct labels.",
        lambda v: v[top(v)],
    ),
    "label_as_position": (
        "You find the winning label, then use it as a position among the votes. It is already the "
        "answer.",
        lambda v: v[smallest_winner(v)],
    ),
    "position_of_largest_label": (
        "You return the position of the largest label among the votes. argmax belongs on the "
        "counts.",
        lambda v: v.index(max(v)),
    ),
    "smallest_count": (
        "You pick the label with the smallest count, even a count of 0. The winner has the "
        "largest.",
        lambda v: np.bincount(v).argmin(),
    ),
    "sum_of_labels": ("You add up the labels." + NOT_AMOUNTS, sum),
    "ones_over_half": (
        TWO_CLASSES + " You give 0 unless most votes are for 1.",
        lambda v: int(v.count(1) > len(v) / 2),
    ),
    "mean_label": ("You average the labels." + NOT_AMOUNTS, lambda v: sum(v) / len(v)),
    "rounded_mean": (
        "You round the mean label, which works only for 0 and 1." + NOT_AMOUNTS,
        lambda v: round(sum(v) / len(v)),
    ),
    "truncated_mean": (
        "You take the mean label and cut off its fraction." + NOT_AMOUNTS,
        lambda v: sum(v) // len(v),
    ),
    "sum_over_half": (
        TWO_CLASSES + " Comparing their sum or mean with a half cannot do that.",
        lambda v: int(sum(v) > len(v) / 2),
    ),
    "ones_against_zeros": (TWO_CLASSES, lambda v: int(v.count(1) > v.count(0))),
    "median_label": (
        "You take the middle label, which need not win when there are three or more." + NOT_AMOUNTS,
        lambda v: (sorted(v)[len(v) // 2] + sorted(v)[(len(v) - 1) // 2]) / 2,
    ),
}


def of_array(vote: Vote) -> Vote:
    return lambda labels: vote(labels.tolist())


declare(majority_vote, **{name: (text, of_array(vote)) for name, (text, vote) in VOTES.items()})
