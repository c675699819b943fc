from random import Random

import numpy as np

from exercises.working import matrix, products, short, steps, term, vector, wholes
from grader import Asked, choice, formula, generated, number, ordering, true_false
from reference.perceptron import (
    decision_boundary,
    perceptron_layer,
    perceptron_output,
    perceptron_z,
)

FORWARD = "Neural networks: Forward propagation in a perceptron"
WORKED = "Neural networks: Worked perceptron example"

inside_a_neuron = ordering(
    "A perceptron is a rough model of a nerve cell: signals arrive, and it fires more or less "
    "strongly. In what order does it classify a sample?",
    [
        "Multiply each input by its weight",
        "Add up the products and the bias",
        "Apply the activation function",
        "Compare the output with 0.5",
    ],
    "The first two steps give the number $z$. The activation squashes it, and the threshold turns "
    "the result into a class.",
    reread="Neural networks: Biological inspiration and the perceptron",
)

worked_output = number(
    "A sigmoid perceptron has $w_0 = 1$ and $w = (3, -2)$. What is its output for $x = (-1, 2)$?",
    perceptron_output([-1, 2], [3, -2], 1),
    steps(
        r"$z = 1 + 3 \cdot (-1) - 2 \cdot 2 = -6$.",
        r"$\sigma(-6) = 1/(1 + e^6) \approx 0.00247$, far below 0.5: the negative class.",
    ),
    places=5,
    wrong={
        "no_activation": (-6, "That is z. The sigmoid comes next."),
        "no_bias": (perceptron_output([-1, 2], [3, -2], 0), "You left out the bias."),
    },
    reread=WORKED,
)

worked_boundary = formula(
    r"On the decision boundary of $\hat y = \sigma(1 + 3x_1 - 2x_2)$, what is $x_2$?",
    "(1 + 3*x1)/2",
    ["x1"],
    "The output is 0.5 where $z = 0$. Solve $1 + 3x_1 - 2x_2 = 0$ to get $x_2 = (1 + 3x_1)/2$.",
    wrong={
        "not_divided": ("1 + 3*x1", "That is 2x₂."),
        "z_is_half": ("(0.5 + 3*x1)/2", "On the boundary the output is 0.5, but z is 0."),
    },
    reread=WORKED,
)

general_boundary = formula(
    r"On the decision boundary of $\hat y = \sigma(w_0 + w_1 x_1 + w_2 x_2)$, what is $x_2$?",
    "-(w0 + w1*x1)/w2",
    ["w0", "w1", "w2", "x1"],
    "Set $z$ to 0, move the other two terms across, and divide by $w_2$.",
    wrong={"no_bias": ("-w1*x1/w2", "Without the bias, the line has to pass through the origin.")},
    points=1,
    reread=WORKED,
)


def neuron(rng: Random, inputs: int) -> tuple[list[int], list[int], int, str]:
    x, w, (w0,) = wholes(rng, inputs, -3, 3), wholes(rng, inputs, -3, 3), wholes(rng, 1, -3, 3)
    return x, w, w0, f"has the bias $w_0 = {w0}$ and the weights ${vector(w)}$"


@generated
def weighted_sum_by_hand(rng: Random) -> Asked:
    x, w, w0, has = neuron(rng, 3)
    z = perceptron_z(x, w, w0)
    return number(
        f"A perceptron {has}. What is $z$, before the activation, for $x = {vector(x)}$?",
        z,
        steps(
            f"The inputs contribute ${products(w, x)} = {short(z - w0)}$.",
            f"Add the bias once: ${short(z - w0)} + {term(w0)} = {short(z)}$.",
        ),
        wrong={
            "no_bias": (z - w0, "You left out the bias."),
            "bias_each_time": (z + 2 * w0, "Add the bias once, not once for each input."),
        },
        reread=FORWARD,
    )


@generated
def output_by_hand(rng: Random) -> Asked | None:
    x, w, w0, has = neuron(rng, 2)
    z, right = perceptron_z(x, w, w0), perceptron_output(x, w, w0)
    if abs(z) > 4:
        return None
    return number(
        f"A sigmoid perceptron {has}. What is its output for $x = {vector(x)}$?",
        right,
        steps(
            f"$z = {w0} + {products(w, x)} = {short(z)}$.",
            rf"$\sigma({short(z)}) \approx {right:.3f}$.",
        ),
        places=3,
        wrong={
            "no_activation": (z, "That is z. The sigmoid comes next."),
            "no_bias": (perceptron_output(x, w, 0), "You left out the bias."),
            "exponent_sign": (1 - right, "That is σ(−z). Check the sign in the exponent."),
        },
        points=1,
        reread=FORWARD,
    )


@generated
def boundary_by_hand(rng: Random) -> Asked:
    _, w, w0, has = neuron(rng, 2)
    slope, intercept = decision_boundary(w, w0)
    return number(
        f"A perceptron {has}. Its decision boundary is the line $x_2 = a x_1 + c$. Find $(a, c)$.",
        [slope, intercept],
        steps(
            f"On the boundary, ${w0} + {term(w[0])} x_1 + {term(w[1])} x_2 = 0$.",
            f"Solving for $x_2$ gives $a = {short(slope)}$ and $c = {short(intercept)}$.",
        ),
        places=2,
        wrong={
            "signs_kept": ([-slope, -intercept], "A term changes sign as it crosses the = sign."),
            "solved_for_x1": (decision_boundary(w[::-1], w0), "You solved for x₁."),
        },
        points=1,
        reread=WORKED,
    )


@generated
def two_outputs_by_hand(rng: Random) -> Asked | None:
    x, w0 = wholes(rng, 2, -2, 2), wholes(rng, 2, -2, 2)
    W = np.reshape(wholes(rng, 4, -2, 2), (2, 2))
    z, right = w0 + x @ W, perceptron_layer(x, W, w0)
    if abs(z).max() > 3:
        return None
    return number(
        f"Two sigmoid neurons share the input $x = {vector(x)}$. Their biases are ${vector(w0)}$, "
        f"and column $j$ of $W = {matrix(W)}$ holds the weights of neuron $j$. Find both outputs.",
        right,
        steps(
            f"$z_1 = {w0[0]} + {products(x, W[:, 0])} = {z[0]}$.",
            f"$z_2 = {w0[1]} + {products(x, W[:, 1])} = {z[1]}$.",
            f"The sigmoid of each gives ${vector(right)}$.",
        ),
        places=2,
        wrong={
            "by_rows": (
                perceptron_layer(x, W.T, w0),
                "A neuron's weights are a column, not a row.",
            ),
            "no_activation": (z, "Those are the two z. The sigmoid comes next."),
        },
        reread=FORWARD,
    )


without_a_bias = choice(
    "A sigmoid perceptron with two inputs has no bias. What can its decision boundary not do?",
    "Avoid the origin",
    {
        "Slope downwards": "Two weights of the same sign give a falling line.",
        "Run parallel to an axis": "A weight of zero does that.",
        "Separate $(1, 1)$ from $(-1, -1)$": "Two positive weights do that.",
    },
    "At $x = (0, 0)$ the sum $z$ is 0 whatever the weights, so the origin is always on the line.",
    points=1,
    reread=FORWARD,
)

doubled_weights = true_false(
    "Doubling a sigmoid perceptron's bias and all its weights leaves every predicted class "
    "as it was.",
    True,
    "$2z$ has the sign of $z$, so the boundary stays. The outputs just move closer to 0 and 1.",
    reread=WORKED,
)
