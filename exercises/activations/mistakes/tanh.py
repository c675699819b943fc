from typing import Any

import numpy as np

from exercises.activations.mistakes.common import BRACKETS, INTEGER_BUFFER, s
from exercises.activations.tasks import tanh, tanh_derivative
from reference._arrays import Vector

TANH_SLOPE = " With t = tanh(z), the slope is 1 - t²."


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
