from random import Random

import numpy as np

from exercises.working import products, short, steps, term, vector, wholes
from grader import Asked, choice, derivative, formula, generated, number, true_false
from reference.linear_regression import LinearRegression, fit_line, pearson

SECTION = "Foundations, 7.1"


def scatter(rng: Random) -> tuple[list[int], list[int], list[float], str]:
    """Three points, their centred sums xy, xx and yy, and the step that finds those."""
    x, y = sorted(rng.sample(range(1, 9), 3)), rng.sample(range(1, 12), 3)
    x[2] += -sum(x) % 3  # a whole mean
    dx, dy = np.subtract(x, np.mean(x)), np.subtract(y, np.mean(y))
    return (
        x,
        y,
        [float(a @ b) for a, b in ((dx, dy), (dx, dx), (dy, dy))],
        (f"Take away the means: $x$ becomes ${vector(dx)}$ and $y$ becomes ${vector(dy)}$."),
    )


@generated
def correlation_by_hand(rng: Random) -> Asked:
    x, y, (xy, xx, yy), centring = scatter(rng)
    right = pearson(x, y)
    return number(
        f"What is Pearson's $r$ for $x = {vector(x)}$ and $y = {vector(y)}$?",
        right,
        steps(
            centring,
            f"The products add up to ${short(xy)}$, and the squares to {short(xx)} and "
            f"{short(yy)}.",
            rf"$r = {short(xy)}/\sqrt{{{short(xx)} \cdot {short(yy)}}} \approx {right:.2f}$.",
        ),
        places=2,
        wrong={
            "slope": (xy / xx, "That is the line's slope. r divides by the spread of both."),
            "no_root": (xy / (xx * yy), "The denominator needs a square root."),
            "not_centred": (
                np.dot(x, y) / np.sqrt(np.dot(x, x) * np.dot(y, y)),
                "Subtract the means first.",
            ),
        },
        points=1,
        reread=SECTION,
    )


@generated
def line_by_hand(rng: Random) -> Asked:
    x, y, (xy, xx, _), centring = scatter(rng)
    slope, intercept = fit_line(x, y)
    return number(
        f"Fit a least-squares line to $x = {vector(x)}$ and $y = {vector(y)}$. Give its slope, "
        "then its intercept.",
        [slope, intercept],
        steps(
            centring,
            f"The slope is the sum of products over the sum of squares of $x$: "
            f"${short(xy)}/{short(xx)} = {short(slope)}$.",
            "The line passes through the means, so the intercept is "
            rf"${short(np.mean(y))} - {term(slope)} \cdot {short(np.mean(x))} = "
            f"{short(intercept)}$.",
        ),
        places=2,
        wrong={
            "exchanged": ([intercept, slope], "Give the slope first."),
            "x_from_y": (fit_line(y, x), "Your line predicts x from y."),
            "mean_as_intercept": ([slope, np.mean(y)], "The intercept is the height at x = 0."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def predict_by_hand(rng: Random) -> Asked:
    w, x, b = wholes(rng, 3, -5, 8), wholes(rng, 3, 1, 9), rng.randint(5, 30)
    model = LinearRegression()
    model.coef_, model.intercept_ = np.array(w, dtype=float), b
    right = model.predict([x])[0]
    return number(
        f"A linear model has $w = {vector(w)}$ and $b = {b}$. What does it predict for "
        f"$x = {vector(x)}$?",
        right,
        steps(
            f"$w^T x = {products(w, x)} = {short(right - b)}$.",
            f"Adding $b$ gives ${short(right)}$.",
        ),
        wrong={"no_bias": (right - b, "You left out b.")},
        reread=SECTION,
    )


intercept_from_means = formula(
    r"A least-squares line has the slope $w$. The data's means are $\bar x$ and $\bar y$. "
    "Write its "
    "intercept.",
    "y_bar - w*x_bar",
    ["w", "x_bar", "y_bar"],
    "At the best intercept the residuals average zero, so the line passes through "
    r"$(\bar x, \bar y)$.",
    wrong={"mean_alone": ("y_bar", "That is the line's height at the mean of x, not at 0.")},
    reread=SECTION,
)

slope_through_origin = formula(
    r"The model $\hat y = wx$ has no intercept. Which $w$ minimises "
    r"$\sum_{i=1}^n (w x_i - y_i)^2$?",
    "(sum_{i=1}^n x_i y_i)/(sum_{i=1}^n x_i^2)",
    ["n", "x_i", "y_i"],
    r"The derivative is $2 \sum_i (w x_i - y_i) x_i$. Set it to zero and solve for $w$.",
    wrong={
        "ratio_of_sums": (
            "(sum_i y_i)/(sum_i x_i)",
            "That makes the errors add up to zero. The chain rule weights each one by its x.",
        )
    },
    points=1,
    reread=SECTION,
)

cost_by_intercept = formula(
    r"For $J = \frac{1}{2m} \sum_{i=1}^m (w x_i + b - y_i)^2$, find $\partial J/\partial b$.",
    derivative("1/(2m) sum_{i=1}^m (w*x_i + b - y_i)^2", "b"),
    ["m", "w", "b", "x_i", "y_i"],
    "Every prediction moves one for one with $b$, so the derivative is just the mean error.",
    wrong={"by_slope": ("(1/m) sum_i (w*x_i + b - y_i)*x_i", "That is the derivative by w.")},
    reread="Foundations, 8.3",
)

features_to_keep = choice(
    "With a flat's price, its area in square metres has $r = 0.82$, its area in square feet "
    "$0.82$, its distance from the centre $-0.64$ and its door number $0.03$. Which two features "
    "should a linear model keep?",
    "Square metres and distance",
    {
        "Square metres and square feet": "They are collinear: one adds nothing to the other.",
        "Square feet and door number": "The strength of r is its size, whatever its sign.",
        "Distance and door number": "That drops the strongest feature and keeps noise.",
    },
    "Keep features that are strongly related to the target, in either direction, and that do not "
    "repeat each other.",
    points=1,
    reread=SECTION,
)

zero_correlation = true_false(
    "If Pearson's $r$ between $x$ and $y$ is 0, then $x$ is of no use for predicting $y$.",
    False,
    "$r$ sees only straight-line trends. For $x = (-1, 0, 1)$ and $y = x^2$ it is 0, although $x$ "
    "fixes $y$.",
    reread=SECTION,
)
