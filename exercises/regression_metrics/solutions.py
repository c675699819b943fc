import math
from statistics import fmean, pvariance
from typing import Any


def residuals(y_true: Any, y_pred: Any) -> list[float]:
    return [float(true - predicted) for true, predicted in zip(y_true, y_pred)]


def mae(y_true: Any, y_pred: Any) -> float:
    return fmean(map(abs, residuals(y_true, y_pred)))


def mse(y_true: Any, y_pred: Any) -> float:
    return fmean(error * error for error in residuals(y_true, y_pred))


def rmse(y_true: Any, y_pred: Any) -> float:
    return math.dist(y_true, y_pred) / math.sqrt(len(y_true))


def mape(y_true: Any, y_pred: Any) -> float:
    return fmean(abs(100 - 100 * predicted / true) for true, predicted in zip(y_true, y_pred))


def r2(y_true: Any, y_pred: Any) -> float:
    return 1 - mse(y_true, y_pred) / pvariance([float(true) for true in y_true])
