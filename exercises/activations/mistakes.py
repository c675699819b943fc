from functools import partial
from typing import Any

import numpy as np

from exercises.activations.tasks import (
    relu,
    relu_derivative,
    sigmoid,
    sigmoid_derivative,
    softmax,
    tanh,
    tanh_derivative,
)
from exercises.shorthand import declare
from reference._arrays import Array, Matrix, Vector

BRACKETS = "Your denominator needs brackets: / comes before +, so "
SLOPE = " With s = sigmoid(z), the slope is s(1 - s)."
TANH_SLOPE = " With t = tanh(z), the slope is 1 - t²."
ROUGH_E = "Your value of e is only approximate. Use np.exp, which has all its digits."
INTEGER_BUFFER = (
    "For integer input your results are cut down to whole numbers. An array made by copy or "
    "zeros_like keeps the input's type: ask for dtype=float."
)
FLAT_TOTALS = (
    "Your row totals form a flat array, which numpy lines up with the columns, so entries are "
    "divided by another row's total. Pass keepdims=True."
)


def s(z: Array) -> Any:
    return 1 / (1 + np.exp(-z))


def by_row(values: Matrix) -> Any:
    return values / values.sum(axis=1, keepdims=True)


def shifted(Z: Matrix) -> Any:
    return Z - Z.max(axis=1, keepdims=True)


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


@tanh.mistake(INTEGER_BUFFER)
def tanh_in_integers(z: Vector) -> Any:
    return np.tanh(z).astype(z.dtype)


@tanh.mistake("Your fraction is upside down. The difference goes on top and the sum below.")
def upside_down(z: Vector) -> Any:
    return 1 / np.tanh(z)


@tanh.mistake("Your signs are reversed. The top is e^z - e^(-z), so a positive z gives above 0.")
def sign_reversed(z: Vector) -> Any:
    return -np.tanh(z)


@tanh.mistake("You use tan, the tangent of an angle. tanh is the hyperbolic tangent.")
def tangent(z: Vector) -> Any:
    return np.tan(z)


@tanh.mistake("You use arctan. It has a like shape, but tanh levels off at -1 and 1.")
def arctangent(z: Vector) -> Any:
    return np.arctan(z)


@tanh.mistake("You compute cosh, (e^z + e^(-z)) / 2. tanh is sinh divided by cosh.")
def cosh(z: Vector) -> Any:
    return np.cosh(z)


@tanh.mistake("You divide by e^z alone. Divide by e^z + e^(-z).")
def half_a_denominator(z: Vector) -> Any:
    return 1 - np.exp(-2 * z)


@tanh.mistake("You clip z to between -1 and 1. tanh bends smoothly towards those limits.")
def hard_tanh(z: Vector) -> Any:
    return np.clip(z, -1, 1)


@tanh.mistake("You compute sinh, (e^z - e^(-z)) / 2. For tanh, divide by e^z + e^(-z) instead.")
def sinh(z: Vector) -> Any:
    return np.sinh(z)


@tanh.mistake("You compute tanh(z / 2). The forms with a single power, or a sigmoid, need 2z.")
def two_missing(z: Vector) -> Any:
    return np.tanh(z / 2)


@tanh.mistake("You compute tanh(2z). With both e^z and e^(-z) in the fraction, z is not doubled.")
def two_too_many(z: Vector) -> Any:
    return np.tanh(2 * z)


@tanh.mistake("Both the top and the bottom of your fraction need brackets: / comes before + and -.")
def fraction_not_bracketed(z: Vector) -> Any:
    return np.exp(z) - np.exp(-z) / np.exp(z) + np.exp(-z)


@tanh.mistake(BRACKETS + "you divide by e^z alone and then add e^(-z).")
def bottom_not_bracketed(z: Vector) -> Any:
    return (np.exp(z) - np.exp(-z)) / np.exp(z) + np.exp(-z)


@tanh.mistake("Your numerator needs brackets: / comes before -, so only e^(-z) is divided.")
def top_not_bracketed(z: Vector) -> Any:
    return np.exp(z) - np.exp(-z) / (np.exp(z) + np.exp(-z))


