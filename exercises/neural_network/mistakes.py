from collections.abc import Callable
from typing import Any

import numpy as np

from exercises.neural_network.tasks import (
    NeuralNetwork,
    adam_step,
    backpropagation,
    forward_pass,
    hidden_delta,
    layer_gradients,
)
from exercises.shorthand import declare
from reference import neural_network as reference


def squash(z: Any) -> Any:
    return 1 / (1 + np.exp(-z))


def forward(hidden: Any = np.tanh, output: Any = squash) -> Callable[..., Any]:
    def run(X: Any, W1: Any, b1: Any, W2: Any, b2: Any) -> Any:
        A1 = hidden(X @ W1 + b1)
        return A1, output(A1 @ W2 + b2)

    return run


right = forward()
declare(
    forward_pass,
    sigmoid_hidden=(
        "Your hidden layer uses the sigmoid. In this network it uses tanh.",
        forward(hidden=squash),
    ),
    linear_hidden=(
        "Your hidden layer has no activation, so the two layers act as one. Apply tanh.",
        forward(hidden=np.asarray),
    ),
    linear_output=(
        "Your output layer has no activation. Apply the sigmoid.",
        forward(output=np.asarray),
    ),
    tanh_output=(
        "Your output layer uses tanh. It needs the sigmoid, to give a probability.",
        forward(output=np.tanh),
    ),
    sigmoid_twice=(
        "You apply the sigmoid to the output twice.",
        forward(output=lambda z: squash(squash(z))),
    ),
    no_biases=(
        "Both biases are missing from your sums.",
        lambda X, W1, b1, W2, b2: right(X, W1, 0, W2, 0),
    ),
    no_output_bias=(
        "The output layer's bias, b2, is missing.",
        lambda X, W1, b1, W2, b2: right(X, W1, b1, W2, 0),
    ),
    passes_sums_on=(
        "Your output layer receives the hidden sums from before tanh. It needs A1.",
        lambda *given: (right(*given)[0], forward(hidden=np.asarray)(*given)[1]),
    ),
    output_only=(
        "You return only Y_hat. Backpropagation needs A1 too: return both.",
        lambda *given: right(*given)[1],
    ),
)

MEAN = " The loss is a mean, so every gradient is divided by the number of samples, once."
declare(
    layer_gradients,
    summed=("You add over the samples." + MEAN, lambda A, d: (A.T @ d, d.sum(axis=0))),
    bias_summed=(
        "dW is right, but db is a sum." + MEAN,
        lambda A, d: (A.T @ d / len(A), d.sum(axis=0)),
    ),
    weights_summed=("db is right, but dW is a sum." + MEAN, lambda A, d: (A.T @ d, d.mean(axis=0))),
    one_bias=(
        "You average all of delta into one number. Each unit has its own bias: use axis=0.",
        lambda A, d: (A.T @ d / len(A), d.mean()),
    ),
    bias_per_sample=(
        "Your db has an entry for each sample. Average down the columns: axis=0.",
        lambda A, d: (A.T @ d / len(A), d.mean(axis=1)),
    ),
    transposed=(
        "Your dW is transposed. It has a row for each input, as W does.",
        lambda A, d: (d.T @ A / len(A), d.mean(axis=0)),
    ),
    divides_by_inputs=(
        "You divide by the number of columns of A. The samples are its rows.",
        lambda A, d: (A.T @ d / A.shape[1], d.sum(axis=0) / A.shape[1]),
    ),
)

# Wrong slopes of tanh, given its output a.
SLOPES: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "no_slope": (
        "The slope of tanh is missing. The chain rule multiplies by 1 - A1².",
        np.ones_like,
    ),
    "sigmoid_slope": (
        "You use the sigmoid's slope, a(1 - a). The hidden layer is tanh: 1 - a².",
        lambda a: a * (1 - a),
    ),
    "tanh_twice": (
        "You apply tanh to A1, which has already been through it. The slope is 1 - A1².",
        lambda a: 1 - np.tanh(a) ** 2,
    ),
    "slope_not_squared": ("Your slope is 1 - A1. Square the activation.", lambda a: 1 - a),
    "square_outside": (
        "Your slope is (1 - A1)². Only the activation is squared.",
        lambda a: (1 - a) ** 2,
    ),
}


