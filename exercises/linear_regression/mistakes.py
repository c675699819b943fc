from typing import Any, Self

import numpy as np

from exercises.linear_regression.tasks import LinearRegression, fit_line, pearson, select_features
from reference import linear_regression as reference
from reference._arrays import Matrix, Vector

MIXED = " np.cov divides by n - 1 but np.std by n. Use the same divisor in both, or plain sums."
CENTRE = " Subtract each array's mean first."


def S(a: Vector, b: Vector) -> Any:
    """The sum of the products of deviations."""
    return (a - a.mean()) @ (b - b.mean())


def spread(x: Vector, y: Vector) -> Any:
    return np.sqrt(S(x, x) * S(y, y))


def r(x: Vector, y: Vector) -> Any:
    return S(x, y) / spread(x, y)


@pearson.mistake("Your r is too large by a factor of n / (n - 1), and can pass 1." + MIXED)
def sample_covariance(x: Vector, y: Vector) -> Any:
    return r(x, y) * len(x) / (len(x) - 1)


@pearson.mistake(
    "Your r is too small by a factor of (n - 1) / n: the covariance divides by n, but the "
    "standard deviations by n - 1. Use the same divisor in both, or plain sums."
)
def sample_deviations(x: Vector, y: Vector) -> Any:
    return r(x, y) * (len(x) - 1) / len(x)


@pearson.mistake("Your r is n times too large: the top is a sum, but the bottom is made of means.")
def sum_over_means(x: Vector, y: Vector) -> Any:
    return r(x, y) * len(x)


@pearson.mistake(
    "Your r is n - 1 times too large: the bottom is divided by n - 1 but the top is not."
)
def sum_over_sample_deviations(x: Vector, y: Vector) -> Any:
    return r(x, y) * (len(x) - 1)


@pearson.mistake("Your r is n times too small: the top is a mean, but the bottom is made of sums.")
def mean_over_sums(x: Vector, y: Vector) -> Any:
    return r(x, y) / len(x)


@pearson.mistake("You return the covariance. Divide it by both standard deviations.")
def covariance(x: Vector, y: Vector) -> Any:
    return S(x, y) / len(x)


@pearson.mistake("You return the sample covariance. Divide it by both standard deviations.")
def covariance_of_sample(x: Vector, y: Vector) -> Any:
    return S(x, y) / (len(x) - 1)


@pearson.mistake("You return the numerator alone. Divide it by the root of the sums of squares.")
def numerator_alone(x: Vector, y: Vector) -> Any:
    return S(x, y)


@pearson.mistake("Your denominator lacks its square root.")
def no_root(x: Vector, y: Vector) -> Any:
    return S(x, y) / (S(x, x) * S(y, y))


@pearson.mistake("You divide the covariance by the variances. Divide by their square roots.")
def over_variances(x: Vector, y: Vector) -> Any:
    return S(x, y) / len(x) / (x.var() * y.var())


@pearson.mistake("Your square root covers only the sum for x. It must cover that for y too.")
def root_of_x_only(x: Vector, y: Vector) -> Any:
    return S(x, y) / (np.sqrt(S(x, x)) * S(y, y))


@pearson.mistake("You divide by the spread of x, then multiply by that of y. Bracket the product.")
def denominator_not_bracketed(x: Vector, y: Vector) -> Any:
    return S(x, y) / np.sqrt(S(x, x)) * np.sqrt(S(y, y))


@pearson.mistake("You divide by the spread of x, then multiply by that of y. Bracket the product.")
def deviations_not_bracketed(x: Vector, y: Vector) -> Any:
    return S(x, y) / len(x) / x.std() * y.std()


@pearson.mistake("You add the two sums of squares under the root. Multiply them.")
def sums_added(x: Vector, y: Vector) -> Any:
    return S(x, y) / np.sqrt(S(x, x) + S(y, y))


