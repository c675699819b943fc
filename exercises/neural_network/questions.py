from random import Random

import numpy as np

from exercises.working import products, short, steps, term, vector, wholes
from grader import Asked, choice, derivative, formula, generated, number, ordering, true_false
from reference.neural_network import adam_step, forward_pass, hidden_delta

SECTION = "Foundations, 7.6"
HIDDEN_LAYER = "Neural networks: One-hidden-layer network"


@generated
def count_parameters(rng: Random) -> Asked:
    inputs, hidden, outputs = rng.randint(3, 12), rng.randint(4, 16), rng.randint(2, 5)
    weights = inputs * hidden + hidden * outputs
    return number(
        f"A fully connected network has {inputs} inputs, {hidden} hidden units and {outputs} "
        "outputs. How many weights and biases does it learn in all?",
        weights + hidden + outputs,
        steps(
            rf"Each connection has a weight: ${inputs} \cdot {hidden} + {hidden} \cdot {outputs} "
            f"= {weights}$.",
            f"Each hidden and output unit has a bias: {hidden + outputs} more.",
            f"That makes {weights + hidden + outputs}.",
        ),
        wrong={
            "no_biases": (weights, "You counted the weights alone."),
            "input_biases": (weights + hidden + outputs + inputs, "Inputs have no bias."),
            "bias_per_layer": (weights + 2, "Every unit has a bias of its own."),
        },
        points=1,
        reread=HIDDEN_LAYER,
    )


@generated
def forward_by_hand(rng: Random) -> Asked:
    x, (b2,) = rng.choice([0.5, -0.5, 1]), wholes(rng, 1, -1, 1)
    w1, b1, w2 = wholes(rng, 2, -2, 2), wholes(rng, 2, -1, 1), wholes(rng, 2, -2, 2)
    (hidden,), ((right,),) = forward_pass([[x]], [w1], b1, np.reshape(w2, (2, 1)), [b2])
    z1, z2 = x * np.array(w1) + b1, hidden @ w2 + b2
    return number(
        f"The input $x = {x}$ feeds two tanh units with the weights ${vector(w1)}$ and the biases "
        f"${vector(b1)}$. They feed a sigmoid unit with the weights ${vector(w2)}$ and the bias "
        f"${b2}$. What is the output?",
        right,
        steps(
            f"The hidden sums are ${vector(z1)}$, and tanh makes them ${vector(hidden)}$.",
            f"The output's sum is ${products(w2, hidden)} + {term(b2)} = {short(z2)}$.",
            f"Its sigmoid is {right:.2f}.",
        ),
        places=2,
        wrong={
            "no_sigmoid": (z2, "That is the output unit's sum. Its sigmoid comes next."),
            "no_tanh": (1 / (1 + np.exp(-z1 @ w2 - b2)), "The hidden sums go through tanh first."),
        },
        points=1,
        reread=HIDDEN_LAYER,
    )


@generated
def backward_by_hand(rng: Random) -> Asked:
    delta, a = (value / 10 for value in wholes(rng, 2, -9, 9))
    w = rng.choice([-3, -2, 2, 3])
    right = hidden_delta([[delta]], [[w]], [[a]])[0, 0]
    return number(
        f"A hidden tanh unit has the output $a = {a}$ and feeds one output unit through the "
        "weight "
        rf"${w}$. There, $\partial L/\partial z = {delta}$. What is it at the hidden unit?",
        right,
        steps(
            rf"Back through the weight: ${term(delta)} \cdot {term(w)} = {short(delta * w)}$.",
            f"The slope of tanh is $1 - {term(a)}^2 = {short(1 - a**2)}$.",
            f"Their product is ${short(right)}$.",
        ),
        places=3,
        wrong={
            "no_slope": (delta * w, "That is ∂L/∂a. The error also passes back through tanh."),
            "sigmoid_slope": (delta * w * a * (1 - a), "You used the sigmoid's slope."),
            "tanh_twice": (delta * w * (1 - np.tanh(a) ** 2), "a is tanh(z) already."),
        },
        reread=SECTION,
    )


