from random import Random

import numpy as np

from exercises.working import products, short, steps, vector, wholes
from grader import Asked, choice, derivative, formula, generated, number, true_false
from reference.logistic_regression import (
    apply_threshold,
    logistic_gradient,
    logistic_probability,
    logit,
)

SECTION = "Foundations, 7.3"
INSURANCE = "Neural networks: Logistic regression example"
BUYS = logistic_probability([[22, 1]], [1, 1], 0)[0]

insurance_logit = number(
    "A model of who buys insurance has $w = (1, 1)$ and $b = 0$. What is the logit for a customer "
    "aged 22 whose affordability is 1?",
    logit([[22, 1]], [1, 1], 0)[0],
    r"$z = 1 \cdot 22 + 1 \cdot 1 + 0 = 23$. The unscaled age swamps the other feature.",
    wrong={
        "probability": (1, "That is about the probability. The logit comes before the sigmoid.")
    },
    reread=INSURANCE,
)

insurance_error = number(
    r"""
    The insurance model gives a customer the logit 23, but the customer does not buy: $y = 0$.
    Find the squared error $(y - \hat y)^2$, without rounding the probability on the way.
    """,
    BUYS**2,
    steps(
        r"The probability is $\sigma(23) = 0.9999999999$. The notes' $\sigma(-y)$ has a "
        "stray minus.",
        "Its square is 1 to nine places. The notes get 0.9801 by first cutting it to 0.99.",
    ),
    places=4,
    wrong={
        "cut_early": (0.99**2, "That comes from calling the probability 0.99. It is far nearer 1."),
        "negated_logit": (0, "You used σ(−23). The probability of buying is σ(23)."),
    },
    reread=INSURANCE,
)


@generated
def purchase_probability(rng: Random) -> Asked | None:
    x, b = [rng.randint(20, 60), 1], rng.randint(-5, -2)
    w = [rng.randint(3, 9) / 100, rng.randint(5, 15) / 10]
    z, right = logit([x], w, b)[0], logistic_probability([x], w, b)[0]
    if not 0.1 < right < 0.9:
        return None
    return number(
        f"A logistic model has $w = {vector(w)}$ for age and affordability, and $b = {b}$. How "
        f"likely is a purchase by the customer $x = {vector(x)}$?",
        right,
        steps(
            f"The logit is $z = {products(w, x)} - {-b} = {short(z)}$.",
            rf"The probability is $1/(1 + e^{{{short(-z)}}}) \approx {right:.3f}$.",
        ),
        places=3,
        wrong={
            "logit": (z, "That is the logit. The sigmoid turns it into a probability."),
            "negated_logit": (1 - right, "That is σ(−z), the probability of not buying."),
            "no_bias": (logistic_probability([x], w, 0)[0], "You left out b."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def classes_from_logits(rng: Random) -> Asked:
    z = rng.sample([0, rng.randint(1, 4) / 10, *(v / 10 for v in wholes(rng, 3, -30, 20))], 5)
    p = logistic_probability(np.reshape(z, (5, 1)), [1], 0)
    return number(
        rf"Five samples have the logits ${vector(z)}$. The class is 1 when $P \ge 0.5$, and "
        "otherwise 0. Find the five classes.",
        apply_threshold(p),
        steps(
            r"The sigmoid rises and $\sigma(0) = 0.5$, so $P \ge 0.5$ just when $z \ge 0$.",
            f"The classes are ${vector(apply_threshold(p))}$.",
        ),
        wrong={
            "logit_against_half": (
                np.where(np.array(z) >= 0.5, 1, 0),
                "0.5 is the cut for P, not z.",
            ),
            "strictly_above": (
                np.where(p > 0.5, 1, 0),
                "A probability of exactly 0.5 gives class 1.",
            ),
        },
        points=1,
        reread=SECTION,
    )


@generated
def first_gradient(rng: Random) -> Asked:
    x, y = rng.sample(range(1, 10), 4), rng.sample([0, 1, 1, rng.randint(0, 1)], 4)
    (right,), _ = logistic_gradient([[one] for one in x], y, [0], 0)
    return number(
        f"A logistic model with one feature starts at $w = 0$ and $b = 0$. For $x = {vector(x)}$ "
        f"and $y = {vector(y)}$, what is the derivative of the mean cross-entropy by $w$?",
        right,
        steps(
            r"Every logit is 0, so every $\hat y$ is 0.5.",
            r"The derivative is the mean of $(\hat y - y) x$.",
            f"$({products(0.5 - np.array(y), x)})/4 = {short(right)}$.",
        ),
        places=3,
        wrong={
            "no_sigmoid": (-np.dot(x, y) / 4, "A logit of 0 predicts 0.5, not 0."),
            "summed": (4 * right, "That is the sum over the samples. Take the mean."),
        },
        reread="Neural networks: Gradient descent optimization",
    )


logit_from_probability = formula(
    r"A logistic model gives the probability $p = \frac{1}{1 + e^{-z}}$. Solve for the logit $z$.",
    "log(p/(1 - p))",
    ["p"],
    r"$e^{-z} = (1 - p)/p$, so $z = \ln \frac{p}{1 - p}$: the logarithm of the odds.",
    domain={"p": (0, 1)},
    wrong={"odds": ("p/(1 - p)", "Those are the odds, e^z. One step is left.")},
    reread=SECTION,
)

cross_entropy_by_weight = formula(
    r"""
    One sample has the loss $L = -y \ln \sigma(wx + b) - (1 - y) \ln(1 - \sigma(wx + b))$.
    Find $\partial L/\partial w$. Type $\sigma$ as `sigmoid`.
    """,
    derivative("-y*log(sigmoid(w*x + b)) - (1 - y)*log(1 - sigmoid(w*x + b))", "w"),
    ["w", "x", "b", "y"],
    steps(
        r"Call the prediction $\hat y = \sigma(wx + b)$.",
        r"By $\hat y$, the loss has the slope $(\hat y - y)/(\hat y (1 - \hat y))$.",
        r"The sigmoid's slope, $\hat y (1 - \hat y)$, cancels that denominator.",
        r"The logit's slope by $w$ is $x$, which leaves $(\sigma(wx + b) - y) x$.",
    ),
    wrong={
        "by_bias": ("sigmoid(w*x + b) - y", "That is the derivative by b."),
        "no_sigmoid": ("(w*x + b - y)*x", "The prediction is the sigmoid of wx + b."),
    },
    points=1,
    reread="Neural networks: Gradient descent optimization",
)

lower_threshold = choice(
    "A clinic lowers its model's threshold from 0.5 to 0.2. Which of these cannot fall?",
    "Recall",
    {
        "Precision": "The new alarms are the doubtful ones, and may well be false.",
        "Accuracy": "New false alarms can outnumber the newly found cases.",
        "The number of true negatives": "Some healthy patients may now be flagged.",
    },
    "Everyone who was flagged is still flagged, so no real case is lost.",
    points=1,
    reread=SECTION,
)

curved_boundary = true_false(
    "Because the sigmoid is curved, logistic regression on two features has a curved decision "
    "boundary.",
    False,
    "The boundary is where $z = 0$, and $z$ is linear in the features: a straight line.",
    reread=SECTION,
)
