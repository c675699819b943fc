"""How far a regression's predictions are from the true values."""

import numpy as np
from numpy.typing import ArrayLike

from reference._arrays import Vector, as_vector, paired, require


def residuals(y_true: ArrayLike, y_pred: ArrayLike) -> Vector:
    """e = y − ŷ, for each sample."""
    y, y_hat = paired(y_true=y_true, y_pred=y_pred)
    return y - y_hat


def mae(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The mean absolute error."""
    return float(np.mean(np.abs(residuals(y_true, y_pred))))


def mse(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The mean squared error."""
    return float(np.mean(residuals(y_true, y_pred) ** 2))


def rmse(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The root mean squared error, in the units of y."""
    return float(np.sqrt(mse(y_true, y_pred)))


def mape(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """The mean absolute percentage error, in percent."""
    y = as_vector(y_true, "y_true")
    require(y.all(), "MAPE is undefined where a true value is zero")
    return float(100 * np.mean(np.abs(residuals(y, y_pred) / y)))


def r2(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """1 for a perfect fit, 0 for always predicting the mean, and negative for worse."""
    y = as_vector(y_true, "y_true")
    require(np.ptp(y), "R² is undefined when all the true values are equal")
    ss_res = np.sum(residuals(y, y_pred) ** 2)
    ss_tot = np.sum((y - y.mean()) ** 2)
    return float(1 - ss_res / ss_tot)
