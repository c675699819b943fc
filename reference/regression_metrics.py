import numpy as np
from numpy.typing import ArrayLike


def mape(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    y, y_hat = np.asarray(y_true, float), np.asarray(y_pred, float)
    return float(100 * np.mean(np.abs((y - y_hat) / y)))
