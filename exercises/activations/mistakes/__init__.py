"""Each function shares a module with its derivative."""

from exercises.activations.mistakes import relu, sigmoid, softmax, tanh

__all__ = ["relu", "sigmoid", "softmax", "tanh"]
