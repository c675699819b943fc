r"""A neural network

One hidden layer is enough to learn XOR, which no single perceptron can. This network has tanh
hidden units and sigmoid outputs:

$A_1 = \tanh(X W_1 + b_1)$ and $\hat{Y} = \sigma(A_1 W_2 + b_2)$.

The lecture writes $W \mathbf{x}$ for one sample. Here `X` has a row for each of $m$ samples, so
the weights stand on the right: `W[i, j]` joins input `i` to unit `j`, and `b` has an entry for
each unit. A layer's *delta* is the derivative of each sample's loss by the layer's weighted sums,
with a row for each sample and a column for each unit.
"""

import numpy as np


def forward_pass(X, W1, b1, W2, b2):
    """Return (A1, Y_hat), the activations of the tanh hidden layer and the sigmoid output layer.

    Each has a row for each sample and a column for each unit of its layer.

    >>> W1, W2 = np.array([[1, 0], [-1, 1]]), np.array([[1], [2]])
    >>> forward_pass(np.array([[1, 2]]), W1, np.array([1, -1]), W2, np.array([-1]))
    (array([[0., 0.7616]]), array([[0.6279]]))
    """
    raise NotImplementedError


def layer_gradients(A, delta):
    """Return (dW, db), the gradient of the mean loss by one layer's weights and biases.

    A holds the layer's inputs. dW[i, j] is the mean over the samples of A[:, i] * delta[:, j],
    and db[j] is the mean of delta[:, j].

    >>> layer_gradients(np.array([[1, 2], [3, 0]]), np.array([[1], [-2]]))
    (array([[-2.5], [1.]]), array([-0.5]))
    """
    raise NotImplementedError


def hidden_delta(delta2, W2, A1):
    """Return the hidden layer's delta, given the output layer's.

    For each sample, hidden unit i collects delta2[j] * W2[i, j] from every output j. That sum is
    multiplied by the slope of tanh, which is 1 - a² where a is the unit's activation in A1.

    >>> hidden_delta(np.array([[2]]), np.array([[1], [-3]]), np.array([[0.5, 0]]))
    array([[1.5, -6.]])
    """
    raise NotImplementedError


def backpropagation(X, y, W1, b1, W2, b2):
    """Return (dW1, db1, dW2, db2), the gradient of the mean binary cross-entropy.

    There is one output unit, so W2 has one column. y is a one-dimensional array of 0s and 1s.
    With this loss, the output layer's delta is simply Y_hat minus y, as a column. Each gradient
    has the shape of what it belongs to.

    >>> W1, W2 = np.array([[0, 0]]), np.array([[1], [-2]])
    >>> backpropagation(np.array([[3]]), np.array([1]), W1, np.zeros(2), W2, np.zeros(1))
    (array([[-1.5, 3.]]), array([-0.5, 1.]), array([[0.], [0.]]), array([-0.5]))
    """
    raise NotImplementedError


def adam_step(w, g, m, v, t, alpha):
    """Return the new (w, m, v) after step number t of the Adam optimiser. t counts from 1.

    w, its gradient g, and the running means m and v are arrays of one shape, with one or two axes.

        m = 0.9 * m + 0.1 * g              m_hat = m / (1 - 0.9 ** t)
        v = 0.999 * v + 0.001 * g ** 2     v_hat = v / (1 - 0.999 ** t)
        w = w - alpha * m_hat / (sqrt(v_hat) + 1e-8)

    >>> adam_step(np.array([1., 1.]), np.array([2., -10.]), np.zeros(2), np.zeros(2), 1, 0.1)
    (array([0.9, 1.1]), array([0.2, -1.]), array([0.004, 0.1]))
    """
    raise NotImplementedError


class NeuralNetwork:
    """A binary classifier, trained by backpropagation and Adam.

    >>> X, y = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), np.array([0, 1, 1, 0])
    >>> W1, b1 = np.array([[1., -1.], [-1., 1.]]), np.array([-0.5, -0.25])
    >>> W2, b2 = np.array([[0.5], [0.25]]), np.zeros(1)
    >>> NeuralNetwork([W1, b1, W2, b2], alpha=0.1, steps=30).fit(X, y).predict(X)
    array([0, 1, 1, 0])
    """

    def __init__(self, weights, alpha, steps):
        """Remember the starting weights, a list [W1, b1, W2, b2], and the two settings."""
        raise NotImplementedError

    def fit(self, X, y):
        """Train for exactly `steps` steps, and return self.

        Each step calls backpropagation once, on all the samples, and then adam_step on each of the
        four arrays. Every array has its own m and v, which start at zero.
        """
        raise NotImplementedError

    def predict_proba(self, X):
        """Return the output unit's activation for each row of X."""
        raise NotImplementedError

    def predict(self, X):
        """Return 1 for each row whose probability is at least 0.5, and 0 for the others."""
        raise NotImplementedError