@pearson.mistake("You add the two roots in the denominator. Multiply them.")
def roots_added(x: Vector, y: Vector) -> Any:
    return S(x, y) / (np.sqrt(S(x, x)) + np.sqrt(S(y, y)))


@pearson.mistake("Under the root you multiply sample by sample. Finish both sums, then multiply.")
def one_sum_below(x: Vector, y: Vector) -> Any:
    return S(x, y) / np.sqrt((x - x.mean()) ** 2 @ (y - y.mean()) ** 2)


@pearson.mistake("You use the raw values, which gives the cosine similarity." + CENTRE)
def not_centred(x: Vector, y: Vector) -> Any:
    return x @ y / np.sqrt((x @ x) * (y @ y))


@pearson.mistake("Your numerator multiplies the raw values." + CENTRE)
def top_not_centred(x: Vector, y: Vector) -> Any:
    return x @ y / spread(x, y)


@pearson.mistake("Your denominator squares the raw values." + CENTRE)
def bottom_not_centred(x: Vector, y: Vector) -> Any:
    return S(x, y) / np.sqrt((x @ x) * (y @ y))


@pearson.mistake("You subtract the mean of x from y as well. Each array has its own mean.")
def one_mean_for_both(x: Vector, y: Vector) -> Any:
    return S(x, y) / np.sqrt(S(x, x) * np.sum((y - x.mean()) ** 2))


@pearson.mistake(
    "Your expanded sums lose a factor: the sum of dx² is Σx² - n times the mean squared."
)
def expansion_loses_n(x: Vector, y: Vector) -> Any:
    return S(x, y) / np.sqrt((x @ x - x.mean() ** 2) * (y @ y - y.mean() ** 2))


@pearson.mistake("Your expanded numerator loses a factor: it is Σxy - n times the two means.")
def expanded_top_loses_n(x: Vector, y: Vector) -> Any:
    return (x @ y - x.mean() * y.mean()) / spread(x, y)


@pearson.mistake("Your numerator is the variance of x. In np.cov, the covariance is at [0, 1].")
def variance_on_top(x: Vector, y: Vector) -> Any:
    return S(x, x) / spread(x, y)


@pearson.mistake("You divide by the standard deviation of x alone. Divide by that of y too.")
def one_deviation(x: Vector, y: Vector) -> Any:
    return S(x, y) / len(x) / x.std()


@pearson.mistake("Your denominator adds absolute deviations. Take the root of the summed squares.")
def absolute_sums_below(x: Vector, y: Vector) -> Any:
    return S(x, y) / (np.sum(abs(x - x.mean())) * np.sum(abs(y - y.mean())))


@pearson.mistake("You return the slope of y on x. Its denominator uses x twice; r uses x and y.")
def slope_for_r(x: Vector, y: Vector) -> Any:
    return S(x, y) / S(x, x)


@pearson.mistake("Your denominator uses the spread of y twice. It needs those of both x and y.")
def y_twice(x: Vector, y: Vector) -> Any:
    return S(x, y) / S(y, y)


@pearson.mistake("You return r squared, which has lost its sign. Return r itself.")
def squared(x: Vector, y: Vector) -> Any:
    return r(x, y) ** 2


@pearson.mistake("Your r has lost its sign. It is negative when y falls as x rises.")
def unsigned(x: Vector, y: Vector) -> Any:
    return abs(r(x, y))


@pearson.mistake("You take absolute deviations. Their signs are what show the trend's direction.")
def absolute_deviations(x: Vector, y: Vector) -> Any:
    return abs(x - x.mean()) @ abs(y - y.mean()) / spread(x, y)


@pearson.mistake("You return the whole 2 by 2 correlation matrix. r is the entry at [0, 1].")
def whole_matrix(x: Vector, y: Vector) -> Any:
    return [[1, r(x, y)], [r(x, y), 1]]


@pearson.mistake("You always return 1. Are you correlating an array with itself, as at [0, 0]?")
def diagonal_entry(x: Vector, y: Vector) -> Any:
    return r(x, x)


