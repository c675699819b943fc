from functools import reduce
from typing import Any

import numpy as np

from exercises.workflow.tasks import (
    cross_validation_score,
    evaluate_table,
    k_fold_indices,
    standardize,
    train_test_split,
)
from reference import workflow as reference
from reference._arrays import Indices, Matrix, Vector

Folds = list[tuple[Indices, Indices]]
Table = dict[str, Vector]

OWN_STATISTICS = (
    "You scale the test set by its own mean and deviation, so the same value means different "
    "things in the two sets. Use the training set's for both."
)
POOLED = (
    "Your mean and deviation include the test rows, which is a leak. Use the training rows only."
)
FITS_ON_ALL = (
    "You fit on all the rows, so the model has seen the answers. Fit on the training rows."
)
SCORES_TRAINING = "You score the rows that the model was trained on. Score the test rows."


@train_test_split.mistake("You shuffle X and y separately, which parts rows from their targets.")
def shuffled_separately(X: Matrix, y: Vector, test_size: float, seed: int) -> Any:
    rng, cut = np.random.default_rng(seed), int(test_size * len(y))
    X, y = rng.permutation(X), rng.permutation(y)
    return X[cut:], X[:cut], y[cut:], y[:cut]


@train_test_split.mistake("Your test set is the end of the table. Shuffle the rows before you cut.")
def not_shuffled(X: Matrix, y: Vector, test_size: float, seed: int) -> Any:
    cut = len(y) - int(test_size * len(y))
    return X[:cut], X[cut:], y[:cut], y[cut:]


@train_test_split.mistake(
    "Your training set has the share test_size. That is the test set's share."
)
def shares_exchanged(X: Matrix, y: Vector, test_size: float, seed: int) -> Any:
    X_train, X_test, y_train, y_test = reference.train_test_split(X, y, test_size, seed)
    return X_test, X_train, y_test, y_train


@train_test_split.mistake("Your parts are out of order. Return X_train, X_test, y_train, y_test.")
def grouped_by_set(X: Matrix, y: Vector, test_size: float, seed: int) -> Any:
    X_train, X_test, y_train, y_test = reference.train_test_split(X, y, test_size, seed)
    return X_train, y_train, X_test, y_test


@train_test_split.mistake("You draw rows with replacement, so some repeat. Use a permutation.")
def with_replacement(X: Matrix, y: Vector, test_size: float, seed: int) -> Any:
    order = np.random.default_rng(seed).choice(len(y), len(y))
    test, train = np.split(order, [int(test_size * len(y))])
    return X[train], X[test], y[train], y[test]


def blocks(n: int, k: int, size: int) -> Folds:
    rows = np.arange(n)
    tests = [rows[i * size : (i + 1) * size] for i in range(k)]
    return [(np.delete(rows, test), test) for test in tests]


