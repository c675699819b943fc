from typing import Any

import numpy as np

from reference._arrays import Array

BRACKETS = "Your denominator needs brackets: / comes before +, so "
INTEGER_BUFFER = (
    "For integer input your results are cut down to whole numbers. An array made by copy or "
    "zeros_like keeps the input's type: ask for dtype=float."
)


def s(z: Array) -> Any:
    return 1 / (1 + np.exp(-z))
