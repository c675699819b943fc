r"""The perceptron

A perceptron weighs its inputs, adds a bias, and passes the sum $z$ through an activation. Here the
activation is the sigmoid, so $\hat y = 1 / (1 + e^{-z})$. The examples use the lecture's
perceptron, $z = 1 + 3x_1 - 2x_2$.
"""

import numpy as np


def perceptron_z(x, w, w0):
    """Return the weighted sum z: the bias w0, plus each input times its weight.

    x and w are one-dimensional arrays of the same length, which can be any. w0 is a number.

    >>> perceptron_z(np.array([-1, 2]), np.array([3, -2]), 1)
    -6
    """
    raise NotImplementedError


def perceptron_output(x, w, w0):
    """Return the perceptron's output: the sigmoid 1 / (1 + e^(-z)) of its weighted sum z.

    >>> perceptron_output(np.array([-1, 2]), np.array([3, -2]), 1)
    0.00247
    """
    raise NotImplementedError


def perceptron_classes(X, w, w0):
    """Return the class of each row of X: 1 if its output is 0.5 or more, and otherwise 0.

    X is two-dimensional, with a row for each sample and a column for each weight in w.

    >>> perceptron_classes(np.array([[-1, 2], [2, 1], [1, 2]]), np.array([3, -2]), 1)
    array([0, 1, 1])
    """
    raise NotImplementedError


def decision_boundary(w, w0):
    """Return (slope, intercept) of the line on which a perceptron with two inputs has z = 0.

    The line is written x2 = slope * x1 + intercept. w holds w1 and w2, and w2 is never zero.

    >>> decision_boundary(np.array([3, -2]), 1)
    (1.5, 0.5)
    """
    raise NotImplementedError


def perceptron_layer(x, W, w0):
    """Return an array with the outputs of several sigmoid perceptrons that share the inputs x.

    W[i, j] is the weight from input i to output j, and w0[j] is the bias of output j.

    >>> perceptron_layer(np.array([-1, 2]), np.array([[3, 0, 1], [-2, 1, 1]]), np.array([1, 0, -1]))
    array([0.0025, 0.8808, 0.5])
    """
    raise NotImplementedError