@pearson.mistake(
    "You always get 0. Do you add the deviations before you multiply them? They sum to 0."
)
def product_of_sums(x: Vector, y: Vector) -> Any:
    return np.sum(x - x.mean()) * np.sum(y - y.mean()) / spread(x, y)


def correlations(X: Matrix, y: Vector) -> tuple[Any, Any]:
    """Each column's with y, and the columns' with each other."""
    every = np.corrcoef(X.T, y)
    return every[-1, :-1], every[:-1, :-1]


def greedy(order: Any, useful: Any, alike: Any) -> list[int]:
    kept: list[int] = []
    for j in order:
        if useful[j] and not alike[j, kept].any():
            kept.append(j)
    return kept


@select_features.mistake(
    "You miss columns with a strong negative correlation. Take absolute values."
)
def signed_strength(X: Matrix, y: Vector, relevant: float, collinear: float) -> Any:
    target, mutual = correlations(X, y)
    return greedy(np.argsort(-target), target >= relevant, abs(mutual) >= collinear)


@select_features.mistake(
    "You keep a column that mirrors a kept one. An r near -1 is collinear too."
)
def signed_collinearity(X: Matrix, y: Vector, relevant: float, collinear: float) -> Any:
    target, mutual = correlations(X, y)
    return greedy(np.argsort(-abs(target)), abs(target) >= relevant, mutual >= collinear)


@select_features.mistake("You start with the weakest column. Start with the strongest.")
def weakest_first(X: Matrix, y: Vector, relevant: float, collinear: float) -> Any:
    target, mutual = correlations(X, y)
    return greedy(np.argsort(abs(target)), abs(target) >= relevant, abs(mutual) >= collinear)


@select_features.mistake("You go from left to right. Go from the strongest column to the weakest.")
def left_to_right(X: Matrix, y: Vector, relevant: float, collinear: float) -> Any:
    target, mutual = correlations(X, y)
    return greedy(range(len(target)), abs(target) >= relevant, abs(mutual) >= collinear)


@select_features.mistake("You let a dropped column rule out another. Compare with kept ones only.")
def dropped_columns_count(X: Matrix, y: Vector, relevant: float, collinear: float) -> Any:
    target, mutual = map(abs, correlations(X, y))
    repeats = ((mutual >= collinear) & (target > target[:, None])).any(axis=1)
    return [j for j in np.argsort(-target) if target[j] >= relevant and not repeats[j]]


@select_features.mistake("You keep collinear columns. Compare each with those kept so far.")
def collinear_kept(X: Matrix, y: Vector, relevant: float, collinear: float) -> Any:
    target, _ = map(abs, correlations(X, y))
    return [j for j in np.argsort(-target) if target[j] >= relevant]


@select_features.mistake("You keep weak columns. Drop those whose strength is below `relevant`.")
def weak_kept(X: Matrix, y: Vector, relevant: float, collinear: float) -> Any:
    return reference.select_features(X, y, 0, collinear)


@select_features.mistake("You have the right columns, in the order of X. List the strongest first.")
def sorted_by_number(X: Matrix, y: Vector, relevant: float, collinear: float) -> Any:
    return sorted(reference.select_features(X, y, relevant, collinear))


@select_features.mistake(
    "You never keep a column. The strongest relevant one has nothing to be collinear with, so it "
    "always stays. Do you compare a column with itself, or use any() where all() belongs?"
)
def nothing_kept(X: Matrix, y: Vector, relevant: float, collinear: float) -> Any:
    return []


def through_means(x: Vector, y: Vector, slope: Any) -> tuple[float, float]:
    return slope, y.mean() - slope * x.mean()


@fit_line.mistake("You return the intercept first. Return (slope, intercept).")
def pair_reversed(x: Vector, y: Vector) -> Any:
    return reference.fit_line(x, y)[::-1]