@k_fold_indices.mistake(
    "When k does not divide n, your last rows are never tested. Give them a fold."
)
def remainder_ignored(n: int, k: int) -> Any:
    return blocks(n, k, n // k)


@k_fold_indices.mistake("You round the fold size up, which can leave too little for the last fold.")
def size_rounded_up(n: int, k: int) -> Any:
    return blocks(n, k, -(-n // k))


@k_fold_indices.mistake("You train on one fold and test on the rest. Each pair is (train, test).")
def roles_exchanged(n: int, k: int) -> Any:
    return [(test, train) for train, test in reference.k_fold_indices(n, k)]


@k_fold_indices.mistake("Your training sets hold the test rows too. Leave each round's fold out.")
def trains_on_everything(n: int, k: int) -> Any:
    return [(range(n), test) for _, test in reference.k_fold_indices(n, k)]


@k_fold_indices.mistake("You return the test folds alone. Pair each with its training rows.")
def test_folds_only(n: int, k: int) -> Any:
    return [test for _, test in reference.k_fold_indices(n, k)]


def misses(Model: Any, X: Matrix, y: Vector, train: Any, test: Any) -> Any:
    return Model().fit(X[train], y[train]).predict(X[test]) - y[test]


def scores(Model: Any, X: Matrix, y: Vector, folds: Any) -> Any:
    return np.array([np.mean(misses(Model, X, y, *fold) ** 2) for fold in folds])


@cross_validation_score.mistake(FITS_ON_ALL)
def fits_on_everything(Model: Any, X: Matrix, y: Vector, folds: Folds) -> Any:
    return scores(Model, X, y, [(slice(None), test) for _, test in folds]).mean()


@cross_validation_score.mistake(
    "You average each new score with the running result, so later rounds count more. Keep them "
    "all, and average once."
)
def running_average(Model: Any, X: Matrix, y: Vector, folds: Folds) -> Any:
    return reduce(lambda old, new: (old + new) / 2, scores(Model, X, y, folds))


@cross_validation_score.mistake(SCORES_TRAINING)
def training_score(Model: Any, X: Matrix, y: Vector, folds: Folds) -> Any:
    return scores(Model, X, y, [(train, train) for train, _ in folds]).mean()


@cross_validation_score.mistake(
    "You fit on the test rows and score the others. A pair is (train, test)."
)
def pair_reversed(Model: Any, X: Matrix, y: Vector, folds: Folds) -> Any:
    return scores(Model, X, y, [(test, train) for train, test in folds]).mean()


@cross_validation_score.mistake("You add up the rounds' scores. Return their mean.")
def scores_summed(Model: Any, X: Matrix, y: Vector, folds: Folds) -> Any:
    return scores(Model, X, y, folds).sum()


@cross_validation_score.mistake("You return every round's score. Return their mean.")
def scores_listed(Model: Any, X: Matrix, y: Vector, folds: Folds) -> Any:
    return scores(Model, X, y, folds)


@cross_validation_score.mistake(
    "You return the first round's score. Is the return inside your loop?"
)
def first_round_only(Model: Any, X: Matrix, y: Vector, folds: Folds) -> Any:
    return scores(Model, X, y, folds[:1])[0]


@cross_validation_score.mistake("You return the last round's score. Keep them all, and average.")
def last_round_only(Model: Any, X: Matrix, y: Vector, folds: Folds) -> Any:
    return scores(Model, X, y, folds[-1:])[0]


@cross_validation_score.mistake(
    "You pool all the errors, so large folds count more. Score each round."
)
def errors_pooled(Model: Any, X: Matrix, y: Vector, folds: Folds) -> Any:
    return np.mean(np.concatenate([misses(Model, X, y, *fold) for fold in folds]) ** 2)


@cross_validation_score.mistake("You take the root of each round's score. Use the MSE itself.")
def roots_averaged(Model: Any, X: Matrix, y: Vector, folds: Folds) -> Any:
    return np.sqrt(scores(Model, X, y, folds)).mean()


def scaled(X: Matrix, by: Matrix, **options: Any) -> Any:
    return (X - by.mean(axis=0)) / by.std(axis=0, **options)


@standardize.mistake(OWN_STATISTICS)
def each_by_itself(X_train: Matrix, X_test: Matrix) -> Any:
    return scaled(X_train, X_train), scaled(X_test, X_test)


@standardize.mistake("You centre the test set on its own mean. Use the training set's mean.")
def own_mean(X_train: Matrix, X_test: Matrix) -> Any:
    return [(X - X.mean(axis=0)) / X_train.std(axis=0) for X in (X_train, X_test)]


@standardize.mistake("You divide the test set by its own deviation. Use the training set's.")
def own_deviation(X_train: Matrix, X_test: Matrix) -> Any:
    return [(X - X_train.mean(axis=0)) / X.std(axis=0) for X in (X_train, X_test)]


@standardize.mistake(POOLED)
def statistics_pooled(X_train: Matrix, X_test: Matrix) -> Any:
    both = np.vstack([X_train, X_test])
    return scaled(X_train, both), scaled(X_test, both)


@standardize.mistake(
    "You use one mean and deviation for all columns. Give each its own, with axis=0."
)
def one_scale(X_train: Matrix, X_test: Matrix) -> Any:
    return scaled(X_train, X_train.ravel()), scaled(X_test, X_train.ravel())


@standardize.mistake("Your deviation divides by m - 1. That is common, but here it divides by m.")
def sample_deviation(X_train: Matrix, X_test: Matrix) -> Any:
    return scaled(X_train, X_train, ddof=1), scaled(X_test, X_train, ddof=1)


@standardize.mistake("You divide by the variance. Divide by its root, the standard deviation.")
def over_variance(X_train: Matrix, X_test: Matrix) -> Any:
    return [(X - X_train.mean(axis=0)) / X_train.var(axis=0) for X in (X_train, X_test)]


@standardize.mistake("Only the mean is divided: / comes before -. Put X - mean in brackets.")
def difference_not_bracketed(X_train: Matrix, X_test: Matrix) -> Any:
    return [X - X_train.mean(axis=0) / X_train.std(axis=0) for X in (X_train, X_test)]


@standardize.mistake(
    "Your test set comes back as it was. Scale it too, by the statistics of the raw X_train."
)
def test_set_unscaled(X_train: Matrix, X_test: Matrix) -> Any:
    return scaled(X_train, X_train), X_test


@standardize.mistake(
    "A constant column has a deviation of 0, and you divide by it. Divide by 1 there."
)
def zero_deviation(X_train: Matrix, X_test: Matrix) -> Any:
    return scaled(X_train, X_train), scaled(X_test, X_train)


def parts(table: Table, target: str, test_rows: Indices) -> tuple[Matrix, Vector, Indices]:
    """X, y and the training rows."""
    X = np.column_stack([column for name, column in table.items() if name != target])
    return X.astype(float), table[target], np.delete(np.arange(len(X)), test_rows)


def rmse(Model: Any, X: Matrix, y: Vector, train: Any, test: Any) -> Any:
    return np.sqrt(np.mean(misses(Model, X, y, train, test) ** 2))


@evaluate_table.mistake("Your X includes the target column, so the model is handed the answer.")
def target_among_features(Model: Any, table: Table, target: str, test_rows: Indices) -> Any:
    return reference.evaluate_table(Model, {**table, "copy": table[target]}, target, test_rows)


@evaluate_table.mistake("You take the last column as y. Take the one that `target` names.")
def last_column_as_target(Model: Any, table: Table, target: str, test_rows: Indices) -> Any:
    return reference.evaluate_table(Model, table, list(table)[-1], test_rows)


@evaluate_table.mistake("You return the mean squared error. Take its square root.")
def no_root(Model: Any, table: Table, target: str, test_rows: Indices) -> Any:
    return reference.evaluate_table(Model, table, target, test_rows) ** 2


@evaluate_table.mistake("You fit on the raw features. Standardize them first.")
def not_scaled(Model: Any, table: Table, target: str, test_rows: Indices) -> Any:
    return rmse(Model, *parts(table, target, test_rows), test_rows)


@evaluate_table.mistake(POOLED)
def scaled_before_split(Model: Any, table: Table, target: str, test_rows: Indices) -> Any:
    X, y, train = parts(table, target, test_rows)
    return rmse(Model, scaled(X, X), y, train, test_rows)


@evaluate_table.mistake(OWN_STATISTICS)
def sets_scaled_separately(Model: Any, table: Table, target: str, test_rows: Indices) -> Any:
    X, y, train = parts(table, target, test_rows)
    X[train], X[test_rows] = each_by_itself(X[train], X[test_rows])
    return rmse(Model, X, y, train, test_rows)


@evaluate_table.mistake("You fit on scaled features but predict from raw ones. Scale the test set.")
def predicts_from_raw(Model: Any, table: Table, target: str, test_rows: Indices) -> Any:
    X, y, train = parts(table, target, test_rows)
    X[train] = scaled(X[train], X[train])
    return rmse(Model, X, y, train, test_rows)


@evaluate_table.mistake(FITS_ON_ALL)
def nothing_held_out(Model: Any, table: Table, target: str, test_rows: Indices) -> Any:
    X, y, _ = parts(table, target, test_rows)
    return rmse(Model, scaled(X, X), y, slice(None), test_rows)


@evaluate_table.mistake(SCORES_TRAINING)
def training_rmse(Model: Any, table: Table, target: str, test_rows: Indices) -> Any:
    X, y, train = parts(table, target, test_rows)
    return rmse(Model, scaled(X, X[train]), y, train, train)
