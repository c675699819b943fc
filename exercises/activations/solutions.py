import math
from typing import Any


def sigmoid(z: Any) -> list[float]:
    return [(1 + math.tanh(value / 2)) / 2 for value in z]


def tanh(z: Any) -> list[float]:
    return [math.sinh(value) / math.cosh(value) for value in z]


def relu(z: Any) -> list[float]:
    return [value if value > 0 else 0 for value in z]


def sigmoid_derivative(z: Any) -> list[float]:
    return [math.exp(-value) / (1 + math.exp(-value)) ** 2 for value in z]


def tanh_derivative(z: Any) -> list[float]:
    return [1 / math.cosh(value) ** 2 for value in z]


def relu_derivative(z: Any) -> list[bool]:
    return [value > 0 for value in z]


def softmax(Z: Any) -> list[list[float]]:
    return [[1 / sum(math.exp(other - score) for other in row) for score in row] for row in Z]
