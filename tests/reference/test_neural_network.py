import numpy as np
import pytest
from sklearn.datasets import load_wine
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import scale

from exercises.neural_network.tasks import by_sympy
from reference import neural_network as networks


def random_weights(rng, inputs, hidden):
    return [rng.normal(size=shape) for shape in ((inputs, hidden), hidden, (hidden, 1), 1)]


@pytest.mark.parametrize("seed", range(5))
def test_backpropagation_gives_sympys_gradient(seed):
    rng = np.random.default_rng(seed)
    given = rng.normal(size=(7, 2)), rng.integers(0, 2, 7), *random_weights(rng, 2, 3)
    for ours, theirs in zip(networks.backpropagation(*given), by_sympy(*given), strict=True):
        assert ours == pytest.approx(theirs)


def test_training_follows_scikit_learns_adam():
    X, y = load_wine(return_X_y=True)
    X, y = scale(X), y == 1
    start = random_weights(np.random.default_rng(0), 13, 5)
    ours = networks.NeuralNetwork(start, 0.05, 20).fit(X, y)
    # The first step only makes the arrays that the start is then copied into.
    theirs = MLPClassifier(
        5, "tanh", alpha=0, batch_size=len(X), learning_rate_init=0.05, max_iter=1, warm_start=True
    )
    with pytest.warns(match="Maximum iterations"):
        theirs.fit(X, y)
        theirs.coefs_, theirs.intercepts_ = start[::2], start[1::2]
        theirs.set_params(max_iter=20, n_iter_no_change=99).fit(X, y)
    assert ours.predict_proba(X) == pytest.approx(theirs.predict_proba(X)[:, 1], abs=1e-3)


@pytest.mark.parametrize("seed", range(5))
def test_xor_is_learned_from_a_random_start(seed):
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    model = networks.NeuralNetwork(random_weights(np.random.default_rng(seed), 2, 8), 0.1, 100)
    assert model.fit(X, y).predict(X).tolist() == y


def test_fitting_again_starts_afresh():
    model = networks.NeuralNetwork(random_weights(np.random.default_rng(0), 1, 2), 0.1, 3)
    first, second = (model.fit([[0], [1]], [0, 1]).predict_proba([[2]]) for _ in range(2))
    assert first == second


def test_huge_inputs_give_finite_gradients():
    W1, b1, W2, b2 = random_weights(np.random.default_rng(0), 1, 2)
    gradients = networks.backpropagation([[1e9], [-1e9]], [0, 1], W1, b1, 1e6 * W2, b2)
    assert np.isfinite(np.concatenate(gradients, axis=None)).all()


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: networks.forward_pass([[1, 2]], [[1]], [0], [[1]], [0]), "must have 1 columns"),
        (lambda: networks.backpropagation([[1]], [2], [[1]], [0], [[1]], [0]), "only 0 and 1"),
        (lambda: networks.adam_step([1], [1], [0], [0], 0, 0.1), "counts from 1"),
        (lambda: networks.adam_step([1, 2], [1], [0], [0], 1, 0.1), "one shape"),
        (lambda: networks.NeuralNetwork([[1]], 0.1, 1), "W1, b1, W2 and b2"),
    ],
)
def test_bad_input_is_explained(misuse, message):
    with pytest.raises(ValueError, match=message):
        misuse()
