from math import log
from random import Random

import numpy as np

from exercises.working import added, matrix, steps, vector
from grader import Asked, choice, derivative, formula, generated, matching, number, true_false
from reference.losses import binary_cross_entropy, sparse_categorical_cross_entropy

SECTION = "Neural networks: Loss / cost functions"
PROBABILITIES = {"y": (0, 1), "y_hat": (0, 1)}

squared_loss_slope = formula(
    r"Differentiate $L = \frac12 (y - \hat y)^2$ by the prediction $\hat y$.",
    derivative("(y - y_hat)^2/2", "y_hat"),
    ["y", "y_hat"],
    r"The square gives $y - \hat y$, and the inner derivative is $-1$. That makes $\hat y - y$.",
    wrong={"inner_sign": ("y - y_hat", "The inner derivative of y − ŷ by ŷ is −1.")},
    reread=SECTION,
)

cross_entropy_slope = formula(
    r"Differentiate $L = -y \ln \hat y - (1 - y) \ln(1 - \hat y)$ by the prediction $\hat y$.",
    derivative("-y*log(y_hat) - (1 - y)*log(1 - y_hat)", "y_hat"),
    ["y", "y_hat"],
    r"""
    The first term gives $-y/\hat y$. In the second, the inner derivative $-1$ turns the sign, which
    gives $(1 - y)/(1 - \hat y)$.
    """,
    domain=PROBABILITIES,
    wrong={
        "inner_sign": ("-y/y_hat - (1 - y)/(1 - y_hat)", "The inner derivative of 1 − ŷ is −1."),
        "by_logit": ("y_hat - y", "That is the derivative by the logit, through a sigmoid."),
    },
    points=1,
    reread=SECTION,
)

write_cross_entropy = formula(
    r"Write the mean binary cross-entropy of the probabilities $\hat y_i$ for $n$ labels $y_i$.",
    "-(1/n) sum_{i=1}^n (y_i log(y_hat_i) + (1 - y_i) log(1 - y_hat_i))",
    ["n", "y_i", "y_hat_i"],
    "Each sample costs minus the natural log of the probability given to its true class. The "
    "factors $y_i$ and $1 - y_i$ switch the right term on.",
    domain=PROBABILITIES,
    wrong={
        "positives_only": ("-(1/n) sum_i y_i log(y_hat_i)", "Samples of class 0 cost nothing here.")
    },
    reread=SECTION,
)


@generated
def cross_entropy_by_hand(rng: Random) -> Asked:
    y, p = rng.sample([0, 1, rng.randint(0, 1)], 3), np.array(rng.sample(range(1, 10), 3)) / 10
    given, right = np.where(y, p, 1 - p), binary_cross_entropy(y, p)
    return number(
        f"The labels are ${vector(y)}$, and a model gives class 1 the probabilities ${vector(p)}$. "
        "What is the mean binary cross-entropy, in natural logs?",
        right,
        steps(
            f"The true classes were given ${vector(given)}$.",
            rf"Average minus their logs: $({added(-np.log(given))})/3 \approx {right:.3f}$.",
        ),
        places=3,
        wrong={
            "summed": (3 * right, "That is the sum over the samples. Take the mean."),
            "common_log": (right / log(10), "You used base 10. On a calculator, press ln."),
            "bits": (right / log(2), "You used base 2. This loss takes natural logs."),
            "positives_only": (-np.mean(y * np.log(p)), "A sample of class 0 costs −ln(1 − p)."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def three_classes_by_hand(rng: Random) -> Asked:
    rows = [[1, 2, 7], [1, 3, 6], [2, 3, 5], [1, 4, 5]]
    P = np.array([rng.sample(row, 3) for row in rng.sample(rows, 2)]) / 10
    y = rng.sample(range(3), 2)
    given, right = P[[0, 1], y], sparse_categorical_cross_entropy(y, P)
    return number(
        f"Each row of ${matrix(P)}$ holds a sample's probabilities for the classes 0, 1 and 2. The "
        f"true classes are ${vector(y)}$. What is the mean cross-entropy, in natural logs?",
        right,
        steps(
            f"Only the true classes' probabilities count: ${vector(given)}$.",
            rf"Average minus their logs: $({added(-np.log(given))})/2 \approx {right:.3f}$.",
        ),
        places=3,
        wrong={
            "summed": (2 * right, "That is the sum over the samples. Take the mean."),
            "over_all_entries": (right / 3, "Average over the samples, not over the classes too."),
            "top_class": (-np.log(P.max(axis=1)).mean(), "Use the true class, not the likeliest."),
        },
        reread=SECTION,
    )


loss_for_the_job = matching(
    "Which `loss` would you pass to Keras's `compile` in each case?",
    {
        "House prices, where a few wild entries must not dominate": "`mean_absolute_error`",
        "One sigmoid output for spam or not": "`binary_crossentropy`",
        "Three classes, labelled like `[0, 0, 1]`": "`categorical_crossentropy`",
        "Three classes, labelled like `2`": "`sparse_categorical_crossentropy`",
    },
    "The two categorical losses are the same number. They differ in how the labels are written.",
    points=1,
    reread=SECTION,
)

confident_and_wrong = choice(
    "A sample's label is 1, and its predicted probability slides from 0.01 towards 0. What "
    "happens to its two losses?",
    "Cross-entropy grows without limit; squared error stays below 1",
    {
        "Squared error grows without limit; cross-entropy stays below 1": "The miss is at most 1.",
        "Both level off, since a probability cannot go below 0": "Try −ln p for a tiny p.",
        "Both grow without limit, and at about the same rate": "The miss is at most 1.",
    },
    r"$(1 - p)^2$ tends to 1, while $-\ln p$ has no ceiling. Cross-entropy punishes being sure and "
    "wrong.",
    reread=SECTION,
)

outlier_pulls_the_fit = true_false(
    "One target is mistyped as 1,000 times its value. That drags a model trained on the "
    "MSE further "
    "than one trained on the MAE.",
    True,
    "Under the MSE a sample pulls in proportion to its miss. Under the MAE every sample pulls "
    "equally hard.",
    points=1,
    reread="Neural networks: Ethical, practical and real-world notes",
)
