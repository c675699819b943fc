import numpy as np
import pytest
from sklearn import decomposition
from sklearn.datasets import load_diabetes, load_iris, load_wine

from reference import pca

DATA = {
    "iris": load_iris().data,
    "wine": load_wine().data,
    "diabetes": load_diabetes().data,
    "wide": np.random.default_rng(0).normal(size=(6, 15)),
    "far from the origin": np.random.default_rng(1).normal(1e7, [1, 2, 3, 4], (50, 4)),
}


@pytest.mark.parametrize("X", DATA.values(), ids=DATA)
def test_pca_agrees_with_scikit_learn(X):
    ours, theirs = pca.PCA(3).fit(X), decomposition.PCA(3, svd_solver="full").fit(X)
    signs = np.sign(np.sum(ours.components_ * theirs.components_, axis=1))
    assert pca.covariance_matrix(X) == pytest.approx(np.cov(X.T))
    assert signs[:, None] * pca.principal_components(X, 3) == pytest.approx(
        theirs.components_, abs=1e-8
    )
    assert ours.explained_variance_ == pytest.approx(theirs.explained_variance_)
    assert pca.explained_variance_ratio(X, 3) == pytest.approx(theirs.explained_variance_ratio_)
    assert signs * ours.transform(X) == pytest.approx(theirs.transform(X), abs=1e-6)
    assert ours.reconstruct(X) == pytest.approx(theirs.inverse_transform(theirs.transform(X)))


@pytest.mark.parametrize("name", ["iris", "wine", "wide"])
def test_low_rank_approximation_agrees_with_scikit_learn(name):
    A = DATA[name]
    svd = decomposition.TruncatedSVD(2, algorithm="arpack", random_state=0)
    theirs = svd.fit_transform(A) @ svd.components_
    assert pca.low_rank_approximation(A, 2) == pytest.approx(theirs)


def test_no_variance_is_negative():
    assert pca.PCA(15).fit(DATA["wide"]).explained_variance_.min() >= 0


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: pca.covariance_matrix([[1, 2]]), "two samples"),
        (lambda: pca.principal_components([[1], [2]], 2), "from 1 to 1"),
        (lambda: pca.explained_variance_ratio([[1], [1]], 1), "no variance"),
        (lambda: pca.low_rank_approximation([[1, 2]], 2), "from 1 to 1"),
        (lambda: pca.PCA(1).transform([[0]]), "call fit"),
    ],
)
def test_bad_input_is_explained(misuse, message):
    with pytest.raises(ValueError, match=message):
        misuse()
