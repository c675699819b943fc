"""A network with one hidden layer: tanh units, then a sigmoid output, trained with Adam.

Samples are rows, so a layer computes X @ W + b, and W[i, j] joins input i to unit j.
"""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import (
    Array,
    Indices,
    Matrix,
    Vector,
    as_array,
    as_binary,
    as_matrix,
    as_vector,
    require,
    require_fitted,
    same_length,
    with_targets,
)
from reference.activations import sigmoid
from reference.logistic_regression import apply_threshold

BETA1, BETA2, EPSILON = 0.9, 0.999, 1e-8  # Adam's usual settings


def forward_pass(
    X: ArrayLike, W1: ArrayLike, b1: ArrayLike, W2: ArrayLike, b2: ArrayLike
) -> tuple[Matrix, Matrix]:
    """The activations of the hidden layer and of the output layer."""
    A1 = np.tanh(_weighted_sums(X, W1, b1))
    return A1, sigmoid(_weighted_sums(A1, W2, b2))


def layer_gradients(A: ArrayLike, delta: ArrayLike) -> tuple[Matrix, Vector]:
    """The mean loss's gradient by a layer's W and b, from its inputs A and its delta, dL/dz."""
    A, delta = as_matrix(A, "A"), as_matrix(delta, "delta")
    same_length(A=A, delta=delta)
    return A.T @ delta / len(A), delta.mean(axis=0)


def hidden_delta(delta2: ArrayLike, W2: ArrayLike, A1: ArrayLike) -> Matrix:
    """The hidden layer's dL/dz: the output's, sent back through W2 and the slope of tanh."""
    W2 = as_matrix(W2, "W2")
    delta2, A1 = as_matrix(delta2, "delta2", W2.shape[1]), as_matrix(A1, "A1", len(W2))
    same_length(delta2=delta2, A1=A1)
    return (delta2 @ W2.T) * (1 - A1**2)


def backpropagation(
    X: ArrayLike, y: ArrayLike, W1: ArrayLike, b1: ArrayLike, W2: ArrayLike, b2: ArrayLike
) -> tuple[Matrix, Vector, Matrix, Vector]:
    """The gradient of the mean binary cross-entropy by W1, b1, W2 and b2, for one output."""
    X, y = with_targets(X, as_binary(y, "y"))
    A1, Y_hat = forward_pass(X, W1, b1, as_matrix(W2, "W2", columns=1), b2)
    delta2 = Y_hat - y[:, np.newaxis]  # the sigmoid's slope cancels against the cross-entropy's
    delta1 = hidden_delta(delta2, W2, A1)
    return *layer_gradients(X, delta1), *layer_gradients(A1, delta2)


def adam_step(
    w: ArrayLike, g: ArrayLike, m: ArrayLike, v: ArrayLike, t: int, alpha: float
) -> tuple[Array, Array, Array]:
    """Step t, counted from 1, given the gradient g: the new w and running means m and v."""
    w, g, m, v = as_array(w, "w"), as_array(g, "g"), as_array(m, "m"), as_array(v, "v")
    require(w.shape == g.shape == m.shape == v.shape, "w, g, m and v must have one shape")
    require(t >= 1, "t counts from 1")
    require(v.min() >= 0, "v, a mean of squares, cannot be negative")
    m = BETA1 * m + (1 - BETA1) * g
    v = BETA2 * v + (1 - BETA2) * g**2
    # Both means start at zero, which these divisions make up for in the early steps.
    m_hat, v_hat = m / (1 - BETA1**t), v / (1 - BETA2**t)
    return w - alpha * m_hat / (np.sqrt(v_hat) + EPSILON), m, v


class NeuralNetwork:
    """A binary classifier that takes `steps` Adam steps from `weights`: W1, b1, W2 and b2."""

    def __init__(self, weights: Sequence[ArrayLike], alpha: float, steps: int) -> None:
        require(len(weights) == 4, "weights must hold W1, b1, W2 and b2")
        require(alpha > 0, "alpha must be above zero")
        require(steps >= 0, "steps cannot be negative")
        self.weights = [as_array(w, "weights") for w in weights]
        self.alpha = alpha
        self.steps = steps

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        weights = list(self.weights)
        m = [np.zeros_like(w) for w in weights]
        v = [np.zeros_like(w) for w in weights]
        for t in range(1, self.steps + 1):
            for i, g in enumerate(backpropagation(X, y, *weights)):
                weights[i], m[i], v[i] = adam_step(weights[i], g, m[i], v[i], t, self.alpha)
        self.weights_ = weights
        return self

    def predict_proba(self, X: ArrayLike) -> Vector:
        require_fitted(self, "weights_")
        _, Y_hat = forward_pass(X, *self.weights_)
        return Y_hat.ravel()

    def predict(self, X: ArrayLike) -> Indices:
        return apply_threshold(self.predict_proba(X))


def _weighted_sums(A: ArrayLike, W: ArrayLike, b: ArrayLike) -> Matrix:
    b = as_vector(b, "a layer's biases")
    W = as_matrix(W, "a layer's weights", columns=len(b))
    return as_matrix(A, "a layer's inputs", columns=len(W)) @ W + b
