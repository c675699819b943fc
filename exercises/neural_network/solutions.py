import math
from operator import mul
from typing import Any


def dot(a: Any, b: Any) -> Any:
    return sum(map(mul, a, b))


def layer(rows: Any, W: Any, b: Any, activation: Any) -> Any:
    units = list(zip(zip(*W), b))
    return [[activation(dot(row, weights) + bias) for weights, bias in units] for row in rows]


def forward_pass(X: Any, W1: Any, b1: Any, W2: Any, b2: Any) -> Any:
    hidden = layer(X, W1, b1, math.tanh)
    return hidden, layer(hidden, W2, b2, lambda z: 1 / (1 + math.exp(-max(z, -30))))


def layer_gradients(A: Any, delta: Any) -> Any:
    units = list(zip(*delta))
    dW = [[dot(inputs, unit) / len(A) for unit in units] for inputs in zip(*A)]
    return dW, [sum(unit) / len(A) for unit in units]


def hidden_delta(delta2: Any, W2: Any, A1: Any) -> Any:
    return [
        [dot(errors, outgoing) * (1 - a) * (1 + a) for outgoing, a in zip(W2, activations)]
        for errors, activations in zip(delta2, A1)
    ]


def backpropagation(X: Any, y: Any, W1: Any, b1: Any, W2: Any, b2: Any) -> Any:
    hidden, outputs = forward_pass(X, W1, b1, W2, b2)
    errors = [[p - label] for (p,), label in zip(outputs, y)]
    return layer_gradients(X, hidden_delta(errors, W2, hidden)) + layer_gradients(hidden, errors)


def adam_step(w: Any, g: Any, m: Any, v: Any, t: int, alpha: float) -> Any:
    if hasattr(w, "__len__"):
        return list(zip(*(adam_step(a, b, c, d, t, alpha) for a, b, c, d in zip(w, g, m, v))))
    m += 0.1 * (g - m)
    v += 0.001 * (g * g - v)
    return w - alpha * m / (1 - 0.9**t) / (math.sqrt(v / (1 - 0.999**t)) + 1e-8), m, v


class NeuralNetwork:
    def __init__(self, weights: Any, alpha: float, steps: int) -> None:
        self.weights = [w.tolist() for w in weights]
        self.zeros = [(0 * w).tolist() for w in weights]
        self.alpha, self.steps = alpha, steps

    def fit(self, X: Any, y: Any) -> "NeuralNetwork":
        m = v = self.zeros
        for step in range(self.steps):
            g = backpropagation(X.tolist(), y.tolist(), *self.weights)
            self.weights, m, v = adam_step(self.weights, g, m, v, step + 1, self.alpha)
        return self

    def predict_proba(self, X: Any) -> Any:
        return forward_pass(X, *self.weights)[1]

    def predict(self, X: Any) -> list[int]:
        return [round(p) for (p,) in self.predict_proba(X)]
