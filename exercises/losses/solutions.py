import math
from statistics import geometric_mean
from typing import Any


def half_squared_error(y_true: Any, y_pred: Any) -> list[float]:
    return [0.5 * math.pow(predicted - true, 2) for true, predicted in zip(y_true, y_pred)]


def binary_cross_entropy(y_true: Any, y_prob: Any) -> float:
    return sparse_categorical_cross_entropy(y_true, [(1 - p, p) for p in y_prob])


def categorical_cross_entropy(Y_true: Any, Y_prob: Any) -> float:
    return sparse_categorical_cross_entropy([list(row).index(1) for row in Y_true], Y_prob)


def sparse_categorical_cross_entropy(labels: Any, Y_prob: Any) -> float:
    return math.log(1 / geometric_mean([row[label] for label, row in zip(labels, Y_prob)]))
