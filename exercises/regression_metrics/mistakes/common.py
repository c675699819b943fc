from typing import Any

from reference._arrays import Vector

CANCELS = "Your errors keep their signs, so misses above and below the truth cancel. "
ABS_EACH = "Take the absolute value of each error before you average."
SQUARE_EACH = "Square each error before you average."
TOO_LATE = "You combine the errors while they still have their signs, so opposite misses cancel. "
ADDS = "You add the prediction to the true value. An error is their difference."


def ss(values: Vector) -> Any:
    return (values**2).sum()
