from typing import Any

import numpy as np

from exercises.logistic_regression.tasks import (
    LogisticRegression,
    apply_threshold,
    logistic_gradient,
    logistic_probability,
    logit,
)
from exercises.shorthand import declare
from reference import logistic_regression as reference


def squash(z: Any) -> Any:
    return 1 / (1 + np.exp(-z))


NO_BIAS = "The bias b is missing from your logit."
declare(
    logit,
    no_bias=(NO_BIAS, lambda X, w, b: X @ w),
    subtracts_bias=("You subtract the bias. Add it.", lambda X, w, b: X @ w - b),
    bias_per_feature=(
        "You add the bias once for each feature. Add it once, after the sum.",
        lambda X, w, b: (X * w + b).sum(axis=1),
    ),
    not_summed=(
        "You multiply entry by entry but never add up each row. X @ w does both.",
        lambda X, w, b: X * w + b,
    ),
    one_total=(
        "You add up all the samples together. Each row has its own logit.",
        lambda X, w, b: np.sum(X * w) + b,
    ),
    log_odds_squashed=(
        "You return the probability. The logit is the score before the sigmoid.",
        lambda X, w, b: squash(X @ w + b),
    ),
)

declare(
    logistic_probability,
    class_zero=(
        "You return σ(-z), the probability of class 0, as the insurance slide does by mistake. "
        "Class 1 has 1 / (1 + exp(-z)).",
        lambda X, w, b: squash(-(X @ w + b)),
    ),
    no_bias=(NO_BIAS, lambda X, w, b: squash(X @ w)),
    bias_sign=(
        "The bias has the wrong sign. In exp(-(w·x + b)), the minus covers b too.",
        lambda X, w, b: squash(X @ w - b),
    ),
    bias_outside=(
        "You add the bias after the sigmoid. It is part of the logit.",
        lambda X, w, b: squash(X @ w) + b,
    ),
    no_brackets=(
        "The denominator needs brackets: 1 / 1 + exp(-z) divides only by 1.",
        lambda X, w, b: 1 / squash(X @ w + b),
    ),
    minus_in_denominator=(
        "Your denominator is 1 - exp(-z). It needs a plus.",
        lambda X, w, b: 1 / (1 - np.exp(-(X @ w + b))),
    ),
    returns_classes=(
        "You return classes. Return the probabilities, before any threshold.",
        lambda X, w, b: X @ w + b >= 0,
    ),
)

declare(
    apply_threshold,
    strictly_above=(
        "A probability exactly on the threshold is class 1 in this course. Use >=, not > or "
        "rounding.",
        lambda p, threshold=0.5: p > threshold,
    ),
    ignores_threshold=(
        "You always cut at 0.5. Use the threshold that is passed in.",
        lambda p, threshold=0.5: p >= 0.5,
    ),
    reversed_classes=(
        "Your classes are reversed. A high probability means class 1.",
        lambda p, threshold=0.5: p < threshold,
    ),
    keeps_probabilities=(
        "You return the probabilities that pass. Return a 0 or a 1 for every sample.",
        lambda p, threshold=0.5: p[p >= threshold],
    ),
)


def averaged(X: Any, error: Any, divisor: int = 0) -> Any:
    return X.T @ error / (divisor or len(X)), error.sum() / (divisor or len(X))


def miss(X: Any, y: Any, w: Any, b: float) -> Any:
    return squash(X @ w + b) - y