def sloped(slope: Any) -> Callable[..., Any]:
    return lambda delta2, W2, A1: delta2 @ W2.T * slope(A1)


right_delta = sloped(lambda a: 1 - a**2)
declare(
    hidden_delta,
    **{name: (text, sloped(slope)) for name, (text, slope) in SLOPES.items()},
    no_brackets=(
        "The slope needs brackets: x * 1 - A1 ** 2 subtracts the square afterwards.",
        lambda d, W2, A1: d @ W2.T - A1**2,
    ),
    averaged=(
        "You divide by the number of samples. A delta belongs to one sample; layer_gradients "
        "averages.",
        lambda d, W2, A1: right_delta(d, W2, A1) / len(d),
    ),
)


def backward(output_delta: Any = np.subtract, send_back: Any = right_delta) -> Callable[..., Any]:
    def run(X: Any, y: Any, W1: Any, b1: Any, W2: Any, b2: Any) -> Any:
        A1, Y_hat = right(X, W1, b1, W2, b2)
        delta2 = output_delta(Y_hat, y[:, np.newaxis]) / len(X)
        delta1 = send_back(delta2, W2, A1)
        return [X.T @ delta1, delta1.sum(axis=0), A1.T @ delta2, delta2.sum(axis=0)]

    return run


gradients = backward()
declare(
    backpropagation,
    **{name: (text, backward(send_back=sloped(slope))) for name, (text, slope) in SLOPES.items()},
    flipped=(
        "Your output delta is y - Y_hat, so every gradient has the wrong sign.",
        backward(lambda p, y: y - p),
    ),
    summed=("You add over the samples." + MEAN, backward(lambda p, y: (p - y) * len(y))),
    averaged_twice=(
        "You divide by the number of samples twice." + MEAN,
        backward(lambda p, y: (p - y) / len(y)),
    ),
    keeps_sigmoid_slope=(
        "You multiply the output delta by the sigmoid's slope. With cross-entropy that factor "
        "cancels.",
        backward(lambda p, y: (p - y) * p * (1 - p)),
    ),
    skips_output_weights=(
        "The error reaches the hidden layer without passing through W2.",
        backward(send_back=lambda d, W2, A1: d * (1 - A1**2)),
    ),
    output_layer_first=(
        "You return the output layer's gradients first. The order is dW1, db1, dW2, db2.",
        lambda *given: gradients(*given)[2:] + gradients(*given)[:2],
    ),
)


@backpropagation.mistake(
    "dW2 uses the hidden sums from before tanh. The output layer's input is A1."
)
def wrong_cached_array(X: Any, y: Any, W1: Any, b1: Any, W2: Any, b2: Any) -> Any:
    dW1, db1, _, db2 = gradients(X, y, W1, b1, W2, b2)
    delta2 = right(X, W1, b1, W2, b2)[1] - y[:, np.newaxis]
    return dW1, db1, (X @ W1 + b1).T @ delta2 / len(X), db2


def adam(
    direction: Callable[..., Any], keeps_corrected: bool = False, decay: float = 0.999
) -> Callable[..., Any]:
    def step(w: Any, g: Any, m: Any, v: Any, t: int, alpha: float) -> Any:
        m, v = 0.9 * m + 0.1 * g, decay * v + (1 - decay) * g**2
        kept = corrected(m, v, t) if keeps_corrected else (m, v)
        return w - alpha * direction(m, v, t), *kept

    return step


def corrected(m: Any, v: Any, t: int) -> Any:
    return m / (1 - 0.9**t), v / (1 - 0.999**t)


def ratio(m: Any, v: Any) -> Any:
    return m / (np.sqrt(v) + 1e-8)


def usual(m: Any, v: Any, t: int) -> Any:
    return ratio(*corrected(m, v, t))


