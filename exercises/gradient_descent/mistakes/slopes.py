from typing import Any

from exercises.gradient_descent.tasks import square_slope, surface_gradient


@square_slope.mistake("You return the derivative 2x. That is the limit; this step has a length dx.")
def limit(x: float, dx: float) -> Any:
    return 2 * x


@square_slope.mistake("You return the rise alone. Divide it by the step dx.")
def rise_alone(x: float, dx: float) -> Any:
    return (x + dx) ** 2 - x**2


@square_slope.mistake("Your numerator needs brackets: / comes before -, so only x² is divided.")
def rise_not_bracketed(x: float, dx: float) -> Any:
    return (x + dx) ** 2 - x**2 / dx


@square_slope.mistake("Your slope is just dx. (x + dx)² is not x² + dx²: it has a term 2x dx too.")
def cross_term_lost(x: float, dx: float) -> Any:
    return dx


@square_slope.mistake("You step from x - dx to x. Step from x to x + dx.")
def backward_step(x: float, dx: float) -> Any:
    return 2 * x - dx


@surface_gradient.mistake("You return df/dy first. Return (df/dx, df/dy).")
def pair_reversed(x: float, y: float) -> Any:
    return 2 * y, 3 * x**2


@surface_gradient.mistake("You add the two partial derivatives. The gradient is the pair of them.")
def partials_added(x: float, y: float) -> Any:
    return 3 * x**2 + 2 * y


@surface_gradient.mistake("You keep the other variable's term. It is a constant, with slope 0.")
def constants_kept(x: float, y: float) -> Any:
    return 3 * x**2 + y**2, x**3 + 2 * y


@surface_gradient.mistake("You lower the exponents, but do not bring them down in front.")
def no_coefficients(x: float, y: float) -> Any:
    return x**2, y


@surface_gradient.mistake("You square the 3 along with x. Only x is squared.")
def coefficient_squared(x: float, y: float) -> Any:
    return (3 * x) ** 2, 2 * y


@surface_gradient.mistake("Your df/dx is 6x. If you meant to square x, a power is **, not *.")
def doubled_for_squared(x: float, y: float) -> Any:
    return 6 * x, 2 * y