@tanh.mistake("You mix two forms. With e^(2z) - 1 on top, the bottom is e^(2z) + 1.")
def doubled_on_top_only(z: Vector) -> Any:
    return (np.exp(2 * z) - 1) / (np.exp(z) + 1)


@relu.mistake(
    "You return one number, the largest entry. np.max reduces an array; np.maximum compares "
    "entry by entry."
)
def largest_entry(z: Vector) -> Any:
    return np.max(z)


@relu.mistake("You keep the negative entries and zero the positive ones. ReLU does the opposite.")
def minimum_for_maximum(z: Vector) -> Any:
    return np.minimum(0, z)


@relu.mistake("You turn negative entries positive. ReLU turns them into 0.")
def absolute_value(z: Vector) -> Any:
    return abs(z)


@relu.mistake("You return 1 for a positive entry, which is ReLU's slope. Return the entry itself.")
def step(z: Vector) -> Any:
    return 1.0 * (z > 0)


@relu.mistake("You remove the negative entries. Keep their places, and put 0 in them.")
def negatives_removed(z: Vector) -> Any:
    return z[z > 0]


@relu.mistake("You return z unchanged. Negative entries must become 0.")
def unchanged(z: Vector) -> Any:
    return z


@relu.mistake("You let a hundredth of a negative entry through, as leaky ReLU does. ReLU gives 0.")
def leaky(z: Vector) -> Any:
    return np.maximum(0.01 * z, z)


@relu.mistake("You let a tenth of a negative entry through, as leaky ReLU does. ReLU gives 0.")
def very_leaky(z: Vector) -> Any:
    return np.maximum(0.1 * z, z)


@relu.mistake("Your results stop at 1. ReLU has no upper limit.")
def capped_at_one(z: Vector) -> Any:
    return np.clip(z, 0, 1)


@relu.mistake("Your results stop at 6. ReLU has no upper limit.")
def capped_at_six(z: Vector) -> Any:
    return np.clip(z, 0, 6)


@relu.mistake("None of your results is below 1. ReLU's floor is 0.")
def floor_of_one(z: Vector) -> Any:
    return np.maximum(1, z)


@relu.mistake("You zero the entries between 0 and 1 too. ReLU keeps everything above 0.")
def threshold_of_one(z: Vector) -> Any:
    return z * (z > 1)


@relu.mistake("You compute ln(1 + e^z), a smooth relative of ReLU. ReLU is max(0, z).")
def softplus(z: Vector) -> Any:
    return np.log1p(np.exp(z))


@relu.mistake(
    "When the first entry is negative, your results lose their decimals. np.vectorize takes its "
    "type from the first result, so return 0.0 there, not 0."
)
def type_from_first_entry(z: Vector) -> Any:
    return np.maximum(0, z).astype(float if z[0] > 0 else int)


@relu.mistake("Your results lose their decimals. Are you storing them in an array of integers?")
def truncated(z: Vector) -> Any:
    return np.maximum(0, z).astype(int)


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


@tanh_derivative.mistake("You compute 1 - z², as if z were the output of tanh." + TANH_SLOPE)
def tanh_output_form(z: Vector) -> Any:
    return 1 - z**2


@tanh_derivative.mistake("You compute 1 - t: the square is missing." + TANH_SLOPE)
def no_square(z: Vector) -> Any:
    return 1 - np.tanh(z)


@tanh_derivative.mistake("You compute 1 + t², with plus for minus." + TANH_SLOPE)
def plus_for_minus(z: Vector) -> Any:
    return 1 + np.tanh(z) ** 2


@tanh_derivative.mistake("You square all of 1 - t. Only t is squared." + TANH_SLOPE)
def squares_the_difference(z: Vector) -> Any:
    return (1 - np.tanh(z)) ** 2


@tanh_derivative.mistake("You square z and then take tanh. Take tanh first, then square.")
def squares_the_input(z: Vector) -> Any:
    return 1 - np.tanh(z**2)


@tanh_derivative.mistake("You return t² without subtracting it from 1." + TANH_SLOPE)
def square_alone(z: Vector) -> Any:
    return np.tanh(z) ** 2


