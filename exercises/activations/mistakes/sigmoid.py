from functools import partial
from typing import Any

import numpy as np

from exercises.activations.mistakes.common import BRACKETS, INTEGER_BUFFER, s
from exercises.activations.tasks import sigmoid, sigmoid_derivative
from exercises.shorthand import declare
from reference._arrays import Vector

SLOPE = " With s = sigmoid(z), the slope is s(1 - s)."
ROUGH_E = "Your value of e is only approximate. Use np.exp, which has all its digits."


@sigmoid.mistake(
    "Your result is 1 + e^(-z), the denominator alone. If you wrote 1 / 1 + ..., it needs "
    "brackets: / comes before +."
)
def denominator_not_bracketed(z: Vector) -> Any:
    return 1 + np.exp(-z)


@sigmoid.mistake(
    "Your curve is mirrored: it falls as z grows, giving 1 - sigmoid(z). Check the sign in the "
    "exponent: the sigmoid is 1 / (1 + e^(-z))."
)
def no_minus(z: Vector) -> Any:
    return s(-z)


@sigmoid.mistake("You compute 1 + e^z. The sum belongs in brackets below 1, and z needs a minus.")
def no_brackets_and_no_minus(z: Vector) -> Any:
    return 1 + np.exp(z)


@sigmoid.mistake("Your denominator is 1 - e^(-z). It should be 1 + e^(-z).")
def minus_for_plus(z: Vector) -> Any:
    return 1 / (1 - np.exp(-z))


@sigmoid.mistake("Your denominator is 1 - e^z. The minus belongs in the exponent: 1 + e^(-z).")
def minus_outside_exponent(z: Vector) -> Any:
    return 1 / (1 - np.exp(z))


@sigmoid.mistake("Your result is e^z, as if the denominator had lost its 1 +.")
def one_missing(z: Vector) -> Any:
    return np.exp(z)


@sigmoid.mistake("Your result is e^(-z) alone. Add 1 to it, and divide 1 by that sum.")
def power_alone(z: Vector) -> Any:
    return np.exp(-z)


@sigmoid.mistake("The 1 + has slipped into your exponent. Only -z belongs there.")
def one_in_exponent(z: Vector) -> Any:
    return 1 / np.exp(1 - z)


@sigmoid.mistake("You mix two forms. It is 1 / (1 + e^(-z)), or else e^z / (1 + e^z).")
def forms_mixed(z: Vector) -> Any:
    return np.exp(z) * s(z)


@sigmoid.mistake("You multiply e by -z. Raise it to that power, with np.exp(-z).")
def product_for_power(z: Vector) -> Any:
    return 1 / (1 - np.e * z)


@sigmoid.mistake("You raise 2 to the power -z. The base is e: use np.exp.")
def base_two(z: Vector) -> Any:
    return s(z * np.log(2))


@sigmoid.mistake("You raise 10 to the power -z. The base is e: use np.exp.")
def base_ten(z: Vector) -> Any:
    return s(z * np.log(10))


def with_base(e: float, z: Vector) -> Any:
    return s(z * np.log(e))


for rough in ("2.7", "2.71", "2.72", "2.718", "2.7182", "2.7183"):
    name = f"e_is_{rough.replace('.', '_')}"
    declare(sigmoid, **{name: (ROUGH_E, partial(with_base, float(rough)))})


@sigmoid.mistake("You drop the sign of z, so no result is below 0.5. A negative z must give less.")
def sign_dropped(z: Vector) -> Any:
    return s(abs(z))


@sigmoid.mistake("Your curve is twice too steep: it is sigmoid(2z). The exponent is just -z.")
def too_steep(z: Vector) -> Any:
    return s(2 * z)


@sigmoid.mistake("You have z on top of the fraction. The top is 1.")
def z_on_top(z: Vector) -> Any:
    return z * s(z)


@sigmoid.mistake("You have e^(-z) on top and e^z below. The sigmoid is 1 / (1 + e^(-z)).")
def forms_mixed_and_mirrored(z: Vector) -> Any:
    return np.exp(-z) * s(-z)


@sigmoid.mistake("You multiply e^(-1) by z. All of -z belongs in the exponent.")
def exponent_outside(z: Vector) -> Any:
    return 1 / (1 + z / np.e)


@sigmoid.mistake("You return only 0s and 1s. The sigmoid is the smooth value, before a threshold.")
def thresholded(z: Vector) -> Any:
    return 1.0 * (z > 0)


@sigmoid.mistake("You compute softmax, which shares 1 among the entries. Treat each entry alone.")
def softmax_for_sigmoid(z: Vector) -> Any:
    return np.exp(z) / np.exp(z).sum()


@sigmoid.mistake("You add up the powers of all the entries. Treat each entry alone.")
def powers_summed(z: Vector) -> Any:
    return 1 / (1 + np.exp(-z).sum())


@sigmoid.mistake("You return the first entry's value alone. Is your return inside the loop?")
def first_entry_only(z: Vector) -> Any:
    return s(z)[0]


@sigmoid.mistake("You clip z to between -5 and 5, where the sigmoid is not flat yet.")
def clipped_at_five(z: Vector) -> Any:
    return s(np.clip(z, -5, 5))


@sigmoid.mistake("You clip z to between -10 and 10, where the sigmoid is not quite flat yet.")
def clipped_at_ten(z: Vector) -> Any:
    return s(np.clip(z, -10, 10))


