from collections import Counter
from statistics import fmean, harmonic_mean
from typing import Any


def confusion_counts(y_true: Any, y_pred: Any) -> list[int]:
    seen = Counter(zip(y_true, y_pred))
    return [seen[1, 1], seen[0, 1], seen[1, 0], seen[0, 0]]


def accuracy(y_true: Any, y_pred: Any) -> float:
    return 1 - fmean(abs(true - predicted) for true, predicted in zip(y_true, y_pred))


def precision(y_true: Any, y_pred: Any) -> float:
    flagged = [true for true, predicted in zip(y_true, y_pred) if predicted]
    return fmean(flagged) if flagged else 0.0


def recall(y_true: Any, y_pred: Any) -> float:
    return precision(y_pred, y_true)


def f1(y_true: Any, y_pred: Any) -> float:
    return harmonic_mean([precision(y_true, y_pred), recall(y_true, y_pred)])
