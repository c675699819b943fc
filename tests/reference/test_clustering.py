import numpy as np
import pytest
from sklearn import cluster
from sklearn.datasets import load_iris, load_wine, make_moons

from reference import clustering


@pytest.mark.parametrize("load", [load_iris, load_wine])
@pytest.mark.parametrize("seed", range(4))
def test_k_means_agrees_with_scikit_learn_from_the_same_start(load, seed):
    X = load().data
    X += np.random.default_rng(0).normal(0, 1e-6, X.shape)  # no two equally far
    ours = clustering.KMeans(3, seed).fit(X)
    theirs = cluster.KMeans(3, init=clustering.initial_centers(X, 3, seed), tol=0).fit(X)
    assert ours.labels_.tolist() == ours.predict(X).tolist() == theirs.labels_.tolist()
    assert ours.centers_ == pytest.approx(theirs.cluster_centers_)
    assert clustering.inertia(X, ours.labels_, ours.centers_) == pytest.approx(theirs.inertia_)


def test_an_empty_cluster_keeps_its_centre():
    assert clustering.update_centers([[1], [2]], [1, 1], [[7], [0]]).tolist() == [[7], [1.5]]


def test_k_means_ends_when_all_the_rows_are_equal():
    assert clustering.KMeans(3).fit([[0.1, 5]] * 7).centers_ == pytest.approx(
        np.tile([0.1, 5], (3, 1))
    )


@pytest.mark.parametrize(
    ("X", "eps"),
    [
        (make_moons(200, noise=0.12, random_state=0)[0], 0.15),
        (np.random.default_rng(0).integers(0, 15, (120, 2)), 1),  # many exactly eps apart
        (load_iris().data, 0.45),
    ],
)
@pytest.mark.parametrize("min_samples", [1, 3, 5])
def test_dbscan_agrees_with_scikit_learn(X, eps, min_samples):
    theirs = cluster.DBSCAN(eps, min_samples=min_samples).fit(X)
    assert clustering.DBSCAN(eps, min_samples).fit(X).labels_.tolist() == theirs.labels_.tolist()
    core = clustering.core_points(X, eps, min_samples)
    assert np.flatnonzero(core).tolist() == theirs.core_sample_indices_.tolist()


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: clustering.KMeans(3).fit([[0], [1]]), "from 1 to 2, not 3"),
        (lambda: clustering.KMeans(1).predict([[0]]), "call fit"),
        (lambda: clustering.inertia([[0]], [-1], [[0]]), "row number of centers"),
        (lambda: clustering.region_query([[0]], 1, 1), "from 0 to 0"),
        (lambda: clustering.DBSCAN(0, 2).fit([[0]]), "eps must be above zero"),
        (lambda: clustering.DBSCAN(1, 2).fit([[np.nan]]), "NaN"),
    ],
)
def test_bad_input_is_explained(misuse, message):
    with pytest.raises(ValueError, match=message):
        misuse()
