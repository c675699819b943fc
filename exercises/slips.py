"""Mistakes that fit every task whose answer is a mean over the samples."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any

import numpy as np

from exercises.shorthand import declare
from grader.course.tasks import DeclaredTask
from reference._arrays import Vector

_FIRST = (
    "Only the first sample counts in your result. If you use a loop, is the return inside it? "
    "It belongs after the loop."
)
_LAST = (
    "Only the last sample counts in your result. If you use a loop, add to the total on each "
    "pass (+=), and set it to zero just once, before the loop."
)

_AVERAGING: dict[str, tuple[Callable[[Vector], Any], str]] = {
    "summed": (
        np.sum,
        "Your result uses the total over the samples where their mean is needed, so it grows "
        "with the amount of data. Divide the total by the number of samples.",
    ),
    "not_averaged": (
        lambda terms: terms,
        "You return a value for each sample. Average them, so that one number comes out.",
    ),
    "divided_but_not_summed": (
        lambda terms: terms / len(terms),
        "You divide each sample's value by the number of samples but never add them up.",
    ),
    "averaged_twice": (
        lambda terms: terms.mean() / len(terms),
        "You divide by the number of samples twice. np.mean has already done it once.",
    ),
    "divides_by_one_less": (
        lambda terms: terms.sum() / (len(terms) - 1),
        "You divide by one less than the number of samples. This is a plain mean: divide by "
        "the full count.",
    ),
    "divides_by_one_more": (
        lambda terms: terms.sum() / (len(terms) + 1),
        "You divide by one more than the number of samples. Check how you count them.",
    ),
    "divides_inside_loop": (
        lambda terms: reduce(lambda total, term: (total + term) / len(terms), terms, 0.0),
        "The running total is divided on every pass of your loop. Divide once, after the loop.",
    ),
    "first_sample_only": (lambda terms: terms[0], _FIRST),
    "returns_inside_loop": (lambda terms: terms[0] / len(terms), _FIRST),
    "last_sample_only": (lambda terms: terms[-1], _LAST),
    "overwrites_total": (lambda terms: terms[-1] / len(terms), _LAST),
    "skips_first_sample": (
        lambda terms: terms[1:].sum() / len(terms),
        "The first sample is left out of your total. Python counts from 0, not from 1.",
    ),
    "skips_last_sample": (
        lambda terms: terms[:-1].sum() / len(terms),
        "The last sample is left out of your total. range(n) already stops at n - 1.",
    ),
    "drops_first_sample": (
        lambda terms: terms[1:].mean(),
        "You average every sample but the first. Python counts from 0, not from 1.",
    ),
    "drops_last_sample": (
        lambda terms: terms[:-1].mean(),
        "You average every sample but the last. A range or a slice already stops before its end.",
    ),
}


def declare_averaging_slips(
    task: DeclaredTask,
    terms: Callable[..., Vector],
    finish: Callable[[Any], Any] = np.asarray,
    **reworded: str,
) -> None:
    """For a task whose answer is finish(mean(terms(inputs))): the ways to get the mean wrong."""

    def wrong(average: Callable[[Vector], Any], *inputs: Any) -> Any:
        return finish(average(terms(*inputs)))

    for name, (average, message) in _AVERAGING.items():
        declare(task, **{name: (reworded.get(name, message), partial(wrong, average))})


ALL_PAIRS = (
    "Every true value is compared with every prediction. A column of shape (n, 1) and a flat "
    "array of shape (n,) broadcast to an n by n table, as do two nested loops. Pair each value "
    "with its own prediction only."
)
