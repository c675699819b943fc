r"""Gradient descent

A gradient points uphill, so small steps against it lower a cost. After two exercises on slopes,
you fit the linear model $\hat y = w_0 + w_1 x_1 + \dots + w_n x_n$ that way.

`X` is a numpy array with $m$ rows (samples) and $n$ columns (features), and no column of ones.
`y` holds the $m$ true values. `w` holds $n + 1$ weights, and `w[0]` is the bias.
"""

import numpy as np


def square_slope(x, dx):
    """Return the slope of f(x) = x² between x and x + dx: the rise, divided by the step dx.

    x and dx are numbers. dx may be negative, but is never zero.

    >>> square_slope(3.0, 0.5)
    6.5
    """
    raise NotImplementedError


def surface_gradient(x, y):
    """Return the gradient of f(x, y) = x³ + y² at a point, as the pair (df/dx, df/dy).

    >>> surface_gradient(2.0, 5.0)
    (12.0, 10.0)
    """
    raise NotImplementedError


def cost(X, y, w):
    """Return the cost J: the sum of the squared errors, divided by 2m.

    X is m by n, with no column of ones. A row's prediction is w[0], plus its features times
    w[1], ..., w[n]. Its error is that prediction minus its true value in y.

    >>> cost(np.array([[1.0], [2.0], [3.0]]), np.array([2.0, 3.0, 7.0]), np.array([0.5, 1.0]))
    2.125
    """
    raise NotImplementedError


def cost_gradient(X, y, w):
    """Return an array of the n + 1 partial derivatives of the cost J, in the order of w.

    Entry j is the mean, over the samples, of (prediction - true value) times feature j.
    For the bias w[0], that feature is 1.

    >>> X, y = np.array([[1.0], [2.0], [3.0]]), np.array([2.0, 3.0, 7.0])
    >>> cost_gradient(X, y, np.array([0.5, 1.0]))
    array([-1.5, -4.0])
    """
    raise NotImplementedError


def gradient_step(X, y, w, alpha):
    """Return the n + 1 weights after one step of gradient descent with learning rate alpha.

    Each weight falls by alpha times its partial derivative of the cost J. The update is
    simultaneous: all the derivatives are taken at the old weights.

    >>> X, y = np.array([[1.0], [2.0], [3.0]]), np.array([2.0, 3.0, 7.0])
    >>> gradient_step(X, y, np.array([0.5, 1.0]), 0.1)
    array([0.65, 1.4])
    """
    raise NotImplementedError


def descend(X, y, w, alpha, steps):
    """Take `steps` steps of gradient descent from w, and return (final weights, history).

    The history holds steps + 1 costs: the cost of the starting weights, then the cost after
    each step. Never stop early, even if the cost rises. steps may be 0.

    >>> X, y = np.array([[1.0], [2.0], [3.0]]), np.array([2.0, 3.0, 7.0])
    >>> descend(X, y, np.array([0.5, 1.0]), 0.1, 2)
    (array([0.705, 1.5833]), array([2.125, 0.8046, 0.5383]))
    """
    raise NotImplementedError


def compare_rates(X, y, alphas, steps):
    """Return the cost that each learning rate in alphas reaches after `steps` steps.

    Every rate starts afresh, from weights that are all zero. In the example the first rate
    crawls, the second does well, and the third overshoots further with every step.

    >>> X, y = np.array([[1.0], [2.0], [3.0]]), np.array([2.0, 3.0, 7.0])
    >>> compare_rates(X, y, np.array([0.001, 0.1, 0.5]), 3)
    array([10.0095, 0.5334, 306.9755])
    """
    raise NotImplementedError
