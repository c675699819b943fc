import numpy as np
import pytest
from sklearn import model_selection

from exercises.workflow.checks import are_k_folds, is_a_fair_split
from grader import Case
from grader.model.values import plain

X, Y = np.arange(86).reshape(43, 2), np.arange(43) + 100
ORDER = np.random.default_rng(0).permutation(43)


def complaint(check, got, **inputs):
    return check(plain(got), Case("", "", plain(inputs), None, None, False, None))


def split(train, test):
    return X[train], X[test], Y[train], Y[test]


def folds(*tests):
    return [([row for row in range(7) if row not in test], test) for test in tests]


@pytest.mark.parametrize(
    "got",
    [
        model_selection.train_test_split(X, Y, test_size=0.3, random_state=0),
        split(ORDER[12:], ORDER[:12]),
        split(sorted(ORDER[13:]), sorted(ORDER[:13])),
        model_selection.train_test_split(X, Y[:, None] * 1.0, test_size=0.3, random_state=0),
    ],
)
def test_any_shuffle_and_either_rounding_is_a_fair_split(got):
    assert complaint(is_a_fair_split, got, X=X, y=Y, test_size=0.3) is None


@pytest.mark.parametrize(
    ("got", "words"),
    [
        (split(ORDER[11:], ORDER[:11]), "wrong size"),
        (split(ORDER[14:], ORDER[:14]), "wrong size"),
        (split(ORDER[14:], ORDER[:13]), "lost or repeated"),
        (split(ORDER, ORDER[:13]), "lost or repeated"),
        (split(range(13, 43), range(13)), "Shuffle"),
        ((X[ORDER[13:]], X[ORDER[:13]], Y[13:], Y[:13]), "parted"),
        ((X[13:], Y[13:], X[:13], Y[:13]), "differ in length"),
        ((X[13:], X[:13]), "four arrays"),
    ],
)
def test_an_unfair_split_is_named(got, words):
    assert words in complaint(is_a_fair_split, got, X=X, y=Y, test_size=0.3)


@pytest.mark.parametrize(
    "got",
    [
        list(model_selection.KFold(3, shuffle=True, random_state=0).split(range(7))),
        folds([0, 1], [2, 3], [4, 5, 6]),
    ],
)
def test_the_remainder_may_go_to_any_fold(got):
    assert complaint(are_k_folds, got, n=7, k=3) is None


@pytest.mark.parametrize(
    ("got", "words"),
    [
        (folds([0, 1], [2, 3], [4, 5]), "exactly once"),
        (folds([0, 1, 2], [3, 4, 5], [6]), "too small"),
        (folds([0, 1], [2, 3], [4, 5], [6]), "k pairs"),
        ([pair[::-1] for pair in folds([0, 3, 6], [1, 4], [2, 5])], "train on one fold"),
        ([(train[1:], test) for train, test in folds([0, 3, 6], [1, 4], [2, 5])], "all the rows"),
    ],
)
def test_unfair_folds_are_named(got, words):
    assert words in complaint(are_k_folds, got, n=7, k=3)
