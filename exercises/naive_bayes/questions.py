from random import Random

from exercises.working import labels, short, steps, vector
from grader import Asked, choice, formula, generated, number, true_false
from reference.naive_bayes import bayes_posterior, category_likelihoods, gaussian_density

SECTION = "Foundations, 7.4"


@generated
def positive_test(rng: Random) -> Asked:
    prior, hit, alarm = rng.randint(1, 9) / 100, rng.randint(80, 98) / 100, rng.randint(4, 15) / 100
    right = bayes_posterior([prior, 1 - prior], [hit, alarm])[0]
    sick, healthy = prior * hit, (1 - prior) * alarm
    return number(
        f"A disease affects {prior:.0%} of people. A test is positive for {hit:.0%} of the sick "
        f"and {alarm:.0%} of the healthy. How likely is someone who tests positive to be sick?",
        right,
        steps(
            rf"Sick and positive: ${prior} \cdot {hit} = {short(sick)}$.",
            rf"Healthy and positive: ${short(1 - prior)} \cdot {alarm} = {short(healthy)}$.",
            f"The sick share of all positives is ${short(sick)}/{short(sick + healthy)}$, "
            f"or {right:.3f}.",
        ),
        places=3,
        wrong={
            "turned_round": (hit, "That is P(positive | sick). You need P(sick | positive)."),
            "not_normalised": (sick, "Divide by the probability of a positive test."),
            "no_prior": (hit / (hit + alarm), "You left out how rare the disease is."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def two_words(rng: Random) -> Asked:
    prior = rng.choice([0.2, 0.3, 0.4])
    spam, honest = ([rng.randint(low, low + 4) / 10 for _ in range(2)] for low in (4, 1))
    likelihoods = [spam[0] * spam[1], honest[0] * honest[1]]
    scores = prior * likelihoods[0], (1 - prior) * likelihoods[1]
    right = bayes_posterior([prior, 1 - prior], likelihoods)[0]
    return number(
        f"Spam is {prior:.0%} of all mail. The words *free* and *now* appear in spam with the "
        f"probabilities ${vector(spam)}$, and in other mail with ${vector(honest)}$. By naive "
        "Bayes, how likely is a message with both words to be spam?",
        right,
        steps(
            rf"Spam scores ${prior} \cdot {spam[0]} \cdot {spam[1]} = {short(scores[0])}$.",
            rf"Other mail scores ${short(1 - prior)} \cdot {honest[0]} \cdot {honest[1]} "
            f"= {short(scores[1])}$.",
            f"Spam's share of the two scores is {right:.3f}.",
        ),
        places=3,
        wrong={
            "not_normalised": (
                scores[0],
                "That is spam's score. Divide by the sum of both scores.",
            ),
            "no_prior": (bayes_posterior([0.5, 0.5], likelihoods)[0], "You left out the priors."),
            "added": (
                bayes_posterior([prior, 1 - prior], [sum(spam), sum(honest)])[0],
                "The probabilities of independent words multiply. You added them.",
            ),
        },
        reread=SECTION,
    )


@generated
def smoothed_by_hand(rng: Random) -> Asked:
    counts = [rng.randint(1, 4), rng.randint(4, 9), rng.randint(2, 9)]
    days, total = labels(counts), sum(counts)
    right = category_likelihoods(days, [0] * total, n_values=3)[0, 0]
    return number(
        f"The weather is rainy, sunny or cloudy. On the days when a match was played, these came "
        f"up ${vector(counts)}$ times. With 1 added to every count, what is "
        r"$P(\text{rainy} \mid \text{played})$?",
        right,
        steps(
            f"The counts become ${vector(count + 1 for count in counts)}$, {total + 3} in all.",
            rf"Rain's share is ${counts[0] + 1}/{total + 3} \approx {right:.3f}$.",
        ),
        places=3,
        wrong={
            "not_smoothed": (counts[0] / total, "That is the share before smoothing."),
            "top_only": ((counts[0] + 1) / total, "The added counts raise the total too."),
            "total_plus_one": (
                (counts[0] + 1) / (total + 1),
                "Each of three values gains a count.",
            ),
        },
        points=1,
        reread=SECTION,
    )


@generated
def density_by_hand(rng: Random) -> Asked:
    mean, spread = rng.randint(10, 30), rng.randint(2, 4)
    x = mean + rng.choice([-3, -2, -1, 1, 2, 3])
    right = gaussian_density(x, mean, spread**2)
    return number(
        f"In one class, a feature is normal with the mean {mean} and the variance {spread**2}. "
        f"What density does Gaussian naive Bayes use for the value {x}?",
        right,
        steps(
            rf"The exponent is $-({x} - {mean})^2/(2 \cdot {spread**2}) "
            f"= {short(-((x - mean) ** 2) / (2 * spread**2))}$.",
            rf"Raise $e$ to that and divide by $\sqrt{{2 \pi \cdot {spread**2}}}$: {right:.3f}.",
        ),
        places=3,
        wrong={
            "variance_squared": (
                gaussian_density(x, mean, spread**4),
                "You took the variance for the standard deviation.",
            )
        },
        reread=SECTION,
    )


write_posterior = formula(
    r"""
    There are two classes. Class 1 has the prior $p$. An observation has the likelihood $a$ in
    class 1 and $b$ in class 0. Write the probability of class 1, given the observation.
    """,
    "a*p/(a*p + b*(1 - p))",
    ["p", "a", "b"],
    "The observation arises through class 1 with the probability $ap$, and through class 0 with "
    "$b(1 - p)$. The posterior is the first one's share of their sum.",
    domain=dict.fromkeys("pab", (0, 1)),
    wrong={
        "not_normalised": ("a*p", "Divide by the probability of the observation."),
        "no_prior": ("a/(a + b)", "That holds only when the classes are equally common."),
    },
    points=1,
    reread=SECTION,
)

what_is_naive = choice(
    "Which fact about a set of emails breaks the assumption that makes naive Bayes naive?",
    "Within spam, *credit* tends to come with *card*",
    {
        "Spam is much rarer than other mail": "The prior takes care of that.",
        "*Free* is far more common in spam than elsewhere": "That link is what the model learns.",
        "The vocabulary has 50,000 different words": "Many features are where it does well.",
    },
    "It assumes that, once the class is known, one feature says nothing about another.",
    points=1,
    reread=SECTION,
)

unseen_word = choice(
    "One word of a message never appeared in the training spam. Without smoothing, what is the "
    "message's score for spam?",
    "Zero, whatever the other words",
    {
        "The same as without that word": "Its estimated probability is 0, not 1.",
        "The prior probability of spam": "The prior is multiplied by every word's likelihood.",
        "A little lower than without that word": "The likelihoods multiply; they do not add.",
    },
    "One factor of 0 wipes out the product. Smoothing keeps every factor above 0.",
    reread=SECTION,
)

evidence_can_go = true_false(
    r"Naive Bayes can pick the most probable class without working out $P(\mathbf x)$.",
    True,
    "Every class's score would be divided by the same number, which changes no ranking.",
    reread=SECTION,
)