declare(
    logistic_gradient,
    flipped=(
        "You use y - p, which points downhill. The gradient has p - y; the update subtracts it.",
        lambda X, y, w, b: averaged(X, -miss(X, y, w, b)),
    ),
    summed=(
        "You add over the samples. The loss is a mean, so divide by their number.",
        lambda X, y, w, b: averaged(X, miss(X, y, w, b), 1),
    ),
    divides_by_features=(
        "You divide by the number of features. m is the number of rows.",
        lambda X, y, w, b: averaged(X, miss(X, y, w, b), len(w)),
    ),
    bias_summed=(
        "dw is right, but db is a sum. It needs dividing by m too.",
        lambda X, y, w, b: (X.T @ miss(X, y, w, b) / len(X), miss(X, y, w, b).sum()),
    ),
    weights_summed=(
        "db is right, but dw is a sum. It needs dividing by m too.",
        lambda X, y, w, b: (X.T @ miss(X, y, w, b), miss(X, y, w, b).mean()),
    ),
    no_sigmoid=(
        "Your error is z - y, as in linear regression. Apply the sigmoid to z first.",
        lambda X, y, w, b: averaged(X, X @ w + b - y),
    ),
    no_bias=(NO_BIAS, lambda X, y, w, b: averaged(X, miss(X, y, w, 0))),
    thresholded=(
        "Your error uses the predicted class. Use the probability.",
        lambda X, y, w, b: averaged(X, (X @ w + b >= 0) - y),
    ),
    keeps_sigmoid_slope=(
        "You multiply by p(1 - p), as for a squared error. With cross-entropy that factor cancels.",
        lambda X, y, w, b: averaged(X, miss(X, y, w, b) * squash(X @ w + b) * squash(-(X @ w + b))),
    ),
    reversed_pair=(
        "You return (db, dw). dw comes first.",
        lambda X, y, w, b: averaged(X, miss(X, y, w, b))[::-1],
    ),
)


class Descent(reference.LogisticRegression):
    """The right model, with a step for each mistake to replace."""

    def fit(self, X: Any, y: Any) -> Any:
        self.w_, self.b_ = np.zeros(X.shape[1]), 0.0
        for _ in range(self.steps):
            self.step(X, y)
        return self

    def step(self, X: Any, y: Any) -> None:
        self.move(*averaged(X, miss(X, y, self.w_, self.b_)))

    def move(self, dw: Any, db: float) -> None:
        self.w_, self.b_ = self.w_ - self.alpha * dw, self.b_ - self.alpha * db


@LogisticRegression.mistake(
    "You move the weights after every sample. Each step takes one gradient, over all the samples."
)
class SampleBySample(Descent):
    def step(self, X: Any, y: Any) -> None:
        for row, label in zip(X, y):
            super().step(row[np.newaxis], label[np.newaxis])


@LogisticRegression.mistake("Your steps go uphill. Subtract alpha times the gradient.")
class Ascends(Descent):
    def move(self, dw: Any, db: float) -> None:
        super().move(-dw, -db)


@LogisticRegression.mistake("The bias stays at 0. Update it in every step, as you do the weights.")
class BiasNeverTrained(Descent):
    def move(self, dw: Any, db: float) -> None:
        super().move(dw, 0)


@LogisticRegression.mistake("Your steps are m times too long. The gradient is a mean, not a sum.")
class SummedGradient(Descent):
    def step(self, X: Any, y: Any) -> None:
        self.move(*averaged(X, miss(X, y, self.w_, self.b_), 1))


@LogisticRegression.mistake(
    "The bias's gradient uses the new weights. Get both before moving either."
)
class NotSimultaneous(Descent):
    def step(self, X: Any, y: Any) -> None:
        self.move(X.T @ miss(X, y, self.w_, self.b_) / len(X), 0)
        self.move(0, miss(X, y, self.w_, self.b_).mean())


@LogisticRegression.mistake("Every step uses the first gradient. Work it out inside the loop.")
class StaleGradient(Descent):
    def step(self, X: Any, y: Any) -> None:
        self.move(*averaged(X, 0.5 - y))


@LogisticRegression.mistake("You take one step too few. range(steps) runs exactly `steps` times.")
class OneStepShort(Descent):
    def __init__(self, alpha: float = 0.1, steps: int = 200) -> None:
        self.alpha, self.steps = alpha, steps - 1


@LogisticRegression.mistake("predict compares the logit with 0.5. Compare the probability.")
class ThresholdsTheLogit(Descent):
    def predict(self, X: Any) -> Any:
        return X @ self.w_ + self.b_ >= 0.5


@LogisticRegression.mistake("A probability of exactly 0.5 is class 1 in this course. Use >=.")
class StrictlyAbove(Descent):
    def predict(self, X: Any) -> Any:
        return self.predict_proba(X) > 0.5
