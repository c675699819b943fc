from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from exercises.perceptron.tasks import (
    decision_boundary,
    perceptron_classes,
    perceptron_layer,
    perceptron_output,
    perceptron_z,
)
from reference._arrays import Matrix, Vector
from reference.activations import sigmoid

WeightedSum = Callable[[Vector, Vector, float], Any]

NO_BIAS = "The bias is missing. Add w0 to the weighted sum."
MINUS_BIAS = "You subtract w0, as if it were a threshold. It is a bias: add it."


def wrong_sum(message: str) -> Callable[[WeightedSum], WeightedSum]:
    """A slip in z, which shows in the output too."""

    def declare(wrong: WeightedSum) -> WeightedSum:
        perceptron_output.mistake(message)(wraps(wrong)(lambda *inputs: sigmoid(wrong(*inputs))))
        return perceptron_z.mistake(message)(wrong)

    return declare


@wrong_sum(NO_BIAS)
def no_bias(x: Vector, w: Vector, w0: float) -> Any:
    return x @ w


@wrong_sum(MINUS_BIAS)
def bias_subtracted(x: Vector, w: Vector, w0: float) -> Any:
    return x @ w - w0


@wrong_sum("You add the bias once for every input. Add it once, outside the sum.")
def bias_for_each_input(x: Vector, w: Vector, w0: float) -> Any:
    return np.sum(x * w + w0)


@wrong_sum("You add the bias twice. If your total starts at w0, do not add it again.")
def bias_twice(x: Vector, w: Vector, w0: float) -> Any:
    return x @ w + 2 * w0


@wrong_sum("You multiply the weighted sum by the bias. The bias is added.")
def bias_multiplied(x: Vector, w: Vector, w0: float) -> Any:
    return w0 * (x @ w)


@wrong_sum("You add the bias to each weight. Add it once, after the sum.")
def bias_added_to_weights(x: Vector, w: Vector, w0: float) -> Any:
    return x @ (w + w0)


@wrong_sum("You add the bias to each input. Add it once, after the sum.")
def bias_added_to_inputs(x: Vector, w: Vector, w0: float) -> Any:
    return (x + w0) @ w


@wrong_sum("You always add 1, the lecture's bias. Add the w0 that you are given.")
def bias_of_one(x: Vector, w: Vector, w0: float) -> Any:
    return x @ w + 1


@wrong_sum("You use w[0] as the bias. Here the bias comes separately, as w0.")
def first_weight_as_bias(x: Vector, w: Vector, w0: float) -> Any:
    return x @ w + w[0]


@wrong_sum("You subtract the weighted inputs from the bias. Add them.")
def sum_subtracted(x: Vector, w: Vector, w0: float) -> Any:
    return w0 - x @ w


@wrong_sum("You get a value for each input. x * w only multiplies: add the products up as well.")
def products_not_summed(x: Vector, w: Vector, w0: float) -> Any:
    return x * w + w0


@wrong_sum("You multiply the total of x by the total of w. Multiply each input by its own weight.")
def product_of_totals(x: Vector, w: Vector, w0: float) -> Any:
    return x.sum() * w.sum() + w0


@wrong_sum("You add the weights to the inputs. Multiply each input by its weight.")
def weights_added(x: Vector, w: Vector, w0: float) -> Any:
    return np.sum(x + w) + w0


@wrong_sum("The weights play no part in your sum. Multiply each input by its weight.")
def weights_ignored(x: Vector, w: Vector, w0: float) -> Any:
    return x.sum() + w0


@wrong_sum("The inputs play no part in your sum. Multiply each weight by its input.")
def inputs_ignored(x: Vector, w: Vector, w0: float) -> Any:
    return w.sum() + w0


@wrong_sum("You average the products. The perceptron adds them, with no division.")
def products_averaged(x: Vector, w: Vector, w0: float) -> Any:
    return np.mean(x * w) + w0


@wrong_sum("You pair the first input with the last weight, and so on. x[i] goes with w[i].")
def weights_reversed(x: Vector, w: Vector, w0: float) -> Any:
    return x @ w[::-1] + w0


@wrong_sum("You use only the first two inputs, as in the lecture's example. There can be more.")
def two_inputs_only(x: Vector, w: Vector, w0: float) -> Any:
    return x[:2] @ w[:2] + w0


