from random import Random

import numpy as np

from exercises.working import short, steps, vector, wholes
from grader import Asked, choice, derivative, formula, generated, matching, number, true_false
from reference.activations import relu, relu_derivative, sigmoid, sigmoid_derivative, softmax

SECTION = "Neural networks: Common activation functions"

sigmoid_slope = formula(
    r"Differentiate $\sigma(z) = \frac{1}{1 + e^{-z}}$.",
    derivative("1/(1 + exp(-z))", "z"),
    ["z"],
    steps(
        "The outer power $-1$ gives $-(1 + e^{-z})^{-2}$.",
        "The inside has the derivative $-e^{-z}$, and the two minus signs cancel.",
        r"The product $e^{-z}/(1 + e^{-z})^2$ equals $\sigma(z)(1 - \sigma(z))$.",
    ),
    wrong={"outer_only": ("-1/(1 + exp(-z))^2", "Multiply by the derivative of 1 + e^-z as well.")},
    reread=SECTION,
)

tanh_slope = formula(
    r"Differentiate $\tanh z = \frac{e^z - e^{-z}}{e^z + e^{-z}}$.",
    derivative("tanh(z)", "z"),
    ["z"],
    r"Top and bottom are each other's derivatives, so the quotient rule gives $1 - \tanh^2 z$.",
    wrong={
        "sigmoid_rule": ("tanh(z)*(1 - tanh(z))", "That pattern belongs to the sigmoid."),
        "square_misplaced": ("(1 - tanh(z))^2", "Only the tanh is squared."),
    },
    reread=SECTION,
)

steeper_tanh_slope = formula(
    r"A unit computes $\tanh(3z + 1)$. Find its derivative by $z$.",
    derivative("tanh(3z + 1)", "z"),
    ["z"],
    r"The slope of $\tanh$ at $3z + 1$ is multiplied by the inner derivative, 3.",
    wrong={"outer_only": ("1 - tanh(3z + 1)^2", "The chain rule has one more factor.")},
    points=1,
    reread=SECTION,
)

softplus_slope = formula(
    r"$\ln(1 + e^z)$ is a smooth stand-in for ReLU. Find its derivative.",
    derivative("log(1 + exp(z))", "z"),
    ["z"],
    "The chain rule gives $e^z/(1 + e^z)$. That is the sigmoid: a smooth form of ReLU's step.",
    wrong={"outer_only": ("1/(1 + exp(z))", "Multiply by the derivative of what is in the log.")},
    points=1,
    reread=SECTION,
)


@generated
def sigmoid_by_hand(rng: Random) -> Asked:
    z = wholes(rng, 1, -30, 30)[0] / 10
    right = sigmoid(z)
    return number(
        rf"What is $\sigma({short(z)})$?",
        right,
        steps(
            f"$e^{{-z}} = e^{{{short(-z)}}} = {short(np.exp(-z))}$.",
            rf"$1/(1 + {short(np.exp(-z))}) \approx {right:.3f}$.",
        ),
        places=3,
        wrong={
            "exponent_sign": (sigmoid(-z), "The exponent is −z: a larger z gives a larger output."),
            "no_brackets": (1 + np.exp(-z), "That is the denominator. Divide 1 by all of it."),
        },
        reread=SECTION,
    )


@generated
def slope_from_output(rng: Random) -> Asked:
    output = rng.randint(5, 95) / 100
    right = sigmoid_derivative(np.log(output / (1 - output)))
    return number(
        rf"A sigmoid unit's output is $\sigma(z) = {output}$. What is $\sigma'(z)$?",
        right,
        steps(
            r"The output alone gives the slope: $\sigma' = \sigma(1 - \sigma)$.",
            rf"${output} \cdot {short(1 - output)} = {short(right)}$.",
        ),
        places=3,
        wrong={
            "applied_twice": (sigmoid_derivative(output), "You were given σ(z), not z."),
            "tanh_rule": (1 - output**2, "That rule belongs to tanh."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def relu_and_its_slope(rng: Random) -> Asked:
    z = rng.sample([0, rng.randint(-9, -1), *rng.sample(range(2, 10), 2)], 4)
    values, slopes = relu(z), relu_derivative(z)
    return number(
        f"For $z = {vector(z)}$, give ReLU's outputs as the first row and its slopes as the "
        "second. Take the slope at 0 to be 0.",
        [values, slopes],
        steps(
            f"Positive inputs pass and the others become 0: ${vector(values)}$.",
            f"The slope is 1 only where the input passed: ${vector(slopes)}$.",
        ),
        wrong={
            "one_at_zero": ([values, 1 - relu_derivative(np.negative(z))], "The slope at 0 is 0."),
            "absolute": ([np.abs(z), slopes], "ReLU turns a negative input into 0, not its size."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def softmax_by_hand(rng: Random) -> Asked:
    z = np.array(rng.sample(range(1, 7), 3))
    right = softmax([z])[0]
    return number(
        f"Softmax turns the scores ${vector(z)}$ into probabilities. Find them.",
        right,
        steps(
            f"Raise $e$ to each score: ${vector(np.exp(z))}$.",
            f"Divide by their total, {short(np.exp(z).sum())}: ${vector(right)}$.",
        ),
        places=2,
        wrong={
            "no_exponential": (z / z.sum(), "Raise e to each score before you divide."),
            "sigmoids": (sigmoid(z), "Those are three sigmoids. Softmax's outputs add up to 1."),
        },
        reread="Neural networks: Loss / cost functions",
    )


output_ranges = matching(
    "Each unit must be able to give the outputs described. Which activation fits?",
    {
        "A probability": "Sigmoid",
        "A steering signal between $-1$ and $1$": "tanh",
        "An amount that can be exactly 0 and has no upper limit": "ReLU",
    },
    "The sigmoid stays between 0 and 1, and tanh between $-1$ and $1$. ReLU is flat at 0 and then "
    "rises without end.",
    points=1,
    reread=SECTION,
)

vanishing_gradient = choice(
    "In a network of 20 sigmoid layers, the first layers hardly learn. Why might ReLU help?",
    "Its slope is 1 wherever it is active",
    {
        "Its output can never grow larger than 1": "ReLU has no upper limit. The sigmoid does.",
        "Its slope is positive for every input": "For negative inputs its slope is 0.",
        "It makes the whole network linear": "Its bend makes it non-linear, as it has to be.",
    },
    "Going back, the gradient is multiplied by one slope for each layer. A sigmoid's is at most "
    "$1/4$, so the product vanishes. Factors of 1 leave it whole.",
    reread=SECTION,
)

dead_unit = true_false(
    "A ReLU unit's $z$ is negative for every training sample. As long as that holds, plain "
    "gradient descent leaves its weights as they are.",
    True,
    "Its slope is 0 on every sample, so its weights get no gradient at all: a dying ReLU.",
    points=1,
    reread="Neural networks: Ethical, practical and real-world notes",
)
