import numpy as np
from numpy.random import Generator

from grader import Call, call, task
from reference import classification_metrics as reference


def shuffled(rng: Generator, tp: int = 0, fp: int = 0, fn: int = 0, tn: int = 0) -> Call:
    pairs = rng.permutation(np.repeat([[1, 1], [0, 1], [1, 0], [0, 0]], [tp, fp, fn, tn], axis=0))
    return call(*pairs.T)


def rising_counts(rng: Generator, n: int) -> list[int]:
    """Four different counts, so that none can stand in for another."""
    return sorted(rng.choice(np.arange(1, 5 + n // 3), 4, replace=False))


def good(rng: Generator, n: int) -> Call:
    fn, fp, tn, tp = rising_counts(rng, n)
    return shuffled(rng, tp, fp, fn, tn)


def cautious(rng: Generator, n: int) -> Call:
    fp, tp, fn, tn = rising_counts(rng, n)
    return shuffled(rng, tp, fp, fn, tn)


def weak(rng: Generator, n: int) -> Call:
    """Precision and recall are both below one half."""
    tp, tn, fn, fp = rising_counts(rng, n)
    return shuffled(rng, tp, fp, fn, tn)


SLIDE_59 = call([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 1, 0, 1, 1, 0, 0, 0])
WEAK = call([0, 1, 1, 0, 1, 0, 1], [1, 0, 0, 0, 0, 1, 1])
HIDDEN = {"a good classifier": good, "a cautious classifier": cautious, "a weak classifier": weak}
EDGES = {
    "nothing predicted positive": lambda rng, n: shuffled(rng, fn=n // 2, tn=n - n // 2),
    "no actual positives": lambda rng, n: shuffled(rng, fp=n // 2, tn=n - n // 2),
    "only negatives, all right": lambda rng, n: shuffled(rng, tn=n),
    "every prediction wrong": lambda rng, n: shuffled(rng, fp=n // 2, fn=n - n // 2),
    "every prediction right": lambda rng, n: shuffled(rng, tp=n // 2, tn=n - n // 2),
}

confusion_counts = task(
    reference.confusion_counts,
    examples={
        "slide 59": SLIDE_59.gives([4, 2, 1, 3]).drawn_as("table", "TP", "FP", "FN", "TN"),
        "a weak classifier": WEAK,
    },
    hidden=HIDDEN,
    edges=EDGES,
    reread="Foundations, 6.1",
    hints=[
        "Positive or negative is what the model said. True or false is whether it was right.",
        "y_pred == 1 is an array of booleans. Join two such arrays with &, each in brackets.",
        "The sum of an array of booleans counts its True entries.",
    ],
)

accuracy = task(
    reference.accuracy,
    examples={"slide 59": SLIDE_59.gives(0.7), "a weak classifier": WEAK},
    hidden=HIDDEN,
    edges=EDGES,
    formula=r"\mathrm{Accuracy} = \frac{TP + TN}{TP + TN + FP + FN}",
    reread="Foundations, 6.2",
    hints=[
        "A rightly predicted 0 counts as much as a rightly predicted 1.",
        "What is the mean of an array of booleans?",
    ],
)

precision = task(
    reference.precision,
    examples={"slide 59": SLIDE_59.gives(0.667), "a weak classifier": WEAK},
    hidden=HIDDEN,
    edges=EDGES,
    formula=r"\mathrm{Precision} = \frac{TP}{TP + FP}",
    reread="Foundations, 6.3",
    hints=[
        "Look only at the samples that the model called positive.",
        "What does your code do when the model never says 1?",
    ],
)

recall = task(
    reference.recall,
    examples={"slide 59": SLIDE_59.gives(0.8), "a weak classifier": WEAK},
    hidden=HIDDEN,
    edges=EDGES,
    formula=r"\mathrm{Recall} = \frac{TP}{TP + FN}",
    reread="Foundations, 6.3",
    hints=[
        "Look only at the samples that really are positive.",
        "What does your code do when no true label is 1?",
    ],
)

f1 = task(
    reference.f1,
    points=2,
    examples={"slide 59": SLIDE_59.gives(0.727), "a weak classifier": WEAK},
    hidden=HIDDEN,
    edges=EDGES,
    formula=r"F_1 = \frac{2 \cdot P \cdot R}{P + R}",
    reread="Foundations, 6.3",
    hints=[
        "Call your own precision and recall.",
        "When there is no true positive, what is P + R?",
    ],
)
