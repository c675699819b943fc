from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.random import Generator

from exercises.draws import quarters
from exercises.fitting import used_as_in_sklearn
from exercises.scenes import grid, redrawn, uneven_labels
from grader import Call, call, task
from reference import naive_bayes as reference
from reference._arrays import Labels

Data = tuple[Any, Labels, Any]  # X, y and some queries
Draw = Callable[[Generator, int], Data]


def hypotheses(rng: Generator, classes: int) -> Call:
    priors = np.bincount(uneven_labels(rng, 20, classes)) / 20
    return call(priors, rng.choice(np.arange(1, 20), classes, replace=False) / 20)


def labels(rng: Generator, n: int) -> Labels:
    """Two or three classes, whose labels are not their positions."""
    return 2 * uneven_labels(rng, n, 2 + n % 2) + 1


def categories(rng: Generator, n: int) -> Data:
    y = labels(rng, n)
    return rng.integers(0, 4, (len(y), 3)), y, rng.integers(0, 4, (4, 3))


def documents(rng: Generator, n: int) -> Data:
    y = labels(rng, n)
    return rng.integers(0, 5, (len(y), 4)), y, rng.integers(0, 4, (5, 4))


def measurements(rng: Generator, n: int) -> Data:
    """Each sample has a twin some way off, so that no variance is small."""
    y = labels(rng, n // 2)
    X = quarters(rng, -2, 1, (len(y), 2 + n % 2))
    return (
        np.vstack([X, X + quarters(rng, 1.5, 3, X.shape)]),
        np.tile(y, 2),
        quarters(rng, -1, 2, (4, X.shape[1])),
    )


def one_feature(rng: Generator, n: int, seen: int, *settings: float) -> Call:
    y = labels(rng, n + 2)
    return call(rng.permutation(np.arange(len(y)) % seen), y, *settings)


def bell(rng: Generator, n: int) -> Call:
    mean, variance = quarters(rng, 0.5, 4, 1)[0], rng.choice([0.25, 0.5, 2.25, 3, 4])
    return call(mean + np.append(1.5, quarters(rng, -2, 2, n - 1)), mean, variance)


def long_documents(rng: Generator, n: int) -> Call:
    X = [[5, 1, n], [1, 6, n], [0, 4, n]]
    return call().then("fit", X, [0, 1, 1]).then("predict_proba", [[900, 200, n], [200, 900, n]])


def constant_feature(rng: Generator, n: int) -> Call:
    """Any tiny variance in place of 0 gives the same answer here."""
    X = [[n, 0], [n, 1], [n - 1, 2], [n + 2, 5]]
    return call().then("fit", X, [0, 0, 1, 1]).then("predict_proba", [[n, 0], [n, 0.25]])


def probabilities_and_labels(model: Any, draw: Draw, *settings: float) -> dict[str, Any]:
    """Generators for both methods. No query to `predict` is near a tie."""

    def is_decided(data: Data) -> Any:
        X, y, queries = data
        ranked = np.sort(model(*settings).fit(X, y).predict_proba(queries))
        return np.all(ranked[:, -1] - ranked[:, -2] > 1e-3)

    def asked(method: str, data: Data) -> Call:
        X, y, queries = data
        return call(*settings).then("fit", X, y).then(method, queries)

    return {
        "probabilities": lambda rng, n: asked("predict_proba", draw(rng, n)),
        "labels": lambda rng, n: asked("predict", redrawn(lambda: draw(rng, n), is_decided)),
    }


WEATHER = call(3).then("fit", [[0, 1], [0, 0], [1, 1], [2, 1], [2, 0]], [3, 3, 3, 7, 7])
SPAM = call().then("fit", [[2, 0, 1], [1, 1, 0], [0, 1, 3]], [3, 3, 7])
SIZES = call().then("fit", [[1, 2], [3, 3], [2, 5], [4, 1], [8, 7]], [3, 3, 3, 7, 7])
SHARED_STEPS = (
    "Whatever the model, the last step is Bayes' theorem: prior times likelihood, scaled."
)
LABELS_BACK = "argmax gives a position. Keep the sorted labels, to turn it back into one."

bayes_posterior = task(
    reference.bayes_posterior,
    examples={"a positive test": call([0.01, 0.99], [0.9, 0.05]).gives([0.154, 0.846])},
    hidden={
        "two classes": lambda rng, n: hypotheses(rng, 2),
        "four classes": lambda rng, n: hypotheses(rng, 4),
    },
    edges={"a class ruled out": lambda rng, n: call([0.5, 0.25, 0.25], [0, n / 20, 0.5])},
    tolerance=1e-5,
    formula=r"P(y \mid \mathbf{x}) = \frac{P(\mathbf{x} \mid y) \, P(y)}{P(\mathbf{x})}",
    reread="Foundations, 7.4",
    hints=[
        "Work out the numerator for every class first.",
        "P(x) is not given, but the posteriors must add up to 1.",
    ],
)

class_priors = task(
    reference.class_priors,
    examples={"three classes": call([2, 0, 1, 2, 2, 1]).gives([0.167, 0.333, 0.5])},
    hidden={
        "two classes": lambda rng, n: call(uneven_labels(rng, n, 2)),
        "four classes": lambda rng, n: call(uneven_labels(rng, n, 4)),
    },
    edges={"labels with gaps": lambda rng, n: call(labels(rng, n))},
    formula=r"P(y = c) = \frac{m_c}{m}",
    reread="Foundations, 7.4",
    hints=["np.unique sorts the labels, and can count them too.", "Priors add up to 1."],
)

category_likelihoods = task(
    reference.category_likelihoods,
    examples={"five samples": call([0, 0, 1, 2, 0], [0, 0, 0, 1, 1], 3)},
    hidden={
        "Laplace smoothing": lambda rng, n: one_feature(rng, n, 4, 4),
        "another alpha": lambda rng, n: one_feature(rng, n, 3, 3, rng.choice([0.5, 2])),
    },
    edges={"a value that never occurs": lambda rng, n: one_feature(rng, n, 2, 3)},
    formula=r"P(x = v \mid y = c) = \frac{m_{cv} + \alpha}{m_c + \alpha V}",
    reread="Foundations, 7.4",
    hints=[
        "For each class, keep only the entries of x that belong to it, then count each value.",
        "Smoothing pretends that every value was seen alpha more times. Each row adds up to 1.",
    ],
)

word_likelihoods = task(
    reference.word_likelihoods,
    examples={"three documents": call([[2, 0, 1], [1, 1, 0], [0, 0, 2]], [0, 0, 1])},
    hidden={
        "Laplace smoothing": lambda rng, n: call(*documents(rng, n)[:2]),
        "another alpha": lambda rng, n: call(*documents(rng, n)[:2], rng.choice([0.5, 2])),
    },
    formula=r"P(\text{word } j \mid y = c) = \frac{N_{cj} + \alpha}{N_c + \alpha V}",
    reread="Foundations, 7.4",
    hints=[
        "Think of all the documents of a class as one long document.",
        "The denominator counts words, not documents. Each row adds up to 1.",
    ],
)

gaussian_density = task(
    reference.gaussian_density,
    examples={
        "three values": call([1, 3, -2], 1, 4).gives([0.1995, 0.121, 0.0648]),
        "the bell": call(np.arange(-4, 6.5, 0.5), 1, 2.25).drawn_as("curve", "x", "density"),
    },
    hidden={"values around the mean": bell},
    edges={"a narrow bell, which rises above 1": lambda rng, n: call([n - 0.1, n], float(n), 0.04)},
    formula=r"p(x) = \frac{1}{\sqrt{2 \pi \sigma^2}} \, e^{-(x - \mu)^2 / (2 \sigma^2)}",
    reread="Foundations, 7.4",
    hints=[
        "The variance is σ², so it is already squared.",
        "Work out the exponent and the factor in front apart, and bracket each denominator.",
    ],
)

CategoricalNaiveBayes = task(
    reference.CategoricalNaiveBayes,
    points=2,
    examples={
        "probabilities": WEATHER.then("predict_proba", [[0, 0], [2, 1]]),
        "labels": WEATHER.then("predict", [[0, 0], [2, 1]]).gives([3, 7]),
    },
    hidden=probabilities_and_labels(reference.CategoricalNaiveBayes, categories, 4, 0.5),
    cases=8,
    tolerance=1e-5,
    formula=r"\hat{y} = \arg\max_{y} P(y) \prod_{i=1}^{n} P(x_i \mid y)",
    reread="Foundations, 7.4",
    hints=["In fit, call category_likelihoods once for each column.", SHARED_STEPS, LABELS_BACK],
)
used_as_in_sklearn(CategoricalNaiveBayes)

MultinomialNaiveBayes = task(
    reference.MultinomialNaiveBayes,
    points=2,
    examples={
        "probabilities": SPAM.then("predict_proba", [[2, 0, 1], [0, 1, 3]]),
        "labels": SPAM.then("predict", [[2, 0, 1], [0, 1, 3]]).gives([3, 7]),
    },
    hidden=probabilities_and_labels(reference.MultinomialNaiveBayes, documents, 0.5),
    edges={"long documents": long_documents},
    cases=8,
    tolerance=1e-5,
    formula=r"\hat{y} = \arg\max_{y} \left[ \log P(y) + \sum_{j} x_j \log P(j \mid y) \right]",
    reread="Foundations, 7.4",
    hints=[
        "In logarithms, a power becomes a factor and a product a sum.",
        SHARED_STEPS,
        LABELS_BACK,
    ],
)
used_as_in_sklearn(MultinomialNaiveBayes)

GaussianNaiveBayes = task(
    reference.GaussianNaiveBayes,
    points=2,
    examples={
        "probabilities": SIZES.then("predict_proba", [[3, 4], [4, 2]]),
        "the boundary": SIZES.then("predict", grid(0, 9)).drawn_as("boundary"),
    },
    hidden=probabilities_and_labels(reference.GaussianNaiveBayes, measurements),
    edges={"a feature that is constant in one class": constant_feature},
    cases=8,
    tolerance=1e-5,
    formula=r"\hat{y} = \arg\max_{y} P(y) \prod_{i=1}^{n} p(x_i \mid \mu_{yi}, \sigma_{yi}^2)",
    reread="Foundations, 7.4",
    hints=[
        "Every pair of a class and a feature has its own mean and variance.",
        SHARED_STEPS,
        LABELS_BACK,
    ],
)
used_as_in_sklearn(GaussianNaiveBayes)