@wrong_sum("Only the first input counts. If you use a loop, is the return inside it?")
def first_input_only(x: Vector, w: Vector, w0: float) -> Any:
    return x[0] * w[0] + w0


@wrong_sum("Only the last input counts. If you use a loop, add to the total with +=.")
def last_input_only(x: Vector, w: Vector, w0: float) -> Any:
    return x[-1] * w[-1] + w0


@wrong_sum("The first input is left out. The formula counts from 1, but Python counts from 0.")
def skips_first_input(x: Vector, w: Vector, w0: float) -> Any:
    return x[1:] @ w[1:] + w0


@wrong_sum("You treat w[0] as the bias and skip x[0]. The bias comes separately, as w0.")
def bias_taken_from_weights(x: Vector, w: Vector, w0: float) -> Any:
    return w[0] + x[1:] @ w[1:]


@wrong_sum("You pair x[0] with w[1], as if w began with the bias. x[i] goes with w[i].")
def weights_shifted(x: Vector, w: Vector, w0: float) -> Any:
    return w0 + x[:-1] @ w[1:]


@wrong_sum("You multiply x by itself. Multiply it by w.")
def inputs_squared(x: Vector, w: Vector, w0: float) -> Any:
    return x @ x + w0


@wrong_sum("You multiply the products together. Add them up.")
def products_multiplied(x: Vector, w: Vector, w0: float) -> Any:
    return np.prod(x * w) + w0


@wrong_sum("The last input is left out. range(n) already stops at n - 1.")
def skips_last_input(x: Vector, w: Vector, w0: float) -> Any:
    return x[:-1] @ w[:-1] + w0


@perceptron_z.mistake("You apply the sigmoid. z is the weighted sum before any activation.")
def activated(x: Vector, w: Vector, w0: float) -> Any:
    return sigmoid(x @ w + w0)


@perceptron_z.mistake("You return the class, 0 or 1. Return the weighted sum itself.")
@perceptron_output.mistake("You return the class, 0 or 1. Return the sigmoid's value itself.")
def class_returned(x: Vector, w: Vector, w0: float) -> Any:
    return int(x @ w + w0 >= 0)


@perceptron_z.mistake("You return only the sign of z. Return the weighted sum itself.")
def sign_returned(x: Vector, w: Vector, w0: float) -> Any:
    return np.sign(x @ w + w0)


@perceptron_z.mistake(
    "You turn a negative sum into 0, as ReLU does. z comes before any activation."
)
@perceptron_output.mistake("Your activation is ReLU. This perceptron uses the sigmoid.")
def rectified(x: Vector, w: Vector, w0: float) -> Any:
    return max(0, x @ w + w0)


@perceptron_z.mistake("You apply tanh to the weighted sum, which this task does not ask for.")
@perceptron_output.mistake("You apply tanh to the weighted sum, which this task does not ask for.")
def tanh_applied(x: Vector, w: Vector, w0: float) -> Any:
    return np.tanh(x @ w + w0)


@perceptron_output.mistake("You return z. Pass it through the sigmoid.")
def not_activated(x: Vector, w: Vector, w0: float) -> Any:
    return x @ w + w0


@perceptron_output.mistake("You add the bias after the sigmoid. It is part of z, so add it before.")
def bias_after_activation(x: Vector, w: Vector, w0: float) -> Any:
    return sigmoid(x @ w) + w0


@perceptron_output.mistake("Your result is 1 minus the output. The exponent is -z, with a minus.")
def mirrored(x: Vector, w: Vector, w0: float) -> Any:
    return sigmoid(-(x @ w + w0))


@perceptron_output.mistake("You compute 1 + e^(-z). That sum belongs in brackets, below 1.")
def denominator_not_bracketed(x: Vector, w: Vector, w0: float) -> Any:
    return 1 / sigmoid(x @ w + w0)


@perceptron_classes.mistake(NO_BIAS)
def classes_without_bias(X: Matrix, w: Vector, w0: float) -> Any:
    return X @ w >= 0


@perceptron_classes.mistake(MINUS_BIAS)
def bias_as_threshold(X: Matrix, w: Vector, w0: float) -> Any:
    return X @ w >= w0


@perceptron_classes.mistake("You compare z with 0.5. Compare the output with 0.5, or z with 0.")
def z_against_half(X: Matrix, w: Vector, w0: float) -> Any:
    return X @ w + w0 >= 0.5


