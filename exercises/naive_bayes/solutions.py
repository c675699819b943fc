import math
from statistics import NormalDist, fmean, pvariance
from typing import Any


def bayes_posterior(priors: Any, likelihoods: Any) -> list[float]:
    evidence = sum(prior * likelihood for prior, likelihood in zip(priors, likelihoods))
    return [prior * likelihood / evidence for prior, likelihood in zip(priors, likelihoods)]


def class_priors(y: Any) -> list[float]:
    return [list(y).count(label) / len(y) for label in sorted(set(y))]


def grouped(samples: Any, y: Any) -> list[list[Any]]:
    return [[s for s, label in zip(samples.tolist(), y) if label == c] for c in sorted(set(y))]


def category_likelihoods(x: Any, y: Any, n_values: int, alpha: float = 1.0) -> Any:
    return [
        [(seen.count(value) + alpha) / (len(seen) + alpha * n_values) for value in range(n_values)]
        for seen in grouped(x, y)
    ]


def word_likelihoods(X: Any, y: Any, alpha: float = 1.0) -> Any:
    table = []
    for documents in grouped(X, y):
        counts = [sum(column) for column in zip(*documents)]
        table.append([(count + alpha) / (sum(counts) + alpha * len(counts)) for count in counts])
    return table


def gaussian_density(x: Any, mean: float, variance: float) -> list[float]:
    return [NormalDist(mean, math.sqrt(variance)).pdf(value) for value in x]


class Classifier:
    def fit(self, X: Any, y: Any) -> Any:
        self.X, self.y = X, y
        return self

    def likelihoods(self, row: Any) -> list[float]:
        raise NotImplementedError

    def predict_proba(self, X: Any) -> list[list[float]]:
        priors = class_priors(self.y)
        return [bayes_posterior(priors, self.likelihoods(row)) for row in X.tolist()]

    def predict(self, X: Any) -> list[Any]:
        return [max(zip(row, sorted(set(self.y))))[1] for row in self.predict_proba(X)]


class CategoricalNaiveBayes(Classifier):
    def __init__(self, n_values: int, alpha: float = 1.0) -> None:
        self.settings = n_values, alpha

    def likelihoods(self, row: Any) -> list[float]:
        tables = [category_likelihoods(x, self.y, *self.settings) for x in self.X.T]
        return [math.prod(p[value] for p, value in zip(of_class, row)) for of_class in zip(*tables)]


class MultinomialNaiveBayes(Classifier):
    def __init__(self, alpha: float = 1.0) -> None:
        self.alpha = alpha

    def likelihoods(self, row: Any) -> list[float]:
        table = word_likelihoods(self.X, self.y, self.alpha)
        logs = [sum(count * math.log(p) for count, p in zip(row, words)) for words in table]
        return [math.exp(value - max(logs)) for value in logs]


class GaussianNaiveBayes(Classifier):
    def fit(self, X: Any, y: Any) -> Any:
        self.bells = [
            [(fmean(column), pvariance(column) + 1e-9) for column in zip(*rows)]
            for rows in grouped(X, y)
        ]
        return super().fit(X, y)

    def likelihoods(self, row: Any) -> list[float]:
        return [
            math.prod(gaussian_density([value], *bell)[0] for value, bell in zip(row, bells))
            for bells in self.bells
        ]
