from random import Random

import numpy as np

from exercises.working import added, products, short, squares, steps, term, vector, wholes
from grader import Asked, choice, derivative, formula, generated, matching, number, true_false
from reference.gradient_descent import (
    cost,
    cost_gradient,
    gradient_step,
    square_slope,
    surface_gradient,
)

CALCULUS = "Neural networks: Calculus refresher"
COST = "1/(2m) sum_{i=1}^m (y_hat_i - y_i)^2"
LINEAR = {"y_hat_i": "sum_{k=0}^n w_k x_ik"}
DATA = ["m", "y_i", "y_hat_i", "x_ij"]

slope_over_a_step = formula(
    r"What is the slope of $f(x) = x^2$ between $x$ and $x + \Delta x$? Type $\Delta x$ as `dx`.",
    "((x + dx)^2 - x^2)/dx",
    ["x", "dx"],
    r"""
    The rise is $2x \Delta x + (\Delta x)^2$. Divided by the run $\Delta x$, that is
    $2x + \Delta x$, which tends to the derivative $2x$ as the step shrinks.
    """,
    wrong={
        "limit": ("2x", "That is the limit as the step shrinks. Keep the step."),
        "rise": ("2x dx + dx^2", "That is the rise. A slope is the rise over the run."),
    },
    reread=CALCULUS,
)

partial_by_x = formula(
    r"For $f(x, y) = x^3 + y^2$, find $\partial f/\partial x$.",
    derivative("x^3 + y^2", "x"),
    ["x", "y"],
    "While $x$ moves, $y^2$ stays constant and adds no slope. What is left is $3x^2$.",
    wrong={
        "constant_kept": ("3x^2 + y^2", "y² is a constant here, so its derivative is zero."),
        "both_moved": ("3x^2 + 2y", "A partial derivative moves one variable only."),
    },
    reread=CALCULUS,
)

partial_of_product = formula(
    r"For $f(x, y) = x^3 y + y^2$, find $\partial f/\partial y$.",
    derivative("x^3*y + y^2", "y"),
    ["x", "y"],
    "With $x$ held still, $x^3$ is just the coefficient of $y$. The result is $x^3 + 2y$.",
    wrong={
        "term_dropped": ("2y", "The first term depends on y as well."),
        "by_x": ("3x^2 y", "That is the derivative by x."),
    },
    points=1,
    reread=CALCULUS,
)

slide_132_gradient = formula(
    r"""
    A linear model predicts $\hat y_i = \sum_j w_j x_{ij}$, and its cost is
    $J = \frac{1}{2m} \sum_{i=1}^m (\hat y_i - y_i)^2$. Find $\partial J/\partial w_j$,
    keeping the name $\hat y_i$.
    """,
    derivative(COST, "w_j", where=LINEAR),
    DATA,
    steps(
        r"The square gives $2(\hat y_i - y_i)$, whose 2 cancels the half.",
        r"The chain rule multiplies by $\partial \hat y_i/\partial w_j = x_{ij}$.",
        r"So the gradient is $\frac{1}{m} \sum_i (\hat y_i - y_i) x_{ij}$.",
    ),
    wrong={
        "no_feature": (
            "(1/m) sum_i (y_hat_i - y_i)",
            "The chain rule also asks how ŷ moves with w.",
        ),
        "half_kept": ("1/(2m) sum_i (y_hat_i - y_i) x_ij", "The square's 2 cancels the half."),
    },
    reread="Foundations, 8.3",
)

write_update = formula(
    r"""
    A linear model $\hat y_i = \sum_j w_j x_{ij}$ is trained on the cost
    $J = \frac{1}{2m} \sum_{i=1}^m (\hat y_i - y_i)^2$ with the learning rate $\alpha$. Write the
    value of $w_j$ after one step, with the derivative worked out and the name $\hat y_i$ kept.
    """,
    derivative(COST, "w_j", where=LINEAR, within="w_j - alpha*({})"),
    ["w_j", "alpha", *DATA],
    r"The gradient points uphill, so the step takes $\alpha$ times the gradient away from $w_j$.",
    wrong={
        "uphill": ("w_j + alpha/m sum_i (y_hat_i - y_i) x_ij", "This step climbs the cost."),
        "no_rate": ("w_j - 1/m sum_i (y_hat_i - y_i) x_ij", "The learning rate is missing."),
    },
    points=1,
    reread="Foundations, 8.2 and 8.3",
)


@generated
def slope_by_hand(rng: Random) -> Asked:
    x, dx = rng.randint(2, 12), rng.choice([0.5, 0.2, 0.1])
    right = square_slope(x, dx)
    return number(
        f"What is the slope of $f(x) = x^2$ between $x = {x}$ and $x = {short(x + dx)}$?",
        right,
        steps(
            f"The rise is ${short(x + dx)}^2 - {x}^2 = {short(right * dx)}$.",
            f"Over the run of {dx}, that is {short(right)}: a little above the derivative, "
            f"{2 * x}.",
        ),
        wrong={
            "limit": (2 * x, "That is the slope at the first point, not over the step."),
            "rise": (right * dx, "That is the rise. Divide by the run."),
        },
        reread=CALCULUS,
    )