@tanh_derivative.mistake("Your slopes are negative, but tanh always rises." + TANH_SLOPE)
def subtraction_reversed(z: Vector) -> Any:
    return np.tanh(z) ** 2 - 1


@tanh_derivative.mistake("You compute t(1 - t), which is the pattern for the sigmoid." + TANH_SLOPE)
def sigmoid_pattern(z: Vector) -> Any:
    return np.tanh(z) * (1 - np.tanh(z))


@tanh_derivative.mistake("You double t where you meant to square it. A power is **, not *.")
def doubled_for_squared(z: Vector) -> Any:
    return 1 - np.tanh(z) * 2


@tanh_derivative.mistake("You apply tanh twice, and so find the slope at t." + TANH_SLOPE)
def tanh_twice(z: Vector) -> Any:
    return 1 - np.tanh(np.tanh(z)) ** 2


@tanh_derivative.mistake("You square the sigmoid of z, not its tanh." + TANH_SLOPE)
def sigmoid_for_tanh(z: Vector) -> Any:
    return 1 - s(z) ** 2


@tanh_derivative.mistake("You use tan, the tangent of an angle, in place of tanh." + TANH_SLOPE)
def tangent_for_tanh(z: Vector) -> Any:
    return 1 - np.tan(z) ** 2


@tanh_derivative.mistake("Your result is 1 / cosh(z). The slope is the square of that.")
def sech_not_squared(z: Vector) -> Any:
    return 1 / np.cosh(z)


@tanh_derivative.mistake("Your result is cosh²(z). The slope is 1 divided by that.")
def cosh_squared(z: Vector) -> Any:
    return np.cosh(z) ** 2


@tanh_derivative.mistake("You take tanh of 1 - z². Take tanh first." + TANH_SLOPE)
def tanh_applied_last(z: Vector) -> Any:
    return np.tanh(1 - z**2)


@tanh_derivative.mistake("You compute 1 - tanh(2z)." + TANH_SLOPE)
def doubled_input(z: Vector) -> Any:
    return 1 - np.tanh(2 * z)


@tanh_derivative.mistake("You compute t(1 - t²)." + TANH_SLOPE)
def extra_factor(z: Vector) -> Any:
    return np.tanh(z) * (1 - np.tanh(z) ** 2)


@tanh_derivative.mistake(
    "Your result is 1 / cos²(z), the slope of tan. For tanh it is 1 / cosh²(z)."
)
def slope_of_tan(z: Vector) -> Any:
    return 1 / np.cos(z) ** 2


@tanh_derivative.mistake("Your result is 1 / sinh²(z). The slope is 1 / cosh²(z).")
def sinh_for_cosh(z: Vector) -> Any:
    return 1 / np.sinh(z) ** 2


@tanh_derivative.mistake("Your result is 1 / (1 + z²), the slope of arctan." + TANH_SLOPE)
def slope_of_arctan(z: Vector) -> Any:
    return 1 / (1 + z**2)


@tanh_derivative.mistake("You return tanh itself." + TANH_SLOPE)
def tanh_itself(z: Vector) -> Any:
    return np.tanh(z)


@relu_derivative.mistake(
    "You return 1 at z = 0. Some books do, but this course uses 0: test z > 0."
)
def one_at_zero(z: Vector) -> Any:
    return 1.0 * (z >= 0)


@relu_derivative.mistake("You return 0.5 at z = 0. Some books do, but this course uses 0.")
def half_at_zero(z: Vector) -> Any:
    return np.heaviside(z, 0.5)


@relu_derivative.mistake("You get NaN at z = 0, as dividing 0 by 0 does. Return 0 there.")
def undefined_at_zero(z: Vector) -> Any:
    return np.maximum(0, z) / z


@relu_derivative.mistake("You return ReLU itself. Where z is positive, the slope is 1, not z.")
def relu_itself(z: Vector) -> Any:
    return np.maximum(0, z)


@relu_derivative.mistake("You return -1 for a negative z. ReLU is flat there, so the slope is 0.")
def sign_of_z(z: Vector) -> Any:
    return np.sign(z)


@relu_derivative.mistake("Your 0s and 1s are exchanged. The slope is 1 where z is positive.")
def comparison_reversed(z: Vector) -> Any:
    return 1.0 * (z <= 0)