@fit_line.mistake("Your intercept adds slope times the mean of x. Subtract it from the mean of y.")
def intercept_adds(x: Vector, y: Vector) -> Any:
    return through_means(-x, y, S(x, y) / S(x, x))


@fit_line.mistake("Your intercept has the means exchanged. It is mean(y) - slope * mean(x).")
def means_exchanged(x: Vector, y: Vector) -> Any:
    return through_means(y, x, S(x, y) / S(x, x))


@fit_line.mistake("Your slope divides by the squared deviations of y. Use those of x.")
def over_spread_of_y(x: Vector, y: Vector) -> Any:
    return through_means(x, y, S(x, y) / S(y, y))


@fit_line.mistake("Your slope is the correlation. Divide by the sum of dx squared alone.")
def correlation_for_slope(x: Vector, y: Vector) -> Any:
    return through_means(x, y, r(x, y))


@fit_line.mistake("Your slope uses the raw values." + CENTRE)
def slope_not_centred(x: Vector, y: Vector) -> Any:
    return through_means(x, y, x @ y / (x @ x))


@fit_line.mistake(
    "Your slope is n / (n - 1) times too large. np.cov divides by n - 1, np.var by n."
)
def divisors_mixed(x: Vector, y: Vector) -> Any:
    return through_means(x, y, S(x, y) / (len(x) - 1) / x.var())


@fit_line.mistake("Your line joins the first point to the last. Least squares uses every point.")
def end_points(x: Vector, y: Vector) -> Any:
    return through_means(x[:1], y[:1], (y[-1] - y[0]) / (x[-1] - x[0]))


@LinearRegression.mistake("Your plane is forced through the origin. Add a column of ones to X.")
class no_intercept(reference.LinearRegression):
    def fit(self, X: Any, y: Any) -> Self:
        self.intercept_, self.coef_ = 0, np.linalg.lstsq(X, y)[0]
        return self


@LinearRegression.mistake(
    "You solve for the weights as if there were no intercept, and add one afterwards. Add a "
    "column of ones to X first, or centre X."
)
class intercept_afterwards(reference.LinearRegression):
    def fit(self, X: Any, y: Any) -> Self:
        self.coef_ = np.linalg.lstsq(X, y)[0]
        self.intercept_ = np.mean(y - X @ self.coef_)
        return self


@LinearRegression.mistake("Your weights are right, but predict leaves out the intercept.")
class intercept_unused(reference.LinearRegression):
    def predict(self, X: Any) -> Any:
        return X @ self.coef_


@LinearRegression.mistake("Your coef_ holds the intercept too. Keep one weight for each feature.")
class intercept_in_coef(reference.LinearRegression):
    def fit(self, X: Any, y: Any) -> Self:
        super().fit(X, y)
        self.coef_ = np.append(self.intercept_, self.coef_)
        return self

    def predict(self, X: Any) -> Any:
        return self.coef_[0] + X @ self.coef_[1:]


@LinearRegression.mistake("Your column of ones is last, but you read the intercept from the front.")
class ones_last(reference.LinearRegression):
    def fit(self, X: Any, y: Any) -> Self:
        super().fit(X, y)
        self.intercept_, self.coef_ = self.coef_[0], np.append(self.coef_[1:], self.intercept_)
        return self


@LinearRegression.mistake(
    "Your intercept is the mean of y. Subtract the feature means times coef_."
)
class mean_as_intercept(reference.LinearRegression):
    def fit(self, X: Any, y: Any) -> Self:
        super().fit(X, y)
        self.intercept_ = y.mean()
        return self


@LinearRegression.mistake(
    "You fit a line to each feature alone. Solve for all the weights at once."
)
class one_feature_at_a_time(reference.LinearRegression):
    def fit(self, X: Any, y: Any) -> Self:
        self.coef_ = np.array([S(x, y) / S(x, x) for x in X.T])
        self.intercept_ = y.mean() - X.mean(axis=0) @ self.coef_
        return self
