from collections.abc import Callable
from typing import Any

import numpy as np

from exercises.naive_bayes.tasks import (
    CategoricalNaiveBayes,
    GaussianNaiveBayes,
    MultinomialNaiveBayes,
    bayes_posterior,
    category_likelihoods,
    class_priors,
    gaussian_density,
    word_likelihoods,
)
from exercises.shorthand import declare
from reference import naive_bayes as reference

EVIDENCE = " P(x) is the sum, over the classes, of prior times likelihood."
declare(
    bayes_posterior,
    no_evidence=(
        "You return the numerators, without dividing by P(x)." + EVIDENCE,
        lambda p, q: p * q,
    ),
    ignores_priors=(
        "The priors play no part in your result. A rare class needs more evidence than a common "
        "one.",
        lambda p, q: q / q.sum(),
    ),
    sum_of_likelihoods=(
        "You divide by the plain sum of the likelihoods." + EVIDENCE,
        lambda p, q: p * q / q.sum(),
    ),
    mean_evidence=(
        "You divide by the mean of the numerators." + EVIDENCE,
        lambda p, q: p * q / np.mean(p * q),
    ),
    adds=("You add prior and likelihood. Multiply them.", lambda p, q: (p + q) / np.sum(p + q)),
    running_evidence=(
        "You divide by P(x) while you are still adding it up. Finish the sum first.",
        lambda p, q: p * q / np.cumsum(p * q),
    ),
    first_class_only=(
        "You return only the first class's posterior. Return one for each.",
        lambda p, q: p[0] * q[0] / (p @ q),
    ),
)


def sizes(y: Any) -> Any:
    return np.unique(y, return_counts=True)[1]


declare(
    class_priors,
    returns_counts=("You return the counts. Divide them by the number of labels.", sizes),
    divides_by_classes=(
        "You divide by the number of classes, so the priors do not add up to 1. Divide by the "
        "number of labels.",
        lambda y: sizes(y) / len(sizes(y)),
    ),
    uniform=(
        "You give every class the same prior. Use how often each occurs.",
        lambda y: np.full(len(sizes(y)), 1 / len(sizes(y))),
    ),
    smoothed=(
        "You add 1 to each count. Only the likelihoods are smoothed here.",
        lambda y: (sizes(y) + 1) / np.sum(sizes(y) + 1),
    ),
    order_of_appearance=(
        "Your classes are in the order in which they first occur. Sort them by label.",
        lambda y: [np.mean(y == c) for c in dict.fromkeys(y)],
    ),
    absent_classes=(
        "You give an entry to labels that never occur, as np.bincount does. Leave them out.",
        lambda y: np.bincount(y) / len(y),
    ),
)


def totals(counts: Any) -> Any:
    return counts.sum(axis=1, keepdims=True)


ROWS = " Each class's row must add up to 1."
# Each takes the table of counts, c, and alpha.
SMOOTHING: dict[str, tuple[str, Callable[[Any, float], Any]]] = {
    "no_smoothing": (
        "You do not smooth, so anything unseen in a class rules that class out. Add alpha to "
        "every count.",
        lambda c, a: c / totals(c),
    ),
    "ignores_alpha": ("You always add 1. Add alpha.", lambda c, a: (c + 1) / totals(c + 1)),
    "numerator_only": (
        "You add alpha to the counts, but nothing to the denominator." + ROWS,
        lambda c, a: (c + a) / totals(c),
    ),
    "alpha_added_once": (
        "The denominator gets alpha once. It needs it once for every column." + ROWS,
        lambda c, a: (c + a) / (totals(c) + a),
    ),
    "alpha_per_class": (
        "The denominator gets alpha once for each class. It needs it once for every column.",
        lambda c, a: (c + a) / (totals(c) + a * len(c)),
    ),
    "no_alpha_in_denominator": (
        "The denominator gets the number of columns. Multiply that by alpha.",
        lambda c, a: (c + a) / (totals(c) + c.shape[1]),
    ),
    "no_brackets": (
        "The denominator needs brackets: you divide first and add its second term afterwards.",
        lambda c, a: (c + a) / totals(c) + a * c.shape[1],
    ),
    "normalised_down_columns": (
        "Your columns add up to 1, which gives P(class | value)." + ROWS,
        lambda c, a: (c + a) / (c + a).sum(axis=0),
    ),
    "total_of_all_classes": (
        "You divide by the total of all the classes together." + ROWS,
        lambda c, a: (c + a) / (c.sum() + a * c.shape[1]),
    ),
}