@relu_derivative.mistake("You leave negative entries as they were. The slope there is 0.")
def negatives_kept(z: Vector) -> Any:
    return np.where(z > 0, 1, z)


@relu_derivative.mistake("You return 0.01 for a negative z, as for leaky ReLU. The slope is 0.")
def leaky_slope(z: Vector) -> Any:
    return np.where(z > 0, 1, 0.01)


@relu_derivative.mistake("You return 1 everywhere. Where z is 0 or negative, the slope is 0.")
def always_one(z: Vector) -> Any:
    return np.ones(len(z))


@relu_derivative.mistake("Your slope switches at z = 1. It switches at z = 0.")
def switches_at_one(z: Vector) -> Any:
    return 1.0 * (z > 1)


@relu_derivative.mistake("Your slope is 0 for z between 0 and 1. It is 1 for any z above 0.")
def switches_on_at_one(z: Vector) -> Any:
    return 1.0 * (z >= 1)


@relu_derivative.mistake("Your slope switches at z = 0.5. It switches at z = 0.")
def switches_at_half(z: Vector) -> Any:
    return 1.0 * (z > 0.5)


@relu_derivative.mistake("Between 0 and 1 you return z itself. The slope is 1 for any positive z.")
def clipped_input(z: Vector) -> Any:
    return np.clip(z, 0, 1)


@softmax.mistake("Your whole matrix sums to 1. Each row must: take the totals with axis=1.")
def one_total(Z: Matrix) -> Any:
    return np.exp(Z) / np.exp(Z).sum()


@softmax.mistake("Your whole matrix sums to 1. Each row must: take the totals with axis=1.")
def one_total_after_shift(Z: Matrix) -> Any:
    return one_total(shifted(Z))


@softmax.mistake("Your columns sum to 1. Here a sample is a row, so rows must: use axis=1.")
def down_the_columns(Z: Matrix) -> Any:
    return by_row(np.exp(Z.T)).T


@softmax.mistake("Your columns sum to 1. Here a sample is a row, so rows must: use axis=1.")
def down_the_columns_after_shift(Z: Matrix) -> Any:
    return down_the_columns(shifted(Z))


@softmax.mistake(FLAT_TOTALS)
def flat_totals(Z: Matrix) -> Any:
    return np.exp(Z) / np.exp(Z).sum(axis=1)


@softmax.mistake(FLAT_TOTALS)
def flat_totals_after_shift(Z: Matrix) -> Any:
    return flat_totals(shifted(Z))


@softmax.mistake(
    "Your row maxima form a flat array, which numpy lines up with the columns, so a row's "
    "entries are shifted by different amounts. Pass keepdims=True to max as well."
)
def flat_maxima(Z: Matrix) -> Any:
    return by_row(np.exp(Z - Z.max(axis=1)))


@softmax.mistake("Your row maxima and totals line up with the columns. Give both keepdims=True.")
def flat_maxima_and_totals(Z: Matrix) -> Any:
    return flat_totals(Z - Z.max(axis=1))


@softmax.mistake("You subtract each column's maximum, which changes the result. Use each row's.")
def column_maxima(Z: Matrix) -> Any:
    return by_row(np.exp(Z - Z.max(axis=0)))


@softmax.mistake("You subtract the maximum on top but not in the total. Use the same powers twice.")
def shifted_on_top_only(Z: Matrix) -> Any:
    return np.exp(shifted(Z)) / np.exp(Z).sum(axis=1, keepdims=True)


@softmax.mistake("You subtract the maximum after taking e to the scores. Subtract it before.")
def shifted_after_power(Z: Matrix) -> Any:
    return by_row(np.exp(Z) - Z.max(axis=1, keepdims=True))


@softmax.mistake("You divide the raw scores by their total. Raise e to each score first.")
def no_exponential(Z: Matrix) -> Any:
    return by_row(Z)


@softmax.mistake("You divide by the total of the raw scores. Divide by the total of the powers.")
def raw_total(Z: Matrix) -> Any:
    return np.exp(Z) / Z.sum(axis=1, keepdims=True)


