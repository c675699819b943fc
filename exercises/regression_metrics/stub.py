r"""Regression metrics

A regression model predicts a number $\hat y$ for each true value $y$. These metrics boil all of
its misses down to one score. In every task, `y_true` and `y_pred` are one-dimensional numpy
arrays of the same length, and their values may be negative.
"""

import numpy as np


def residuals(y_true, y_pred):
    """Return an array with each sample's residual: its true value minus its prediction.

    >>> residuals(np.array([10, 20, 30]), np.array([8, 21, 32]))
    array([ 2, -1, -2])
    """
    raise NotImplementedError


def mae(y_true, y_pred):
    """Return the mean absolute error: the mean of the residuals' absolute values.

    >>> mae(np.array([10, 20, 30]), np.array([8, 21, 32]))
    1.6667
    """
    raise NotImplementedError


def mse(y_true, y_pred):
    """Return the mean squared error: the sum of the squared residuals, divided by n (not 2n).

    >>> mse(np.array([10, 20, 30]), np.array([8, 21, 32]))
    3.0
    """
    raise NotImplementedError


def rmse(y_true, y_pred):
    """Return the root mean squared error: the square root of the mean squared error.

    >>> rmse(np.array([10, 20, 30]), np.array([8, 21, 32]))
    1.7321
    """
    raise NotImplementedError


def mape(y_true, y_pred):
    """Return the mean absolute percentage error, in percent: 12.5, not 0.125.

    A sample's error is the absolute value of (its residual divided by its true value).
    A true value may be negative, but is never zero.

    >>> mape(np.array([10, 20, 30]), np.array([8, 21, 32]))
    10.5556
    """
    raise NotImplementedError


def r2(y_true, y_pred):
    """Return the coefficient of determination, 1 - SS_res / SS_tot.

    SS_res is the sum of the squared residuals. SS_tot is the sum of the squared differences
    between the true values and their own mean, and is never zero here. The result is negative
    for a model that does worse than always predicting that mean.

    >>> r2(np.array([10, 20, 30]), np.array([8, 21, 32]))
    0.955
    """
    raise NotImplementedError
