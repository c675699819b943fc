import numpy as np
import pytest
from sklearn import cluster

from exercises.clustering import checks, tasks
from grader import call
from tests.exercises.complaints import complaint

X = np.random.default_rng(0).normal(size=(30, 2))
LINE = [[0, 0], [1, 0], [5, 0], [6, 0]]
# Core points 1 and 4 share the border point 3. Point 7 is noise.
SHARED = tasks.dbscan([*tasks.SHARED_ARM, [9, 9]], 1.1, 4)


@pytest.mark.parametrize("seed", range(5))
def test_any_finished_k_means_run_is_right(seed):
    theirs = cluster.KMeans(4, init="random", n_init=1, tol=0, random_state=seed).fit(X)
    got = theirs.labels_[:, None], theirs.cluster_centers_.astype(np.float32)
    assert complaint(tasks.KMeans, tasks.k_means(X, 4), got) is None


def test_a_k_means_run_may_leave_a_cluster_empty():
    got = [0, 0, 2, 2], [[0.5, 0], [3, 0], [5.5, 0]]
    assert complaint(tasks.KMeans, tasks.k_means(LINE, 3), got) is None


@pytest.mark.parametrize(
    ("labels", "centers", "words"),
    [
        ([1, 1, 2, 2], [[0.5, 0], [5.5, 0]], "from 0 to k - 1"),
        ([0, 0, 1, 1], [0.5, 5.5], "k rows"),
        ([0, 0, 0, 0], [[3, 0], [99, 0]], "single cluster"),
        ([0, 0, 1, 1], [[0, 0], [6, 0]], "not the mean"),
        ([0, 1, 1, 1], [[0, 0], [4, 0]], "nearer to another"),
    ],
)
def test_an_unfinished_k_means_run_is_explained(labels, centers, words):
    assert words in complaint(tasks.KMeans, tasks.k_means(LINE, 2), (labels, centers))


@pytest.mark.parametrize("labels", [[0, 0, 0, 0, 1, 1, 1, -1], [7, 7, 7, 2, 2, 2, 2, -1]])
def test_dbscan_may_number_freely_and_give_a_border_point_to_either_side(labels):
    assert complaint(tasks.DBSCAN, SHARED, [labels]) is None


@pytest.mark.parametrize(
    ("labels", "words"),
    [
        ([0, 0, 0, 0, 1, 1, 1], "for each sample"),
        ([0, -1, 0, 0, 1, 1, 1, -1], "core point is labelled as noise"),
        ([0, 0, 0, 0, 1, 1, 1, 2], "It is noise"),
        ([0, 0, 0, 0, 0, 0, 0, -1], "merged"),
        ([0, 0, 0, -1, 1, 1, 1, -1], "border point is left as noise"),
        ([1, 0, 0, 0, 1, 1, 1, -1], "not in the cluster of any core point"),
    ],
)
def test_a_wrong_dbscan_is_explained(labels, words):
    assert words in complaint(tasks.DBSCAN, SHARED, [labels])


def test_dbscan_may_not_cut_a_cluster_in_two():
    case = tasks.dbscan(LINE, 1.1, 2)
    assert "different clusters" in complaint(tasks.DBSCAN, case, [[0, 1, 2, 2]])


@pytest.mark.parametrize(
    ("got", "words"),
    [([0, 1], "k rows"), ([[0, 0], [2, 0]], "not one of the rows"), ([[1, 0], [1, 0]], "twice")],
)
def test_wrong_starting_centres_are_explained(got, words):
    assert words in complaint(tasks.initial_centers, call(LINE, 2), got)


def test_the_first_rows_pass_only_where_chance_could_pick_them():
    many = np.arange(2 * checks.MANY_ROWS).reshape(-1, 2)
    assert complaint(tasks.initial_centers, call(LINE, 2), LINE[:2]) is None
    assert "at random" in complaint(tasks.initial_centers, call(many, 20), many[:20])
