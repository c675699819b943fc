import math
import random
from statistics import fmean, pstdev
from typing import Any


def train_test_split(X: Any, y: Any, test_size: float, seed: int) -> list[list[Any]]:
    test = random.Random(seed).sample(range(len(y)), math.ceil(test_size * len(y)))
    train = [i for i in range(len(y)) if i not in test]
    return [[values[i] for i in rows] for values in (X, y) for rows in (train, test)]


def k_fold_indices(n: int, k: int) -> list[tuple[list[int], range]]:
    return [([i for i in range(n) if i % k != fold], range(fold, n, k)) for fold in range(k)]


def cross_validation_score(Model: Any, X: Any, y: Any, folds: Any) -> float:
    total = 0.0
    for train, test in folds:
        model = Model()
        model.fit([X[i] for i in train], [y[i] for i in train])
        total += fmean((model.predict([X[i]])[0] - y[i]) ** 2 for i in test)
    return total / len(folds)


def standardize(X_train: Any, X_test: Any) -> list[list[list[float]]]:
    scales = [(fmean(column), pstdev(map(float, column)) or 1) for column in zip(*X_train)]
    return [
        [[(value - mean) / deviation for value, (mean, deviation) in zip(row, scales)] for row in X]
        for X in (X_train, X_test)
    ]


def evaluate_table(Model: Any, table: Any, target: str, test_rows: Any) -> float:
    y = table[target]
    X = list(zip(*(table[name] for name in sorted(table) if name != target)))
    train = [i for i in range(len(y)) if i not in test_rows]
    _, scaled = standardize([X[i] for i in train], X)
    return math.sqrt(cross_validation_score(Model, scaled, y, [(train, test_rows)]))
