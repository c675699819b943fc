import numpy as np
import pytest
from scipy.spatial.distance import euclidean
from sklearn.datasets import load_iris, load_wine
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors

from reference import knn


@pytest.mark.parametrize("seed", range(5))
def test_distances_and_neighbours_agree_with_scikit_learn(seed):
    X = np.random.default_rng(seed).normal(size=(40, seed + 1))
    assert knn.euclidean_distance(X[0], X[1]) == pytest.approx(euclidean(X[0], X[1]))
    theirs = NearestNeighbors().fit(X[1:]).kneighbors(X[:1], 7, return_distance=False)
    assert knn.nearest_neighbors(X[1:], X[0], 7).tolist() == theirs[0].tolist()


@pytest.mark.parametrize("load", [load_iris, load_wine])
@pytest.mark.parametrize("k", [1, 2, 3, 7])
def test_every_prediction_is_top_voted_by_scikit_learn(load, k):
    X, y = load(return_X_y=True)
    X += np.random.default_rng(0).normal(0, 1e-6, X.shape)  # no two equally far
    ours = knn.KNearestNeighbors(k).fit(X[::2], y[::2]).predict(X[1::2])
    votes = KNeighborsClassifier(k).fit(X[::2], y[::2]).predict_proba(X[1::2])
    assert (votes[np.arange(len(ours)), ours] == votes.max(axis=1)).all()


def test_a_tie_goes_to_the_nearest_and_labels_may_be_words():
    predicted = knn.knn_predict([[0], [3]], ["owl", "cat"], [[1], [2]], 2)
    assert predicted.tolist() == ["owl", "cat"]


def test_neighbours_are_right_far_from_the_origin():
    X = 1e12 + np.array([[0.0], [1.0], [3.0]])
    assert knn.nearest_neighbors(X, [1e12 + 2.25], 3).tolist() == [2, 1, 0]


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: knn.euclidean_distance([1, 2], [1]), "lengths must be equal"),
        (lambda: knn.knn_predict([[0], [1]], [0, 1], [[0]], 3), "from 1 to 2, not 3"),
        (lambda: knn.knn_predict([[0], [1]], [0, 1], [[0]], 0), "from 1 to 2, not 0"),
        (lambda: knn.knn_predict([[0], [1]], [0, 1], [[0, 0]], 1), "must have 1 columns"),
        (lambda: knn.majority_vote([]), "empty"),
        (lambda: knn.KNearestNeighbors().predict([[0]]), "call fit"),
    ],
)
def test_bad_input_is_explained(misuse, message):
    with pytest.raises(ValueError, match=message):
        misuse()