def word_counts(X: Any, y: Any) -> Any:
    return np.equal.outer(np.unique(y), y).astype(int) @ X


def of_words(smooth: Callable[[Any, float], Any]) -> Callable[..., Any]:
    return lambda X, y, alpha=1.0: smooth(word_counts(X, y), alpha)


def of_categories(smooth: Callable[[Any, float], Any]) -> Callable[..., Any]:
    return lambda x, y, n_values, alpha=1.0: smooth(word_counts(np.eye(n_values)[x], y), alpha)


def by_position(x: Any, y: Any, n_values: int, alpha: float = 1.0) -> Any:
    counts = np.equal.outer(np.arange(len(set(y))), y) @ np.eye(n_values)[x] + alpha
    return counts / totals(counts)


declare(
    category_likelihoods,
    position_as_label=(
        "You take the labels to be 0, 1, 2, … They can be any numbers: loop over np.unique(y).",
        by_position,
    ),
    **{name: (text, of_categories(smooth)) for name, (text, smooth) in SMOOTHING.items()},
    only_seen_values=(
        "A value that never occurs has no column in your table. There are always n_values columns.",
        lambda x, y, n_values, alpha=1.0: reference.category_likelihoods(x, y, x.max() + 1, alpha),
    ),
)
declare(
    word_likelihoods,
    **{name: (text, of_words(smooth)) for name, (text, smooth) in SMOOTHING.items()},
    presence_only=(
        "You count a word once for each document that has it. Count every occurrence.",
        lambda X, y, alpha=1.0: reference.word_likelihoods(X > 0, y, alpha),
    ),
    divides_by_documents=(
        "You divide by the class's number of documents. Divide by its number of words.",
        lambda X, y, alpha=1.0: (
            (word_counts(X, y) + alpha) / (sizes(y)[:, np.newaxis] + alpha * X.shape[1])
        ),
    ),
)


def bell(x: Any, mean: float, variance: float) -> Any:
    return np.exp(-((x - mean) ** 2) / (2 * variance))


def area(variance: float) -> Any:
    return np.sqrt(2 * np.pi * variance)


declare(
    gaussian_density,
    variance_as_deviation=(
        "You treat the variance as σ. It is σ² already.",
        lambda x, m, v: bell(x, m, v**2) / area(v**2),
    ),
    variance_squared_in_exponent=(
        "You square the variance in the exponent. It is σ² already.",
        lambda x, m, v: bell(x, m, v**2) / area(v),
    ),
    variance_outside_root=(
        "The factor in front has the variance outside the root. It belongs under it.",
        lambda x, m, v: bell(x, m, v) / area(v**2),
    ),
    no_factor=("The factor 1 / sqrt(2π * variance) is missing.", bell),
    no_root=(
        "The factor in front has no square root.",
        lambda x, m, v: bell(x, m, v) / area(v) ** 2,
    ),
    no_two=(
        "The exponent divides by the variance. It needs twice the variance.",
        lambda x, m, v: bell(x, m, v / 2) / area(v),
    ),
    no_brackets=(
        "The exponent's denominator needs brackets: / 2 * variance multiplies by the variance.",
        lambda x, m, v: bell(x, m, 1 / v) / area(v),
    ),
    no_minus=(
        "Your exponent is positive, so the density grows away from the mean. The minus goes "
        "outside the square.",
        lambda x, m, v: 1 / bell(x, m, v) / area(v),
    ),
)


def declare_classifier_slips(task: Any) -> None:
    """What can go wrong after the likelihoods, whichever model they come from."""
    Right: Any = task.reference

    @task.mistake(
        "The priors play no part in your scores. Multiply each class's likelihood by its prior."
    )
    class IgnoresPriors(Right):  # type: ignore[misc]
        def fit(self, X: Any, y: Any) -> Any:
            super().fit(X, y).priors_[:] = 1
            return self

    @task.mistake("predict_proba returns the raw scores. Divide each row by its sum.")
    class NotNormalised(Right):  # type: ignore[misc]
        def predict_proba(self, X: Any) -> Any:
            return self.priors_ * np.exp(self.log_likelihoods(X))

    @task.mistake("predict returns the best class's position. Return its label.")
    class ReturnsPositions(Right):  # type: ignore[misc]
        def predict(self, X: Any) -> Any:
            return self.predict_proba(X).argmax(axis=1)

    @task.mistake("You add the prior itself to logarithms. Add the logarithm of the prior.")
    class PriorNotLogged(Right):  # type: ignore[misc]
        def fit(self, X: Any, y: Any) -> Any:
            self.priors_ = np.exp(super().fit(X, y).priors_)
            return self


