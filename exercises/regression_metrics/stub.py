"""Regression metrics

How far are the predictions from the true values?
"""

import numpy as np


def mape(y_true, y_pred):
    """Return the mean absolute percentage error, in percent.

    >>> mape(np.array([10, 20, 30]), np.array([8, 21, 32]))
    10.5556
    """
    raise NotImplementedError
