import numpy as np
import pytest
import scipy.stats
from sklearn.datasets import load_iris, load_wine
from sklearn.metrics import mutual_info_score
from sklearn.tree import DecisionTreeClassifier

from reference import decision_tree as trees


def stump(X, y, criterion="entropy"):
    return DecisionTreeClassifier(criterion=criterion, max_depth=1).fit(X, y).tree_


@pytest.mark.parametrize("seed", range(5))
def test_impurities_agree_with_scipy_and_scikit_learn(seed):
    y = np.random.default_rng(seed).integers(0, seed + 2, 30)
    side = np.arange(30) < 11
    assert trees.entropy(y) == pytest.approx(scipy.stats.entropy(np.bincount(y), base=2))
    assert trees.gini(y) == pytest.approx(stump(side[:, None], y, "gini").impurity[0])
    gain = trees.information_gain(y[side], y[~side])
    assert gain == pytest.approx(mutual_info_score(side, y) / np.log(2))


@pytest.mark.parametrize("seed", range(10))
def test_the_best_split_gains_as_much_as_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(0, 8, (60, 4)), rng.integers(0, 3, 60)
    feature, threshold = trees.best_split(X, y)
    theirs = stump(X, y)
    ours_left, theirs_left = (
        X[:, feature] <= threshold,
        X[:, theirs.feature[0]] <= theirs.threshold[0],
    )
    assert mutual_info_score(ours_left, y) == pytest.approx(mutual_info_score(theirs_left, y))
    assert threshold % 1 == 0.5


@pytest.mark.parametrize("load", [load_iris, load_wine])
@pytest.mark.parametrize("depth", [2, 3, None])
def test_predictions_agree_with_scikit_learn(load, depth):
    X, y = load(return_X_y=True)
    theirs = DecisionTreeClassifier(criterion="entropy", max_depth=depth, random_state=0).fit(X, y)
    assert trees.DecisionTree(depth).fit(X, y).predict(X).tolist() == theirs.predict(X).tolist()


def test_a_tree_may_be_deeper_than_the_recursion_limit():
    X, y = np.arange(1200)[:, None], np.arange(1200) % 2
    assert trees.DecisionTree().fit(X, y).predict(X).tolist() == y.tolist()


@pytest.mark.parametrize("pair", [(1 + 2**-52, 1 + 2**-51), (1e308, 1.5e308), (-1.5e308, -1e308)])
def test_extreme_neighbours_are_still_separated(pair):
    X = np.array(pair)[:, None]
    assert trees.DecisionTree(1).fit(X, ["a", "b"]).predict(X).tolist() == ["a", "b"]


def test_equal_rows_make_a_leaf():
    assert trees.DecisionTree().fit([[1]] * 3, [0, 1, 1]).predict([[9]]).tolist() == [1]


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: trees.entropy([]), "empty"),
        (lambda: trees.best_split([[1], [1]], [0, 1]), "cannot be split"),
        (lambda: trees.DecisionTree(-1), "negative"),
        (lambda: trees.DecisionTree().predict([[0]]), "call fit"),
        (lambda: trees.DecisionTree().fit([[0]], [0]).predict([[0, 1]]), "must have 1 columns"),
    ],
)
def test_bad_input_is_explained(misuse, message):
    with pytest.raises(ValueError, match=message):
        misuse()