for classifier in (CategoricalNaiveBayes, MultinomialNaiveBayes, GaussianNaiveBayes):
    declare_classifier_slips(classifier)


@CategoricalNaiveBayes.mistake("You count the prior once for each feature. It counts once in all.")
class PriorForEachFeature(reference.CategoricalNaiveBayes):
    def log_likelihoods(self, X: Any) -> Any:
        return super().log_likelihoods(X) + (X.shape[1] - 1) * np.log(self.priors_)


@CategoricalNaiveBayes.mistake("You add the features' likelihoods. Independence means multiplying.")
class AddsLikelihoods(reference.CategoricalNaiveBayes):
    def log_likelihoods(self, X: Any) -> Any:
        return np.log(sum(table.T[x] for table, x in zip(self.tables_, X.T.astype(int))))


@CategoricalNaiveBayes.mistake("You always smooth with 1. Pass alpha on to category_likelihoods.")
class IgnoresAlpha(reference.CategoricalNaiveBayes):
    def __init__(self, n_values: int, alpha: float = 1.0) -> None:
        super().__init__(n_values)


@MultinomialNaiveBayes.mistake(
    "A word counts once however often it occurs. Use its count as a power."
)
class PresenceOnly(reference.MultinomialNaiveBayes):
    def log_likelihoods(self, X: Any) -> Any:
        return super().log_likelihoods(X > 0)


@MultinomialNaiveBayes.mistake(
    "For a long document every score underflows to 0. Add logarithms, and subtract the largest "
    "sum before exp."
)
class Underflows(reference.MultinomialNaiveBayes):
    def predict_proba(self, X: Any) -> Any:
        scores = self.priors_ * np.exp(self.log_likelihoods(X))
        return scores / totals(scores)


@GaussianNaiveBayes.mistake(
    "Your variances divide by the class's size minus 1. Divide by its size."
)
class SampleVariance(reference.GaussianNaiveBayes):
    def learn_likelihoods(self, X: Any, y: Any) -> None:
        super().learn_likelihoods(X, y)
        self.variances_ *= (sizes(y) / (sizes(y) - 1))[:, np.newaxis]


@GaussianNaiveBayes.mistake("You use the standard deviation where the variance is needed.")
class DeviationForVariance(reference.GaussianNaiveBayes):
    def learn_likelihoods(self, X: Any, y: Any) -> None:
        super().learn_likelihoods(X, y)
        self.variances_ **= 0.5


@GaussianNaiveBayes.mistake("Your variances come from all the samples. Each class has its own.")
class OverallVariance(reference.GaussianNaiveBayes):
    def learn_likelihoods(self, X: Any, y: Any) -> None:
        super().learn_likelihoods(X, y)
        self.variances_[:] = X.var(axis=0)


@GaussianNaiveBayes.mistake("A variance of 0 makes you divide by zero. Use 1e-9 in its place.")
class KeepsZeroVariance(reference.GaussianNaiveBayes):
    def learn_likelihoods(self, X: Any, y: Any) -> None:
        super().learn_likelihoods(X, y)
        self.variances_[self.variances_ == 1e-9] = 0


@GaussianNaiveBayes.mistake("All the features of a class share one mean. Each has its own: axis=0.")
class OneMean(reference.GaussianNaiveBayes):
    def learn_likelihoods(self, X: Any, y: Any) -> None:
        super().learn_likelihoods(X, y)
        self.means_[:] = self.means_.mean(axis=1, keepdims=True)


@GaussianNaiveBayes.mistake(
    "A class's features share one mean and one variance. Use axis=0 in both."
)
class OneBell(OneMean):
    def learn_likelihoods(self, X: Any, y: Any) -> None:
        super().learn_likelihoods(X, y)
        self.variances_[:] = [[X[y == label].var()] for label in np.unique(y)]
