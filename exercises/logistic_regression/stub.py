r"""Logistic regression

Despite its name, this is a classifier for two classes, 0 and 1. A linear score
$z = \mathbf{w}^T \mathbf{x} + b$, the logit, is squashed into the probability of class 1 by the
sigmoid $\sigma(z) = 1 / (1 + e^{-z})$. Gradient descent then finds the weights.

`X` has a row for each of $m$ samples and a column for each feature, with no column of ones. `w`
has an entry for each feature, `b` is a single number, and `y` is a one-dimensional array.
"""

import numpy as np


def logit(X, w, b):
    """Return z = w·x + b for each row x of X.

    In the lecture's insurance example, the features are an age of 22 and an affordability of 1:

    >>> logit(np.array([[22, 1]]), np.array([1, 1]), 0)
    array([23])
    """
    raise NotImplementedError


def logistic_probability(X, w, b):
    """Return the probability of class 1 for each row of X: the sigmoid of its logit.

    The slides write σ(-z) in the insurance example. That is a slip: a large logit means a
    probability near 1, and σ(23) is 0.9999999999.

    >>> logistic_probability(np.array([[1, 2], [3, 0]]), np.array([1, -1]), 1)
    array([0.5, 0.982])
    """
    raise NotImplementedError


def apply_threshold(probabilities, threshold=0.5):
    """Return a class for each probability: 1 where it is at least the threshold, else 0.

    >>> apply_threshold(np.array([0.2, 0.5, 0.9]))
    array([0, 1, 1])
    """
    raise NotImplementedError


def logistic_gradient(X, y, w, b):
    """Return (dw, db), the gradient of the mean binary cross-entropy by w and by b.

    With p the predicted probabilities, dw[j] is the mean over the samples of (p - y) * X[:, j],
    and db is the mean of p - y.

    >>> logistic_gradient(np.array([[1, 2], [3, 0], [2, 1]]), np.array([0, 1, 1]), np.zeros(2), 0)
    (array([-0.6667, 0.1667]), -0.1667)
    """
    raise NotImplementedError


class LogisticRegression:
    """A classifier trained by gradient descent.

    >>> model = LogisticRegression(alpha=1, steps=1).fit(np.array([[-1], [3]]), np.array([0, 1]))
    >>> model.w_, model.b_
    (array([1.]), 0.0)
    >>> model.predict_proba(np.array([[-2], [1]]))
    array([0.1192, 0.7311])
    >>> model.predict(np.array([[-2], [1]]))
    array([0, 1])
    """

    def __init__(self, alpha=0.1, steps=200):
        """Remember the learning rate and the number of steps."""
        raise NotImplementedError

    def fit(self, X, y):
        """Learn the weights self.w_ and the bias self.b_, and return self.

        Start both at zero and take exactly `steps` steps. Each step works out one gradient, over
        all the samples, and subtracts alpha times it from w and b together.
        """
        raise NotImplementedError

    def predict_proba(self, X):
        """Return the probability of class 1 for each row of X."""
        raise NotImplementedError

    def predict(self, X):
        """Return 1 for each row whose probability is at least 0.5, and 0 for the others."""
        raise NotImplementedError
