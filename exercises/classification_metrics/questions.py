from random import Random

from exercises.working import steps, vector
from grader import Asked, choice, formula, generated, matching, number, true_false
from reference.classification_metrics import accuracy, confusion_counts, f1, precision, recall

COUNTS = ["TP", "TN", "FP", "FN"]
POSITIVE = dict.fromkeys(COUNTS, (1, 100))


def outcomes(tp: int, tn: int, fp: int, fn: int) -> tuple[list[int], list[int]]:
    """True and predicted labels with these counts."""
    return [1] * tp + [0] * (tn + fp) + [1] * fn, [1] * tp + [0] * tn + [1] * fp + [0] * fn


SLIDE_59 = outcomes(tp=4, tn=3, fp=2, fn=1)

four_outcomes = matching(
    "A smoke alarm treats fire as the positive class. Name each outcome.",
    {
        "It rings for burnt toast": "False positive (type I error)",
        "It stays silent in a fire": "False negative (type II error)",
        "It rings in a fire": "True positive",
        "It stays silent on a normal day": "True negative",
    },
    "Positive or negative is what the model said. True or false is whether it was right.",
    reread="Foundations, 6.1",
)

slide_59_metrics = number(
    "A classifier has TP = 4, TN = 3, FP = 2 and FN = 1. Find its accuracy, precision, recall and "
    "$F_1$, in that order, as fractions of 1.",
    [metric(*SLIDE_59) for metric in (accuracy, precision, recall, f1)],
    steps(
        "It is right 7 times in 10: the accuracy is $0.7$.",
        r"Of 6 alarms, 4 are real: the precision is $4/6 \approx 0.667$.",
        "Of 5 real positives, it finds 4: the recall is $0.8$.",
        r"Their harmonic mean is $8/11 \approx 0.727$.",
    ),
    places=3,
    wrong={
        "errors_exchanged": (
            [metric(*SLIDE_59) for metric in (accuracy, recall, precision, f1)],
            "FP and FN have changed places. The slide's sum 4 + 3 + 1 + 2 has FN before FP.",
        )
    },
    reread="Foundations, 6.2 and 6.3",
)


@generated
def count_outcomes(rng: Random) -> Asked:
    y, y_hat = rng.choices([0, 1], k=10), rng.choices([0, 1], k=10)
    tp, fp, fn, tn = confusion_counts(y, y_hat)
    return number(
        rf"The labels are $y = {vector(y)}$ and the predictions are $\hat y = {vector(y_hat)}$. "
        "With 1 as positive, count TP, TN, FP and FN, in that order.",
        [tp, tn, fp, fn],
        steps(
            f"Among the predictions of 1, the right ones (TP) number {tp} and the wrong (FP) {fp}.",
            f"Among the predictions of 0, the right ones (TN) number {tn} and the wrong (FN) {fn}.",
        ),
        wrong={
            "errors_exchanged": ([tp, tn, fn, fp], "A false positive is a wrong prediction of 1."),
            "zero_as_positive": ([tn, tp, fn, fp], "You took 0 for the positive class."),
        },
        points=1,
        reread="Foundations, 6.1",
    )


def spam_filter(rng: Random) -> tuple[list[int], str]:
    counts = tp, tn, fp, fn = [
        rng.randint(12, 45),
        rng.randint(40, 90),
        *rng.sample(range(3, 20), 2),
    ]
    return counts, (
        f"A filter blocks {tp} spam messages and {fp} honest ones. It lets through {fn} spam "
        f"messages and {tn} honest ones. Spam is the positive class."
    )


@generated
def filter_accuracy(rng: Random) -> Asked:
    (tp, tn, fp, fn), given = spam_filter(rng)
    pair = outcomes(tp, tn, fp, fn)
    right = accuracy(*pair)
    return number(
        f"{given} What is its accuracy, as a fraction of 1?",
        right,
        steps(
            f"It treats ${tp} + {tn} = {tp + tn}$ messages rightly.",
            rf"Out of all {len(pair[0])}, that is ${right:.3f}$.",
        ),
        places=3,
        wrong={
            "error_rate": (1 - right, "That is the share that it gets wrong."),
            "positives_only": (tp / len(pair[0]), "Letting honest mail through is right too."),
        },
        reread="Foundations, 6.2",
    )


