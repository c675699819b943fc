from statistics import fmean
from typing import Any


def square_slope(x: float, dx: float) -> float:
    return 2 * x + dx


def surface_gradient(x: float, y: float) -> list[float]:
    return [3 * x * x, y + y]


def shortfalls(X: Any, y: Any, w: Any) -> list[float]:
    return [true - sum(a * b for a, b in zip([1, *row], w)) for row, true in zip(X, y)]


def cost(X: Any, y: Any, w: Any) -> float:
    return fmean(0.5 * short * short for short in shortfalls(X, y, w))


def cost_gradient(X: Any, y: Any, w: Any) -> list[float]:
    gradient = [0.0] * len(w)
    for row, short in zip(X, shortfalls(X, y, w)):
        for j, feature in enumerate([1, *row]):
            gradient[j] -= short * feature / len(y)
    return gradient


def gradient_step(X: Any, y: Any, w: Any, alpha: float) -> list[float]:
    return [weight - alpha * slope for weight, slope in zip(w, cost_gradient(X, y, w))]


def descend(X: Any, y: Any, w: Any, alpha: float, steps: int) -> tuple[Any, list[float]]:
    path = [w]
    while len(path) <= steps:
        path.append(gradient_step(X, y, path[-1], alpha))
    return path[-1], [cost(X, y, weights) for weights in path]


def compare_rates(X: Any, y: Any, alphas: Any, steps: int) -> list[float]:
    zeros = [0.0] * (1 + len(X[0]))
    return [cost(X, y, descend(X, y, zeros, alpha, steps)[0]) for alpha in alphas]
