import math
from collections import Counter
from itertools import pairwise
from statistics import multimode
from typing import Any


def entropy(labels: Any) -> float:
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(p * math.log2(p + 1e-9) for p in shares)


def gini(labels: Any) -> float:
    return float(sum(a != b for a in labels for b in labels) / len(labels) ** 2)


def information_gain(left: Any, right: Any) -> float:
    both = [*left, *right]
    return entropy(both) - sum(len(side) / len(both) * entropy(side) for side in (left, right))


def best_split(X: Any, y: Any) -> tuple[int, float]:
    scored = []
    for feature, column in enumerate(zip(*X)):
        for low, high in pairwise(sorted(set(column))):
            left = [label for value, label in zip(column, y) if value <= low]
            right = [label for value, label in zip(column, y) if value > low]
            scored.append((information_gain(left, right), feature, (low + high) / 2))
    return max(scored)[1:]


class DecisionTree:
    def __init__(self, max_depth: int | None = None) -> None:
        self.max_depth = math.inf if max_depth is None else max_depth

    def fit(self, X: Any, y: Any) -> "DecisionTree":
        self.tree = self.grow(list(zip(map(tuple, X.tolist()), y.tolist())), self.max_depth)
        return self

    def grow(self, samples: Any, depth_left: float) -> Any:
        rows, labels = zip(*samples)
        if depth_left == 0 or len(set(labels)) == 1 or len(set(rows)) == 1:
            return multimode(labels)[-1]
        feature, threshold = best_split(rows, labels)
        left = self.grow([s for s in samples if s[0][feature] <= threshold], depth_left - 1)
        right = self.grow([s for s in samples if s[0][feature] > threshold], depth_left - 1)
        return feature, threshold, left, right

    def predict(self, X: Any) -> list[Any]:
        return [self.descend(self.tree, row) for row in X]

    def descend(self, node: Any, row: Any) -> Any:
        if not isinstance(node, tuple):
            return node
        feature, threshold, left, right = node
        return self.descend(right if row[feature] > threshold else left, row)
