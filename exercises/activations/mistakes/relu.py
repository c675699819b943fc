from typing import Any

import numpy as np

from exercises.activations.tasks import relu, relu_derivative
from reference._arrays import Vector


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