@perceptron_classes.mistake("You compare z with 0.5. Compare the output with 0.5, or z with 0.")
def z_above_half(X: Matrix, w: Vector, w0: float) -> Any:
    return X @ w + w0 > 0.5


@perceptron_classes.mistake(
    "Every sample gets class 1. The sigmoid is always above 0, so compare it with 0.5."
)
def output_against_zero(X: Matrix, w: Vector, w0: float) -> Any:
    return np.ones(len(X))


@perceptron_classes.mistake("A sample with an output of exactly 0.5 is class 1 here. Use >=.")
def boundary_is_negative(X: Matrix, w: Vector, w0: float) -> Any:
    return X @ w + w0 > 0


@perceptron_classes.mistake("Your classes are exchanged. A positive z means class 1.")
def classes_exchanged(X: Matrix, w: Vector, w0: float) -> Any:
    return X @ w + w0 < 0


@perceptron_classes.mistake("You call the negative class -1. Some books do; here it is 0.")
def minus_one(X: Matrix, w: Vector, w0: float) -> Any:
    return np.where(X @ w + w0 >= 0, 1, -1)


@perceptron_classes.mistake("You return the outputs. Compare them with 0.5 to get the classes.")
def outputs_returned(X: Matrix, w: Vector, w0: float) -> Any:
    return sigmoid(X @ w + w0)


@decision_boundary.mistake("You return the intercept first. Return (slope, intercept).")
def pair_reversed(w: Vector, w0: float) -> Any:
    return -w0 / w[1], -w[0] / w[1]


@decision_boundary.mistake("Both signs are wrong. Terms change sign as they cross the = sign.")
def signs_kept(w: Vector, w0: float) -> Any:
    return w[0] / w[1], w0 / w[1]


@decision_boundary.mistake("Your slope has the wrong sign. w1 x1 changes sign as it crosses the =.")
def slope_sign_kept(w: Vector, w0: float) -> Any:
    return w[0] / w[1], -w0 / w[1]


@decision_boundary.mistake(
    "Your intercept has the wrong sign. w0 changes sign as it crosses the =."
)
def intercept_sign_kept(w: Vector, w0: float) -> Any:
    return -w[0] / w[1], w0 / w[1]


@decision_boundary.mistake("You solved for x1. Solve for x2, so that you divide by w2.")
def solved_for_x1(w: Vector, w0: float) -> Any:
    return -w[1] / w[0], -w0 / w[0]


@decision_boundary.mistake("Your intercept is not divided by w2. Divide the whole equation by it.")
def intercept_not_divided(w: Vector, w0: float) -> Any:
    return -w[0] / w[1], -w0


@decision_boundary.mistake("Your slope is upside down. Solving for x2 puts w2 below the line.")
def slope_inverted(w: Vector, w0: float) -> Any:
    return -w[1] / w[0], -w0 / w[1]


@perceptron_layer.mistake("You return the weighted sums. Pass them through the sigmoid.")
def layer_not_activated(x: Vector, W: Matrix, w0: Vector) -> Any:
    return x @ W + w0


@perceptron_layer.mistake(NO_BIAS)
def layer_without_bias(x: Vector, W: Matrix, w0: Vector) -> Any:
    return sigmoid(x @ W)


@perceptron_layer.mistake("You add the biases after the sigmoid. They are part of z.")
def biases_after_activation(x: Vector, W: Matrix, w0: Vector) -> Any:
    return sigmoid(x @ W) + w0


@perceptron_layer.mistake("You give each output a row of W. Here an output's weights are a column.")
def rows_for_columns(x: Vector, W: Matrix, w0: Vector) -> Any:
    return sigmoid(W @ x + w0)


@perceptron_layer.mistake("Every output gets the first bias. Output j has its own, w0[j].")
def one_bias(x: Vector, W: Matrix, w0: Vector) -> Any:
    return sigmoid(x @ W + w0[0])


@perceptron_layer.mistake("Each sum includes those of the outputs before it. Start each from 0.")
def total_not_reset(x: Vector, W: Matrix, w0: Vector) -> Any:
    return sigmoid(np.cumsum(x @ W) + w0)


@perceptron_layer.mistake("You use softmax. Here each output has a sigmoid of its own.")
def softmax_for_sigmoid(x: Vector, W: Matrix, w0: Vector) -> Any:
    powers = np.exp(x @ W + w0)
    return powers / powers.sum()
