"""Activation functions and their derivatives. All but softmax work entry by entry."""

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import Array, Matrix, as_array, as_matrix


def sigmoid(z: ArrayLike) -> Array:
    """σ(z) = 1 / (1 + e⁻ᶻ)."""
    z = as_array(z, "z")
    with np.errstate(over="ignore"):  # e⁻ᶻ may reach infinity, and then σ is rightly 0
        s: Array = 1 / (1 + np.exp(-z))
    return s


def tanh(z: ArrayLike) -> Array:
    """(eᶻ − e⁻ᶻ) / (eᶻ + e⁻ᶻ)."""
    return np.tanh(as_array(z, "z"))


def relu(z: ArrayLike) -> Array:
    """max(0, z)."""
    return np.maximum(0, as_array(z, "z"))


def sigmoid_derivative(z: ArrayLike) -> Array:
    """σ′(z) = σ(z)(1 − σ(z))."""
    s = sigmoid(z)
    return s * (1 - s)


def tanh_derivative(z: ArrayLike) -> Array:
    """1 − tanh²(z)."""
    return 1 - tanh(z) ** 2


def relu_derivative(z: ArrayLike) -> Array:
    """1 where z > 0, and 0 elsewhere."""
    return (as_array(z, "z") > 0).astype(float)


def softmax(Z: ArrayLike) -> Matrix:
    """Each row of scores as probabilities that sum to 1."""
    Z = as_matrix(Z, "Z")
    # Shifting a row changes none of its ratios, and keeps the powers from overflowing.
    powers = np.exp(Z - Z.max(axis=1, keepdims=True))
    probabilities: Matrix = powers / powers.sum(axis=1, keepdims=True)
    return probabilities
