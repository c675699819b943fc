from itertools import product

import numpy as np
import pytest
from sklearn.decomposition import PCA, TruncatedSVD

from exercises.pca import mistakes, tasks  # noqa: F401 (importing mistakes declares them)
from grader import call
from tests.exercises.complaints import complaint

X = tasks.FIVE
FITTED = PCA(2).fit(X)
TRANSFORM = call(2).then("fit", X).then("transform", X[:3])


@pytest.mark.parametrize("signs", list(product([1, -1], repeat=2)))
def test_every_choice_of_signs_is_right_and_hides_no_mistake(signs):
    flipped = np.diag(signs)
    uncentered = TruncatedSVD(2, algorithm="arpack", random_state=0).fit(X).components_
    components = tasks.principal_components
    assert complaint(components, call(X, 2), flipped @ FITTED.components_) is None
    assert "uncentred" in complaint(components, call(X, 2), flipped @ uncentered)
    assert complaint(tasks.PCA, TRANSFORM, FITTED.transform(X[:3]) @ flipped) is None


@pytest.mark.parametrize(
    ("got", "words"),
    [
        (FITTED.components_.T * [1, -1], "are columns"),
        (-FITTED.components_[::-1], "reverse order"),
        (PCA(3).fit(X).components_[:0:-1], "least variance"),
        (PCA(2).fit(X / X.std(axis=0)).components_, "standardised"),
        (np.linalg.eigh(np.cov(X.T))[1][:0:-1], "rows of the eigenvector matrix"),
        (FITTED.components_[0], "Return k rows"),
        (2 * FITTED.components_, "length 1"),
        (abs(FITTED.components_), "not the directions"),
    ],
)
def test_wrong_components_are_explained(got, words):
    assert words in complaint(tasks.principal_components, call(X, 2), got)


@pytest.mark.parametrize(
    ("got", "words"),
    [
        (FITTED.transform(X[:3]).T, "a row for each sample"),
        (-X[:3] @ FITTED.components_.T, "shifted"),
        (abs(FITTED.transform(X[:3])), "not those along"),
    ],
)
def test_wrong_coordinates_are_explained(got, words):
    assert words in complaint(tasks.PCA, TRANSFORM, got)
