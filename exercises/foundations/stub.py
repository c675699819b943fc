r"""What is a model?

A model is any rule $\hat y = f(x)$. Take three training points: (1, 0), (2, 0) and (3, 1). You will
write seven models of them, find that five fit perfectly, and then see those five disagree about
$x = 4$. Training error alone cannot choose a model.

The seven models are this course's own, and may differ from those on the slides.
"""

import numpy as np


def candidate_predictions(x):
    """Return what seven models predict: a row for each model, a column for each entry of x.

    x is a one-dimensional array, of floats or of integers. The models, in order:

    - constant: 1/3
    - line: x/2 - 2/3
    - parabola: (x - 1)(x - 2) / 2
    - cubic: (x - 1)(x - 2)(3.5 - x)
    - threshold: 1 if x is 2.5 or more, otherwise 0
    - ramp: the larger of 0 and x - 2
    - lookup: 1 if x is exactly 3, otherwise 0

    >>> candidate_predictions(np.array([3.0, 4.0]))
    array([[0.3333, 0.3333], [0.8333, 1.3333], [1, 3], [1, -3], [1, 1], [1, 2], [1, 0]])
    """
    raise NotImplementedError


def training_errors(predictions, y):
    """Return an array with each model's training error: the mean of its squared misses.

    predictions has a row for each model and a column for each training point. y holds the true
    values of those points. A miss is a prediction minus its true value.

    >>> training_errors(np.array([[0.0, 0.0, 1.0], [0.5, 0.5, 3.0]]), np.array([0, 0, 1]))
    array([0.0, 1.5])
    """
    raise NotImplementedError


def disagreement(predictions, errors):
    """Return how far apart the best-fitting models are about one new point.

    predictions[i] is what model i predicts there, and errors[i] is its training error. Among the
    models that share the lowest error, which need not be 0, return the largest prediction minus
    the smallest.

    >>> disagreement(np.array([9.0, 3.0, -3.0, 1.0]), np.array([0.2, 0.0, 0.0, 0.0]))
    6.0
    """
    raise NotImplementedError