@generated
def filter_precision(rng: Random) -> Asked:
    (tp, tn, fp, fn), given = spam_filter(rng)
    pair = outcomes(tp, tn, fp, fn)
    return number(
        f"{given} What is its precision, as a fraction of 1?",
        precision(*pair),
        steps(
            f"It blocks ${tp} + {fp} = {tp + fp}$ messages.",
            rf"The share of spam among them is ${tp}/{tp + fp} \approx {precision(*pair):.3f}$.",
        ),
        places=3,
        wrong={
            "recall": (recall(*pair), "That is the recall. Precision judges what was blocked."),
            "accuracy": (accuracy(*pair), "That is the accuracy. Precision ignores what passed."),
        },
        points=1,
        reread="Foundations, 6.3",
    )


@generated
def filter_f1(rng: Random) -> Asked:
    counts, given = spam_filter(rng)
    pair = outcomes(*counts)
    p, r, right = precision(*pair), recall(*pair), f1(*pair)
    return number(
        f"{given} What is its $F_1$ score?",
        right,
        steps(
            f"The precision is $P = {p:.4f}$ and the recall is $R = {r:.4f}$.",
            rf"So $F_1 = 2PR/(P + R) \approx {right:.3f}$.",
        ),
        places=3,
        wrong={
            "plain_mean": ((p + r) / 2, "That is the ordinary mean. F1 is the harmonic mean."),
            "no_two": (right / 2, "A factor of 2 is missing: F1 lies between P and R."),
        },
        points=1,
        reread="Foundations, 6.3",
    )


write_recall = formula(
    "Write the share of the real positives that a classifier finds.",
    "TP/(TP + FN)",
    COUNTS,
    "A real positive is either found (TP) or missed (FN). This share is the recall.",
    domain=POSITIVE,
    wrong={"precision": ("TP/(TP + FP)", "That is the share of alarms that are real: precision.")},
    reread="Foundations, 6.3",
)

f1_from_counts = formula(
    "Write $F_1$ in terms of the counts alone.",
    "2*TP/(2*TP + FP + FN)",
    COUNTS,
    "$1/F_1$ is the mean of $1/P = (TP + FP)/TP$ and $1/R = (TP + FN)/TP$. Add them, halve and "
    "invert. TN plays no part.",
    domain=POSITIVE,
    wrong={
        "plain_mean": ("(TP/(TP + FP) + TP/(TP + FN))/2", "F1 is the harmonic mean of P and R."),
        "accuracy": ("(TP + TN)/(TP + TN + FP + FN)", "That is the accuracy."),
    },
    points=1,
    reread="Foundations, 6.3",
)

rare_disease = choice(
    "One patient in 100 has a disease. A model calls everyone healthy. With the disease as the "
    "positive class, how does it score?",
    "Accuracy 0.99, recall 0",
    {
        "Accuracy 0.99, recall 0.99": "Recall looks only at the sick, and it finds none of them.",
        "Accuracy 0.01, recall 0": "It is right about every healthy patient.",
        "Accuracy 0.5, recall 0.5": "The classes differ in size, and it does not guess at random.",
    },
    "It is right for the 99 healthy patients and misses the one who is sick. Where a class is "
    "rare, accuracy can flatter a useless model.",
    points=1,
    reread="Foundations, 6.2 and 6.3",
)

more_true_negatives = true_false(
    "Adding 1,000 correctly rejected negatives to a test set leaves its $F_1$ score as it was.",
    True,
    "True negatives appear in neither precision nor recall. Only the accuracy rises.",
    reread="Foundations, 6.3",
)
