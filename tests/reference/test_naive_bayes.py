import numpy as np
import pytest
from scipy.stats import norm
from sklearn.datasets import load_iris, load_wine
from sklearn.naive_bayes import CategoricalNB, GaussianNB, MultinomialNB

from reference import naive_bayes as bayes


def assert_agree(ours, theirs, X, y):
    ours, theirs = ours.fit(X, y), theirs.fit(X, y)
    assert ours.predict_proba(X) == pytest.approx(theirs.predict_proba(X))
    assert ours.predict(X).tolist() == theirs.predict(X).tolist()


def test_a_positive_test_for_a_rare_illness():
    assert bayes.bayes_posterior([0.01, 0.99], [0.9, 0.05]) == pytest.approx([2 / 13, 11 / 13])


def test_the_density_agrees_with_scipy():
    x = np.linspace(-9, 9, 13)
    assert bayes.gaussian_density(x, 1.5, 4) == pytest.approx(norm(1.5, 2).pdf(x))


@pytest.mark.parametrize("alpha", [0.3, 1, 2])
def test_counting_models_agree_with_scikit_learn(alpha):
    rng = np.random.default_rng(0)
    X, y = rng.integers(0, 4, (50, 6)), rng.choice(["ham", "spam", "eggs"], 50)
    categorical = CategoricalNB(alpha=alpha, min_categories=5)
    assert_agree(bayes.CategoricalNaiveBayes(5, alpha), categorical, X, y)
    assert_agree(bayes.MultinomialNaiveBayes(alpha), MultinomialNB(alpha=alpha), X, y)


def test_long_documents_do_not_underflow():
    X = np.random.default_rng(0).integers(0, 500, (10, 200))
    assert_agree(bayes.MultinomialNaiveBayes(), MultinomialNB(), X, np.arange(10) % 3)


@pytest.mark.parametrize("load", [load_iris, load_wine])
def test_the_gaussian_model_agrees_with_scikit_learn(load):
    assert_agree(bayes.GaussianNaiveBayes(), GaussianNB(var_smoothing=0), *load(return_X_y=True))


def test_a_constant_feature_changes_nothing():
    X, y = load_iris(return_X_y=True)
    X, y = X[:120], y[:120]  # unequal classes, whose means of 0.1 round differently
    padded = np.column_stack([X, np.full(len(X), 0.1)])
    expected = bayes.GaussianNaiveBayes().fit(X, y).predict_proba(X)
    assert bayes.GaussianNaiveBayes().fit(padded, y).predict_proba(padded) == pytest.approx(
        expected, abs=1e-6
    )


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: bayes.bayes_posterior([0.5, 0.5], [0, 0]), "impossible in every class"),
        (lambda: bayes.category_likelihoods([0, 3], [0, 1], 3), "from 0 to 2"),
        (lambda: bayes.category_likelihoods([0, 0.5], [0, 1], 3), "whole number"),
        (lambda: bayes.word_likelihoods([[1, -1]], [0]), "cannot be negative"),
        (lambda: bayes.word_likelihoods([[0, 0]], [0], alpha=0), "needs alpha above zero"),
        (lambda: bayes.gaussian_density([0], 0, 0), "above zero"),
        (lambda: bayes.GaussianNaiveBayes().predict([[0]]), "call fit"),
    ],
)
def test_bad_input_is_explained(misuse, message):
    with pytest.raises(ValueError, match=message):
        misuse()