right_step = adam(usual)
declare(
    adam_step,
    no_correction=(
        "Your step uses m and v as they are. They start at zero, so correct them first: m_hat and "
        "v_hat.",
        adam(lambda m, v, t: ratio(m, v)),
    ),
    no_power=(
        "Your corrections are the same at every step. Raise 0.9 and 0.999 to the power t.",
        adam(lambda m, v, t: usual(m, v, 1)),
    ),
    counts_from_zero=(
        "You add 1 to t, but it already counts from 1.",
        adam(lambda m, v, t: usual(m, v, t + 1)),
    ),
    no_root=(
        "You divide by v_hat. Divide by its square root.",
        adam(lambda m, v, t: corrected(m, v, t)[0] / (corrected(m, v, t)[1] + 1e-8)),
    ),
    ascends=(
        "You add the step, which climbs the loss. Subtract it.",
        adam(lambda m, v, t: -usual(m, v, t)),
    ),
    epsilon_under_root=(
        "Your 1e-8 is under the root, where it outweighs a tiny gradient. Add it after the root.",
        adam(lambda m, v, t: corrected(m, v, t)[0] / np.sqrt(corrected(m, v, t)[1] + 1e-8)),
    ),
    no_epsilon=(
        "A gradient of zero makes you divide 0 by 0. Add 1e-8 to the denominator.",
        adam(lambda m, v, t: corrected(m, v, t)[0] / np.sqrt(corrected(m, v, t)[1])),
    ),
    returns_corrected=(
        "You return m_hat and v_hat. Return m and v, or the next step corrects them twice.",
        adam(usual, keeps_corrected=True),
    ),
    short_memory=(
        "Your v decays by 0.99. Adam's second constant is 0.999.",
        adam(lambda m, v, t: ratio(m / (1 - 0.9**t), v / (1 - 0.99**t)), decay=0.99),
    ),
    weights_only=(
        "You return only w. The next step needs the new m and v too.",
        lambda *given: right_step(*given)[0],
    ),
)


class Training(reference.NeuralNetwork):
    """The right model, with a step for each mistake to replace."""

    def fit(self, X: Any, y: Any) -> Any:
        self.weights_ = self.weights
        m: Any = [0] * 4
        v: Any = [0] * 4
        for t in range(1, self.steps + 1):
            arrays = zip(self.weights_, gradients(X, y, *self.weights_), m, v)
            self.weights_, m, v = map(list, zip(*(self.step(*one, t) for one in arrays)))
        return self

    def step(self, w: Any, g: Any, m: Any, v: Any, t: int) -> Any:
        return right_step(w, g, m, v, t, self.alpha)


@NeuralNetwork.mistake("Your biases stay where they start. Train all four arrays.")
class BiasesNeverTrained(Training):
    def step(self, w: Any, g: Any, m: Any, v: Any, t: int) -> Any:
        return super().step(w, g if w.ndim == 2 else 0, m, v, t)


@NeuralNetwork.mistake("b2 stays where it starts. Train all four arrays.")
class OutputBiasNeverTrained(Training):
    def step(self, w: Any, g: Any, m: Any, v: Any, t: int) -> Any:
        return super().step(w, g if w.size > 1 else 0, m, v, t)


@NeuralNetwork.mistake("m and v are zero at every step. Keep the ones that adam_step returns.")
class ForgetsMeans(Training):
    def step(self, w: Any, g: Any, m: Any, v: Any, t: int) -> Any:
        return super().step(w, g, 0, 0, t)


@NeuralNetwork.mistake("Adam is told that every step is the first. Pass it the step's number.")
class AlwaysFirstStep(Training):
    def step(self, w: Any, g: Any, m: Any, v: Any, t: int) -> Any:
        return super().step(w, g, m, v, 1)


@NeuralNetwork.mistake("You take plain gradient descent steps. This network trains with adam_step.")
class PlainDescent(Training):
    def step(self, w: Any, g: Any, m: Any, v: Any, t: int) -> Any:
        return w - self.alpha * g, m, v


@NeuralNetwork.mistake("You take one step too few. range(1, steps) stops before `steps`.")
class OneStepShort(Training):
    def __init__(self, weights: Any, alpha: float, steps: int) -> None:
        super().__init__(weights, alpha, steps - 1)


@NeuralNetwork.mistake("You predict with the starting weights. Store the trained ones on self.")
class NeverLearns(Training):
    def fit(self, X: Any, y: Any) -> Any:
        self.weights_ = self.weights
        return self
