from math import log
from random import Random

from exercises.working import labels, short, squares, steps, vector
from grader import Asked, choice, formula, generated, number, short_text, true_false
from reference.decision_tree import best_split, entropy, gini, information_gain

SECTION = "Foundations, 7.2"


@generated
def entropy_by_hand(rng: Random) -> Asked:
    counts = rng.sample(range(1, 13), 2)
    p, q = (count / sum(counts) for count in counts)
    right = entropy(labels(counts))
    return number(
        f"A node's two classes have ${vector(counts)}$ samples. What is its entropy in bits?",
        right,
        steps(
            f"The shares are {short(p)} and {short(q)}.",
            rf"$-{short(p)} \log_2 {short(p)} - {short(q)} \log_2 {short(q)} \approx {right:.3f}$.",
        ),
        places=3,
        wrong={
            "natural_log": (right * log(2), "You used ln. Bits need the logarithm to base 2."),
            "common_log": (right * log(2, 10), "You used base 10. Bits need base 2."),
            "gini": (gini(labels(counts)), "That is the Gini impurity."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def gini_by_hand(rng: Random) -> Asked:
    counts = rng.sample(range(1, 10), 3)
    shares, right = [count / sum(counts) for count in counts], gini(labels(counts))
    return number(
        f"A node's three classes have ${vector(counts)}$ samples. What is its Gini impurity?",
        right,
        steps(
            "Two random draws agree with the probability "
            f"${squares(shares)} = {short(1 - right)}$.",
            f"The impurity is the chance that they differ: {right:.3f}.",
        ),
        places=3,
        wrong={
            "purity": (1 - right, "That is the chance that two draws agree."),
            "error_rate": (1 - max(shares), "That is the error of guessing the largest class."),
        },
        reread=SECTION,
    )


@generated
def gain_by_hand(rng: Random) -> Asked:
    one, other = [rng.randint(3, 8), rng.randint(0, 1)], [rng.randint(1, 3), rng.randint(4, 9)]
    left, right = labels(one), labels(other)
    before, gain = entropy(left + right), information_gain(left, right)
    return number(
        f"A split sends ${vector(one)}$ samples of two classes to the left and ${vector(other)}$ "
        "to the right. What is its information gain in bits?",
        gain,
        steps(
            f"Before the split, the entropy is {short(before)}.",
            f"The children have {short(entropy(left))} and {short(entropy(right))}.",
            f"Weighted by their sizes, {len(left)} and {len(right)}, that is "
            f"{short(before - gain)}.",
            f"The gain is the drop: {gain:.2f}.",
        ),
        places=2,
        wrong={
            "unweighted": (
                before - (entropy(left) + entropy(right)) / 2,
                "Weight each child by its share of the samples.",
            ),
            "what_remains": (
                before - gain,
                "That is the entropy that is left. How far did it fall?",
            ),
        },
        points=1,
        reread=SECTION,
    )


@generated
def threshold_by_hand(rng: Random) -> Asked:
    x, cut = sorted(rng.sample(range(1, 40), 6)), rng.choice([2, 4])
    samples = rng.sample(list(zip(x, labels([cut, 6 - cut]))), 6)
    shown, y = zip(*samples)
    _, right = best_split([[one] for one in shown], y)
    return number(
        f"The samples $x = {vector(shown)}$ have the classes $y = {vector(y)}$. A tree tries the "
        "thresholds halfway between neighbouring values. Which does it choose?",
        right,
        steps(
            f"Sorted by $x$, class 0 ends at {x[cut - 1]} and class 1 starts at {x[cut]}.",
            f"A cut at {short(right)} leaves both sides pure, which no split can beat.",
        ),
        wrong={"median": ((x[2] + x[3]) / 2, "A tree seeks pure sides, not sides of equal size.")},
        reread=SECTION,
    )


two_class_gini = formula(
    "A share $p$ of a node's samples is positive and the rest is negative. Write its Gini "
    "impurity.",
    "1 - p^2 - (1 - p)^2",
    ["p"],
    "$1 - p^2 - (1 - p)^2 = 2p(1 - p)$. It is 0 for a pure node and largest at $p = 1/2$.",
    domain={"p": (0, 1)},
    wrong={"one_class": ("1 - p^2", "The negative class has a squared share too.")},
    points=1,
    reread=SECTION,
)

where_the_answer_is = short_text(
    "A sample moves down a tree until it reaches a node that asks no question and gives a class. "
    "What is such a node called?",
    ["leaf", "leaf node", "leaves", "leaf nodes", "terminal", "terminal node", "external node"],
    "Internal nodes test a feature. A leaf holds the prediction for all the samples that reach it.",
    wrong={"root": ("root", "The root is where every sample starts.")},
    reread=SECTION,
)

diagonal_boundary = choice(
    "The true class is 1 exactly when $x_1 > x_2$. What boundary does a decision tree learn from "
    "these two features?",
    "A staircase along the diagonal",
    {
        "The diagonal itself, with one split": "A split compares one feature with a constant.",
        "A smooth curve near the diagonal": "Threshold tests give only straight edges and corners.",
        "A single vertical line, however deep it grows": "Deeper nodes can test the other feature.",
    },
    "Each test cuts parallel to an axis, so every region is a rectangle.",
    points=1,
    reread=SECTION,
)

trees_need_scaling = true_false(
    "Converting one feature from kilograms to grams, in training and test data alike, changes what "
    "a decision tree predicts.",
    False,
    "The samples keep their order along that feature, so the same splits are found. Only the "
    "thresholds are rescaled.",
    reread=SECTION,
)