@softmax.mistake("You have the raw scores on top. Raise e to them there too.")
def raw_top(Z: Matrix) -> Any:
    return Z / np.exp(Z).sum(axis=1, keepdims=True)


@softmax.mistake("You divide by e to the row's total. Take the powers first, then add them.")
def power_of_total(Z: Matrix) -> Any:
    return np.exp(Z) / np.exp(Z.sum(axis=1, keepdims=True))


@softmax.mistake("Your division is inside the exponential. Close np.exp's bracket before dividing.")
def divides_inside_exponential(Z: Matrix) -> Any:
    return np.exp(raw_top(Z))


@softmax.mistake("You return the powers of e as they are. Divide each by its row's total.")
def not_normalised(Z: Matrix) -> Any:
    return np.exp(Z)


@softmax.mistake("The largest entry of each of your rows is 1. Divide by the row's total.")
def scaled_by_maximum(Z: Matrix) -> Any:
    return np.exp(shifted(Z))


@softmax.mistake("You shift the scores and take powers, but never divide by the row's total.")
def shifted_but_not_normalised(Z: Matrix) -> Any:
    return np.exp(Z - Z.max())


@softmax.mistake("You subtract the maximum on top but not in the total. Use the same powers twice.")
def overall_shift_on_top_only(Z: Matrix) -> Any:
    return np.exp(Z - Z.max()) / np.exp(Z).sum(axis=1, keepdims=True)


@softmax.mistake("Your denominator has a 1 +, like the sigmoid's. It is just the row's total.")
def one_added_to_total(Z: Matrix) -> Any:
    return np.exp(Z) / (1 + np.exp(Z).sum(axis=1, keepdims=True))


@softmax.mistake("You shift the scores but never raise e to them. Use np.exp before dividing.")
def shifted_without_exponential(Z: Matrix) -> Any:
    return by_row(shifted(Z))


@softmax.mistake("You divide every row by the first row's total. Each has its own.")
def first_total_for_all(Z: Matrix) -> Any:
    return np.exp(Z) / np.exp(Z[0]).sum()


@softmax.mistake("You raise 2 to the scores. The base is e: use np.exp.")
def powers_of_two(Z: Matrix) -> Any:
    return by_row(2.0**Z)


@softmax.mistake("You normalise the sigmoids of the scores. Normalise e to the scores.")
def sigmoids_normalised(Z: Matrix) -> Any:
    return by_row(s(Z))


@softmax.mistake("You divide by each row's mean. Divide by its total.")
def mean_for_total(Z: Matrix) -> Any:
    return by_row(np.exp(Z)) * Z.shape[1]


@softmax.mistake("Your lowest score gets the highest probability. Use e^z here, not e^(-z).")
def negative_exponent(Z: Matrix) -> Any:
    return by_row(np.exp(-Z))


@softmax.mistake("You take the sigmoid of each score alone. Softmax shares 1 among a row's scores.")
def sigmoid_of_each(Z: Matrix) -> Any:
    return s(Z)


@softmax.mistake("You return the logarithms of the probabilities. Return the probabilities.")
def log_softmax(Z: Matrix) -> Any:
    return np.log(by_row(np.exp(Z)))


@softmax.mistake("You apply softmax twice, which flattens the probabilities. Once is enough.")
def softmax_twice(Z: Matrix) -> Any:
    return by_row(np.exp(by_row(np.exp(Z))))


@softmax.mistake("You return each row's winning class. Return all the probabilities.")
def winners(Z: Matrix) -> Any:
    return Z.argmax(axis=1)


@softmax.mistake("You return the first row alone. Is your return inside the loop?")
def first_row_only(Z: Matrix) -> Any:
    return by_row(np.exp(Z))[0]


@softmax.mistake("Each row's total includes the rows before it. Start again from 0 for each row.")
def total_not_reset(Z: Matrix) -> Any:
    return np.exp(Z) / np.exp(Z).sum(axis=1).cumsum()[:, None]


@softmax.mistake(INTEGER_BUFFER)
def softmax_in_integers(Z: Matrix) -> Any:
    return by_row(np.exp(Z)).astype(Z.dtype)