@sigmoid.mistake(INTEGER_BUFFER)
def sigmoid_in_integers(z: Vector) -> Any:
    return s(z).astype(z.dtype)


@sigmoid_derivative.mistake("You compute z(1 - z), as if z were the sigmoid's output." + SLOPE)
def output_form(z: Vector) -> Any:
    return z * (1 - z)


@sigmoid_derivative.mistake("You apply the sigmoid twice, and so find the slope at s." + SLOPE)
def sigmoid_twice(z: Vector) -> Any:
    return s(s(z)) * (1 - s(s(z)))


@sigmoid_derivative.mistake("You return the sigmoid itself." + SLOPE)
def sigmoid_itself(z: Vector) -> Any:
    return s(z)


@sigmoid_derivative.mistake(
    "Your result is 1 - s. Multiply it by s; or, in the form with e^(-z) on top, square the bottom."
)
def second_factor_only(z: Vector) -> Any:
    return 1 - s(z)


@sigmoid_derivative.mistake("You compute s(1 + s)." + SLOPE)
def plus_in_bracket(z: Vector) -> Any:
    return s(z) * (1 + s(z))


@sigmoid_derivative.mistake("Your slopes are negative, but the sigmoid always rises." + SLOPE)
def negative_slope(z: Vector) -> Any:
    return s(z) * (s(z) - 1)


@sigmoid_derivative.mistake(
    "Every slope comes out as 0. If you wrote s * 1 - s, that is s - s: put 1 - s in brackets."
)
def factor_not_bracketed(z: Vector) -> Any:
    return s(z) * 1 - s(z)


@sigmoid_derivative.mistake("Your second factor is 1 - z." + SLOPE)
def raw_second_factor(z: Vector) -> Any:
    return s(z) * (1 - z)


@sigmoid_derivative.mistake("Your first factor is z." + SLOPE)
def raw_first_factor(z: Vector) -> Any:
    return z * (1 - s(z))


@sigmoid_derivative.mistake("Your second factor is sigmoid(1 - z), not 1 - sigmoid(z)." + SLOPE)
def subtracts_inside(z: Vector) -> Any:
    return s(z) * s(1 - z)


@sigmoid_derivative.mistake("You compute 1 - s², which is the pattern for tanh." + SLOPE)
def tanh_pattern(z: Vector) -> Any:
    return 1 - s(z) ** 2


@sigmoid_derivative.mistake("Your result is s², that is, 1 / (1 + e^(-z))²." + SLOPE)
def sigmoid_squared(z: Vector) -> Any:
    return s(z) ** 2


@sigmoid_derivative.mistake("Your result is (1 - s)²." + SLOPE)
def complement_squared(z: Vector) -> Any:
    return (1 - s(z)) ** 2


@sigmoid_derivative.mistake("You compute s(1 - s²)." + SLOPE)
def square_in_bracket(z: Vector) -> Any:
    return s(z) * (1 - s(z) ** 2)


@sigmoid_derivative.mistake("Your result is e^z, which equals s divided by 1 - s." + SLOPE)
def quotient(z: Vector) -> Any:
    return np.exp(z)


@sigmoid_derivative.mistake("Your result is 2s - 1, which is s minus (1 - s)." + SLOPE)
def factors_subtracted(z: Vector) -> Any:
    return 2 * s(z) - 1


@sigmoid_derivative.mistake(BRACKETS + "you get e^(-z) + e^(-2z).")
def quotient_not_bracketed(z: Vector) -> Any:
    return np.exp(-z) + np.exp(-2 * z)


@sigmoid_derivative.mistake("You multiply e^(-z) by (1 + e^(-z))². Divide by it.")
def multiplies_by_denominator(z: Vector) -> Any:
    return np.exp(-z) / s(z) ** 2


@sigmoid_derivative.mistake("Your denominator is (1 - e^(-z))². It needs a plus.")
def minus_below(z: Vector) -> Any:
    return np.exp(-z) / (1 - np.exp(-z)) ** 2


@sigmoid_derivative.mistake("You take the sigmoid of z(1 - z). Take the sigmoid first." + SLOPE)
def sigmoid_applied_last(z: Vector) -> Any:
    return s(z * (1 - z))


@sigmoid_derivative.mistake("Below the line you square only e^(-z). Square all of 1 + e^(-z).")
def squares_power_only(z: Vector) -> Any:
    return np.exp(-z) / (1 + np.exp(-z) ** 2)


@sigmoid_derivative.mistake("You have e^z on top but e^(-z) below. The exponents must agree.")
def no_minus_on_top(z: Vector) -> Any:
    return np.exp(z) * s(z) ** 2


@sigmoid_derivative.mistake("You have e^(-z) on top but e^z below. The exponents must agree.")
def no_minus_below(z: Vector) -> Any:
    return np.exp(-z) * s(-z) ** 2


@sigmoid_derivative.mistake("Your s is 1 + e^(-z). The sigmoid is 1 / (1 + e^(-z)), with brackets.")
def built_on_unbracketed_sigmoid(z: Vector) -> Any:
    return (1 + np.exp(-z)) * -np.exp(-z)


@sigmoid_derivative.mistake("You add up the slopes, as a dot product does. Multiply with *.")
def dot_product(z: Vector) -> Any:
    return s(z) @ (1 - s(z))
