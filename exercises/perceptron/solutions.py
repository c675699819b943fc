import math
from typing import Any


def perceptron_z(x: Any, w: Any, w0: float) -> float:
    z = w0
    for value, weight in zip(x, w):
        z += value * weight
    return z


def perceptron_output(x: Any, w: Any, w0: float) -> float:
    odds = math.exp(perceptron_z(x, w, w0))
    return odds / (odds + 1)


def perceptron_classes(X: Any, w: Any, w0: float) -> list[bool]:
    return [perceptron_output(x, w, w0) >= 0.5 for x in X]


def decision_boundary(w: Any, w0: float) -> list[float]:
    at_zero, at_one = (-(w0 + w[0] * x1) / w[1] for x1 in (0, 1))
    return [at_one - at_zero, at_zero]


def perceptron_layer(x: Any, W: Any, w0: Any) -> list[float]:
    return [perceptron_output(x, column, bias) for column, bias in zip(zip(*W), w0)]