@generated
def first_adam_step(rng: Random) -> Asked:
    w, g, alpha = rng.randint(1, 9), rng.choice([-40, -8, -3, 5, 20]), rng.choice([0.1, 0.2])
    (right,), (m,), (v,) = adam_step([w], [g], [0], [0], 1, alpha)
    return number(
        rf"Adam starts from $m = v = 0$, with $\alpha = {alpha}$, $\beta_1 = 0.9$ and "
        rf"$\beta_2 = 0.999$. The weight $w = {w}$ has the gradient ${g}$. Find $w$ after "
        "one step.",
        right,
        steps(
            f"The running means become $m = {short(m)}$ and $v = {short(v)}$.",
            rf"Correcting for their start at zero gives $\hat m = {g}$ and $\hat v = {g**2}$.",
            rf"The step $\alpha \hat m/\sqrt{{\hat v}}$ has the size $\alpha$, so "
            f"$w = {right:.2f}$.",
        ),
        places=2,
        wrong={
            "plain_descent": (w - alpha * g, "That is plain descent. Adam rescales the gradient."),
            "uncorrected": (w - alpha * m / np.sqrt(v), "Correct m and v for their start at zero."),
        },
        reread="Neural networks: Frameworks and tooling",
    )


chain_through_a_layer = formula(
    r"""
    A network with one hidden unit has the loss $L = \frac12 (y - v \tanh(wx))^2$.
    Find $\partial L/\partial w$.
    """,
    derivative("(y - v*tanh(w*x))^2/2", "w"),
    ["v", "w", "x", "y"],
    r"Multiply the slopes on the way back: $v \tanh(wx) - y$, $v$, $1 - \tanh^2(wx)$ and $x$.",
    wrong={
        "no_slope": ("(v*tanh(w*x) - y)*v*x", "The error also passes back through tanh."),
        "no_weight": ("(v*tanh(w*x) - y)*(1 - tanh(w*x)^2)*x", "The error also passes through v."),
        "by_v": ("(v*tanh(w*x) - y)*tanh(w*x)", "That is the derivative by v."),
    },
    points=1,
    reread=SECTION,
)

one_round_of_training = ordering(
    "Put one round of training in order.",
    [
        "Compute the hidden activations",
        "Compute the output and its loss",
        "Find the gradient at the output layer",
        "Pass the gradient back to the hidden layer",
    ],
    "Values flow forwards and gradients flow backwards. Each step needs the one before it.",
    points=1,
    reread=SECTION,
)

no_activations = choice(
    "All the activation functions are removed from a network of five layers. What can it still "
    "represent?",
    "Only what one linear layer can",
    {
        "Polynomials up to the fifth degree": "No layer multiplies the input by itself.",
        "Anything, given enough units": "Universal approximation needs a non-linear activation.",
        "Only a constant output": "The output still depends on the input.",
    },
    "A linear function of a linear function is linear: $W_2 (W_1 x) = (W_2 W_1) x$.",
    reread="Neural networks: Common activation functions",
)

why_xor_needs_a_layer = choice(
    "Why can a single perceptron not learn XOR?",
    "No straight line separates the classes",
    {
        "Four samples are too few to learn from": "It learns AND from four samples.",
        "Its inputs can only be 0 or 1": "So are those of AND and OR, which it learns.",
        "Gradient descent takes too long to find the weights": "There are no such weights to find.",
    },
    "The positive points lie on one diagonal of the square and the negative on the other. A hidden "
    "layer makes new features in which a line is enough.",
    points=1,
    reread=HIDDEN_LAYER,
)

approximation_is_not_learning = true_false(
    "The universal approximation theorem promises that a wide enough network, once trained, will "
    "predict well on new data.",
    False,
    "It says that suitable weights exist. It promises neither that training finds them nor that "
    "the data are enough to pin them down.",
    reread="Neural networks: Common activation functions",
)
