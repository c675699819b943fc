import numpy as np
import pytest
from sklearn.datasets import load_diabetes, load_wine
from sklearn.linear_model import Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from reference import workflow

DIABETES = load_diabetes(scaled=False)
X, Y = DIABETES.data, DIABETES.target


def test_a_split_keeps_every_row_with_its_label_and_repeats():
    rows, labels = np.arange(50)[:, None], np.arange(50).astype(str)
    X_train, X_test, y_train, y_test = workflow.train_test_split(rows, labels, 0.3, seed=1)
    assert (len(X_train), len(X_test)) == (35, 15)
    assert sorted([*X_train[:, 0], *X_test[:, 0]]) == list(range(50))
    assert [*X_train[:, 0], *X_test[:, 0]] == [int(label) for label in (*y_train, *y_test)]
    assert (workflow.train_test_split(rows, labels, 0.3, seed=1)[1] == X_test).all()
    assert (workflow.train_test_split(rows, labels, 0.3, seed=2)[1] != X_test).any()


def test_folds_are_those_of_scikit_learn():
    for n in range(2, 14):
        for k in range(2, n + 1):
            np.testing.assert_equal(workflow.k_fold_indices(n, k), list(KFold(k).split(range(n))))


def test_cross_validation_agrees_with_scikit_learn():
    theirs = -cross_val_score(Ridge(), X, Y, cv=5, scoring="neg_mean_squared_error").mean()
    folds = workflow.k_fold_indices(len(X), 5)
    assert workflow.cross_validation_score(Ridge, X, Y, folds) == pytest.approx(theirs)


def test_scaling_agrees_with_scikit_learn_even_on_a_constant_column():
    train, test = np.split(load_wine().data, [130])
    train[:, 0] = 0.1
    scaler = StandardScaler().fit(train)
    for ours, raw in zip(workflow.standardize(train, test), (train, test)):
        assert ours == pytest.approx(scaler.transform(raw))


def test_the_capstone_agrees_with_a_scikit_learn_pipeline():
    table = {"progress": Y, **dict(zip(DIABETES.feature_names, X.T))}
    model = make_pipeline(StandardScaler(), Ridge()).fit(X[100:], Y[100:])
    theirs = root_mean_squared_error(Y[:100], model.predict(X[:100]))
    assert workflow.evaluate_table(Ridge, table, "progress", range(100)) == pytest.approx(theirs)


@pytest.mark.parametrize(
    ("function", "arguments", "problem"),
    [
        (workflow.train_test_split, (X, Y, 30, 0), "between 0 and 1"),
        (workflow.train_test_split, (X[:2], Y[:2], 0.1, 0), "too few rows"),
        (workflow.k_fold_indices, (3, 4), "at most the number of rows"),
        (workflow.standardize, (X, X[:, :1]), "X_test must have 10 columns"),
        (workflow.evaluate_table, (Ridge, {"a": Y, "b": Y}, "c", [0]), "needs a column 'c'"),
        (workflow.evaluate_table, (Ridge, {"a": Y, "b": Y}, "a", [442]), "from 0 to 441"),
        (workflow.evaluate_table, (Ridge, {"a": Y, "b": Y}, "a", Y > 99), "row numbers"),
    ],
)
def test_bad_input_is_named(function, arguments, problem):
    with pytest.raises(ValueError, match=problem):
        function(*arguments)
