"""Activation functions

An activation $g$ bends a neuron's weighted sum $z$. Without it, any stack of layers would still be
one linear function. Training needs its slope $g'(z)$ too. In every task but `softmax`, `z` is a
one-dimensional numpy array, of floats or of integers, and you return one value for each entry.
"""

import numpy as np


def sigmoid(z):
    """Return 1 / (1 + e^(-z)) for each entry of z.

    >>> sigmoid(np.array([-2.0, 0.0, 1.0]))
    array([0.1192, 0.5, 0.7311])
    """
    raise NotImplementedError


def tanh(z):
    """Return the hyperbolic tangent (e^z - e^(-z)) / (e^z + e^(-z)) for each entry of z.

    >>> tanh(np.array([-2.0, 0.0, 1.0]))
    array([-0.964, 0.0, 0.7616])
    """
    raise NotImplementedError


def relu(z):
    """Return the larger of 0 and z, for each entry of z.

    >>> relu(np.array([-2.0, 0.0, 1.5]))
    array([0.0, 0.0, 1.5])
    """
    raise NotImplementedError


def sigmoid_derivative(z):
    """Return the slope of the sigmoid at each entry of z.

    z is the sigmoid's input, not its output. With s = sigmoid(z), the slope is s(1 - s).

    >>> sigmoid_derivative(np.array([-2.0, 0.0, 1.0]))
    array([0.105, 0.25, 0.1966])
    """
    raise NotImplementedError


def tanh_derivative(z):
    """Return the slope of tanh at each entry of z.

    z is the input of tanh, not its output. With t = tanh(z), the slope is 1 minus t squared.

    >>> tanh_derivative(np.array([-2.0, 0.0, 1.0]))
    array([0.0707, 1.0, 0.42])
    """
    raise NotImplementedError


def relu_derivative(z):
    """Return the slope of ReLU at each entry of z: 1 above zero, and 0 below it.

    At exactly zero ReLU has a corner. Return 0 there.

    >>> relu_derivative(np.array([-2.0, 0.0, 1.5]))
    array([0.0, 0.0, 1.0])
    """
    raise NotImplementedError


def softmax(Z):
    """Turn each row of scores into probabilities, and return them in an array of Z's shape.

    Z is two-dimensional, of floats or of integers: a row for each sample, a column for each
    class. Raise e to each score, then divide by the total of those powers in the same row.

    >>> softmax(np.array([[1.0, 2.0, 3.0], [0.0, 0.0, 0.0]]))
    array([[0.09, 0.2447, 0.6652], [0.3333, 0.3333, 0.3333]])
    """
    raise NotImplementedError
