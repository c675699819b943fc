"""Expected derivatives, worked out by sympy from the formula itself.

A formula is text such as "1 / (1 + exp(-z))", in which every name but a function's is a real
variable. sympy is imported on first use, so a course that needs no derivative never loads it.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def derivative(formula: str, by: str, /, **point: ArrayLike) -> NDArray[np.float64]:
    """The partial derivative of `formula` by the variable `by`, at each of the given points."""
    values = np.broadcast_arrays(*(np.asarray(value, float) for value in point.values()))
    slope = _differentiated(formula, by, tuple(point))(*values)
    return np.broadcast_to(slope, values[0].shape).astype(float)


def mean_gradient(loss: str, weights: dict[str, float], /, **columns: ArrayLike) -> list[float]:
    """The gradient, by each weight in turn, of one sample's `loss` averaged over the samples."""
    return [float(derivative(loss, name, **weights, **columns).mean()) for name in weights]


def linear_model_gradient(loss: str, X: ArrayLike, y: ArrayLike, w: ArrayLike) -> list[float]:
    """The gradient of the mean of `loss`, a formula in y and z = w[0] + w[1] x1 + w[2] x2 + ..."""
    weights = {f"w{j}": weight for j, weight in enumerate(np.asarray(w))}
    columns = {f"x{j}": column for j, column in enumerate(np.asarray(X).T, start=1)}
    z = " + ".join(["w0", *(f"w{j} * x{j}" for j in range(1, len(weights)))])
    return mean_gradient(loss.replace("z", f"({z})"), weights, y=y, **columns)


@cache
def _differentiated(formula: str, by: str, variables: tuple[str, ...]) -> Callable[..., Any]:
    import sympy

    symbols, expression = _parsed(formula, variables)
    # Handing over the module, not its name, spares lambdify an import of all numpy's submodules.
    function: Callable[..., Any] = sympy.lambdify(
        list(symbols.values()), expression.diff(symbols[by]), [np], docstring_limit=0
    )
    return function


@cache
def _parsed(formula: str, variables: tuple[str, ...]) -> tuple[dict[str, Any], Any]:
    import sympy

    symbols = {name: sympy.Symbol(name, real=True) for name in variables}
    return symbols, sympy.parse_expr(formula, dict(symbols))