@generated
def gradient_at_a_point(rng: Random) -> Asked:
    x, y = wholes(rng, 2, -7, 7)
    right = surface_gradient(x, y)
    return number(
        rf"Find $\nabla f$ for $f(x, y) = x^3 + y^2$ at the point ${vector([x, y])}$.",
        right,
        steps(
            "The partial derivatives are $3x^2$ and $2y$.",
            rf"Here they are $3 \cdot {term(x)}^2 = {right[0]}$ and "
            rf"$2 \cdot {term(y)} = {right[1]}$.",
        ),
        wrong={
            "not_differentiated": ([x**3, y**2], "Those are the terms of f, not their slopes."),
            "power_dropped": ([3 * x, 2 * y], "Differentiating lowers a power by one only."),
        },
        points=1,
        reread=CALCULUS,
    )


def line_and_data(rng: Random) -> tuple[list[list[int]], list[int], list[int], list[int], str]:
    x, y, w = sorted(rng.sample(range(1, 6), 2)), wholes(rng, 2, 1, 9), wholes(rng, 2, -2, 3)
    errors = [w[0] + w[1] * one - target for one, target in zip(x, y)]
    given = rf"""The model $\hat y = w_0 + w_1 x$ has $(w_0, w_1) = {vector(w)}$. The data are
        $x = {vector(x)}$ and $y = {vector(y)}$, and $J = \frac{{1}}{{2m}} \sum (\hat y - y)^2$."""
    return [[one] for one in x], y, w, errors, given


@generated
def cost_by_hand(rng: Random) -> Asked:
    X, y, w, errors, given = line_and_data(rng)
    right = cost(X, y, w)
    return number(
        f"{given} What is $J$?",
        right,
        steps(
            rf"The errors $\hat y - y$ are ${vector(errors)}$.",
            f"With $m = 2$, $J = ({squares(errors)})/4 = {short(right)}$.",
        ),
        places=2,
        wrong={
            "over_two": (2 * right, "You divided by 2. With two samples, 2m is 4."),
            "no_bias": (cost(X, y, [0, w[1]]), "Your predictions leave out the bias."),
        },
        reread="Foundations, 8.1",
    )


@generated
def one_step_by_hand(rng: Random) -> Asked:
    X, y, w, errors, given = line_and_data(rng)
    gradient, right = cost_gradient(X, y, w), gradient_step(X, y, w, 0.1)
    in_turn = gradient_step(X, y, [right[0], w[1]], 0.1)[1]
    return number(
        rf"{given} Find $(w_0, w_1)$ after one step of gradient descent with $\alpha = 0.1$.",
        right,
        steps(
            rf"The errors $\hat y - y$ are ${vector(errors)}$.",
            f"The slope for $w_0$ is $({added(errors)})/2 = {short(gradient[0])}$.",
            f"The slope for $w_1$ is $({products(errors, np.ravel(X))})/2 = {short(gradient[1])}$.",
            f"Take a tenth of each from its weight: ${vector(right)}$.",
        ),
        places=2,
        wrong={
            "uphill": (w + 0.1 * gradient, "You stepped along the gradient, which climbs."),
            "summed": (w - 0.2 * gradient, "Your gradient is a sum. Divide it by m."),
            "in_turn": ([right[0], in_turn], "You used the new w₀ for w₁. Update both at once."),
        },
        points=1,
        reread="Foundations, 8.2 and 8.3",
    )


reading_the_cost_curve = matching(
    "Three runs fit the same linear model. What does each run's cost suggest about its "
    "learning rate?",
    {
        "It grows faster with every step": "Too large",
        "It falls by a hair at each of 10,000 steps and is still far from its floor": "Too small",
        "It drops quickly, then settles at its floor": "About right",
    },
    "A long step jumps across the valley and lands higher up the other side. A short one is safe "
    "but slow.",
    points=1,
    reread="Foundations, 8.2",
)

why_the_half = choice(
    "The half is removed from the cost $J$, and the learning rate is halved. What happens to the "
    "weights that gradient descent visits?",
    "They are exactly the same",
    {
        "They end at another minimum": "Scaling a cost does not move its lowest point.",
        "They move half as fast": "The rate is halved, but the gradient has doubled.",
        "They move twice as fast": "The gradient has doubled, but the rate is halved.",
    },
    "A step is the rate times the gradient, and the two changes cancel. The half only tidies the "
    "derivative.",
    reread="Foundations, 8.1",
)

flat_means_best = true_false(
    "Wherever gradient descent comes to rest on a neural network's cost, no other weights have a "
    "lower cost.",
    False,
    "The gradient only describes the ground nearby. A local minimum stops the descent just as the "
    "global one does.",
    reread="Neural networks: Gradient descent optimization",
)
