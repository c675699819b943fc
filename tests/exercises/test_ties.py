import numpy as np
import pytest

from exercises.decision_tree.tasks import DecisionTree, best_split
from exercises.knn.tasks import knn_predict, majority_vote
from grader import call
from tests.exercises.complaints import complaint

TIED_VOTES = call([[0], [1], [9]], [4, 6, 5], [[0], [8]], 2)
TIED_SPLITS = call([[0, 9, 0], [2, 5, 1], [4, 1, 0]], [0, 1, 1])


@pytest.mark.parametrize(
    ("task", "case", "right", "wrong"),
    [
        (majority_vote, call([1, 1, 2, 3, 3]), [1, 3.0, [3]], [2, [1, 3], "1"]),
        (
            knn_predict,
            TIED_VOTES,
            [[4, 5], [6, 6], [[6.0], [5.0]]],
            [[5, 5], [4], [[4, 6], [5, 6]]],
        ),
        (best_split, TIED_SPLITS, [(0, 1), (1, 7.0)], [(0, 3), (0, 7), (2, 0.5)]),
    ],
)
def test_any_winner_of_a_tie_is_right_and_nothing_else(task, case, right, wrong):
    assert [complaint(task, case, got) for got in right] == [None] * len(right)
    assert all(complaint(task, case, got) for got in wrong)


@pytest.mark.parametrize(
    ("got", "words"),
    [([0, 1, 0], "deeper"), ([1, 1, 1], "leaf"), ([1, 0, 0], "leaf"), ([0], "each")],
)
def test_a_wrong_tree_is_explained_however_it_breaks_ties(got, words):
    assert words in complaint(
        DecisionTree, DecisionTree.examples["a stray sample"], np.repeat(got, [3, 4, 1][: len(got)])
    )
