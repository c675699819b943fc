r"""Naive Bayes

Bayes' theorem turns $P(\mathbf{x} \mid y)$, which can be counted, into $P(y \mid \mathbf{x})$,
which is wanted. The naive part is to take the features as independent within a class, so that
$P(\mathbf{x} \mid y)$ is the product of each feature's own likelihood. The three classifiers
below differ only in how they estimate that likelihood.

`X` has a row for each sample, and `y` holds whole-number labels, which need not start at 0.
Wherever a result has an entry, a row or a column for each class, the classes are those that occur
in `y`, in increasing order.
"""

import numpy as np


def bayes_posterior(priors, likelihoods):
    """Return P(class | x) for each class, from arrays of P(class) and of P(x | class).

    Say 1% of people are ill, and a test is positive for 90% of them and for 5% of the healthy.
    After a positive test, the chances of being ill and healthy are:

    >>> bayes_posterior(np.array([0.01, 0.99]), np.array([0.9, 0.05]))
    array([0.1538, 0.8462])
    """
    raise NotImplementedError


def class_priors(y):
    """Return each class's share of the labels. Priors are not smoothed.

    >>> class_priors(np.array([5, 2, 5, 5]))
    array([0.25, 0.75])
    """
    raise NotImplementedError


def category_likelihoods(x, y, n_values, alpha=1.0):
    """Return the table of P(value | class): a row for each class, a column for each value.

    x is one feature, a one-dimensional array of whole numbers from 0 to n_values - 1, not all of
    which need occur. An entry is (count + alpha) / (class size + alpha * n_values), where count
    is how many samples of the class have that value.

    >>> category_likelihoods(np.array([0, 0, 1, 2]), np.array([0, 0, 0, 1]), 3)
    array([[0.5, 0.3333, 0.1667], [0.25, 0.25, 0.5]])
    """
    raise NotImplementedError


def word_likelihoods(X, y, alpha=1.0):
    """Return the table of P(word | class): a row for each class, a column for each word.

    X[i, j] is how often word j occurs in document i. An entry is (count + alpha) / (total +
    alpha * number of columns), where count is how often the word occurs in the class's documents,
    and total is how many words those documents hold.

    >>> word_likelihoods(np.array([[2, 0, 1], [1, 1, 0], [0, 0, 2]]), np.array([0, 0, 1]))
    array([[0.5, 0.25, 0.25], [0.2, 0.2, 0.6]])
    """
    raise NotImplementedError


def gaussian_density(x, mean, variance):
    """Return exp(-(x - mean)² / (2 * variance)) / sqrt(2π * variance) for each entry of x.

    x is a one-dimensional array. mean and variance are single numbers.

    >>> gaussian_density(np.array([1, 3]), 1, 4)
    array([0.1995, 0.121])
    """
    raise NotImplementedError


class CategoricalNaiveBayes:
    """For features that each take a whole-number value from 0 to n_values - 1.

    A class's score is its prior times, for every feature, the category_likelihoods entry of the
    sample's value.

    >>> X, y = np.array([[0, 1], [0, 0], [1, 1]]), np.array([3, 3, 7])
    >>> model = CategoricalNaiveBayes(n_values=2).fit(X, y)
    >>> model.predict_proba(np.array([[0, 0], [1, 1]]))
    array([[0.871, 0.129], [0.36, 0.64]])
    >>> model.predict(np.array([[0, 0], [1, 1]]))
    array([3, 7])
    """

    def __init__(self, n_values, alpha=1.0):
        raise NotImplementedError

    def fit(self, X, y):
        """Learn the priors and a table for each feature, and return self."""
        raise NotImplementedError

    def predict_proba(self, X):
        """Return a row for each sample: the classes' scores, scaled to add up to 1."""
        raise NotImplementedError

    def predict(self, X):
        """Return the label of each sample's most probable class."""
        raise NotImplementedError


class MultinomialNaiveBayes:
    """For documents, each given as a row of word counts.

    A class's score is its prior times, for every word, the word_likelihoods entry to the power
    of the word's count. For a long document that product underflows to 0, so add logarithms,
    and subtract the largest sum from them all before you go back with exp.

    >>> model = MultinomialNaiveBayes().fit(np.array([[3, 0], [0, 1]]), np.array([0, 1]))
    >>> model.predict_proba(np.array([[2, 1]]))
    array([[0.6334, 0.3666]])
    """

    def __init__(self, alpha=1.0):
        raise NotImplementedError

    def fit(self, X, y):
        """Learn the priors and the words' likelihoods, and return self."""
        raise NotImplementedError

    def predict_proba(self, X):
        """Return a row for each document: the classes' scores, scaled to add up to 1."""
        raise NotImplementedError

    def predict(self, X):
        """Return the label of each document's most probable class."""
        raise NotImplementedError


class GaussianNaiveBayes:
    """For measurements, taken to be normally distributed within each class.

    A class's score is its prior times, for every feature, the gaussian_density of the sample's
    value, with that feature's mean and variance in that class. The variance divides by the
    class's size, as np.var does. Where a variance is 0, use 1e-9 instead.

    >>> model = GaussianNaiveBayes().fit(np.array([[0], [2], [3], [7]]), np.array([0, 0, 1, 1]))
    >>> model.predict_proba(np.array([[3]]))
    array([[0.3086, 0.6914]])
    """

    def fit(self, X, y):
        """Learn the priors, means and variances, and return self."""
        raise NotImplementedError

    def predict_proba(self, X):
        """Return a row for each sample: the classes' scores, scaled to add up to 1."""
        raise NotImplementedError

    def predict(self, X):
        """Return the label of each sample's most probable class."""
        raise NotImplementedError
