r"""Linear regression

Correlation tells you which features move with the target. Least squares then finds the line, or
the plane $\hat y = \mathbf{w}^T \mathbf{x} + b$, whose squared errors have the smallest sum.
Below, $\bar x$ is the mean of $x$, and a *deviation* is a value minus its mean.
"""

import numpy as np


def pearson(x, y):
    """Return Pearson's correlation r of two one-dimensional arrays, neither of them constant.

    With the deviations dx = x - mean(x) and dy = y - mean(y), r is the sum of dx * dy, divided
    by the square root of (the sum of dx squared, times the sum of dy squared).

    >>> pearson(np.array([1.0, 2.0, 3.0, 6.0]), np.array([7.0, 4.0, 5.0, 2.0]))
    -0.8895
    """
    raise NotImplementedError


def select_features(X, y, relevant, collinear):
    """Return a list of the numbers of the columns of X that are worth keeping, strongest first.

    A column's strength is the absolute value of its correlation with y. Go through the columns
    from the strongest to the weakest, and keep one if both of these hold:

    - its strength is at least `relevant`;
    - its absolute correlation with each column kept so far is below `collinear`.

    Columns count from 0. No two are equally strong, and the list may be empty. In the example,
    column 0 nearly repeats the stronger column 2, and column 1 is too weak.

    >>> X = np.array([[1, 1, 8, 1], [2, 0, 6, 3], [3, 0, 4, 1], [5, 1, 2, 4]])
    >>> select_features(X, np.array([1, 2, 3, 4]), 0.3, 0.9)
    [2, 3]
    """
    raise NotImplementedError


def fit_line(x, y):
    """Return (slope, intercept) of the least-squares line through the points (x, y).

    The slope is the sum of dx * dy divided by the sum of dx squared, with dx and dy the
    deviations from the means. The line passes through the point (mean of x, mean of y).

    >>> fit_line(np.array([1.0, 2.0, 3.0]), np.array([2.0, 3.0, 7.0]))
    (2.5, -1.0)
    """
    raise NotImplementedError


class LinearRegression:
    """Least-squares regression on several features, with an intercept.

    X has a row for each sample and a column for each feature, and no column of ones. With A
    for X behind a column of ones, the best weights v solve (AᵀA) v = Aᵀy, and are unique here.
    You may use np.linalg.

    >>> model = LinearRegression()
    >>> model = model.fit(np.array([[0, 0], [1, 0], [0, 1], [1, 1]]), np.array([5, 7, 2, 4]))
    >>> model.intercept_, model.coef_
    (5.0, array([2.0, -3.0]))
    >>> model.predict(np.array([[2, 1], [0, 2]]))
    array([6.0, -1.0])
    """

    def fit(self, X, y):
        """Set self.intercept_ (a number) and self.coef_ (one weight a feature). Return self."""
        raise NotImplementedError

    def predict(self, X):
        """Return an array with the prediction for each row of X."""
        raise NotImplementedError
