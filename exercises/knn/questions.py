from random import Random

import numpy as np

from exercises.working import short, squares, steps, vector, wholes
from grader import Asked, choice, choices, formula, generated, number, true_false
from reference.knn import euclidean_distance, knn_predict, nearest_neighbors

SECTION = "Foundations, 7.5"


@generated
def distance_by_hand(rng: Random) -> Asked:
    a, b = wholes(rng, 3, -4, 6), wholes(rng, 3, -4, 6)
    gaps, right = np.subtract(a, b), euclidean_distance(a, b)
    return number(
        f"What is the Euclidean distance between ${vector(a)}$ and ${vector(b)}$?",
        right,
        steps(
            f"The differences are ${vector(gaps)}$.",
            rf"$\sqrt{{{squares(gaps)}}} = \sqrt{{{short(right**2)}}} \approx {right:.2f}$.",
        ),
        places=2,
        wrong={
            "no_root": (right**2, "That is the squared distance."),
            "manhattan": (abs(gaps).sum(), "You added the differences' sizes. Add their squares."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def three_nearest(rng: Random) -> Asked | None:
    X, query = [wholes(rng, 2, 1, 9) for _ in range(5)], wholes(rng, 2, 3, 7)
    squared = np.square(np.subtract(X, query)).sum(axis=1)
    if len(set(squared)) < 5:
        return None
    order = nearest_neighbors(X, query, 5) + 1
    return number(
        f"Samples 1 to 5 are ${', '.join(map(vector, X))}$. Give the numbers of the three that "
        f"are nearest to ${vector(query)}$, nearest first.",
        order[:3],
        steps(
            f"The squared distances are ${vector(squared)}$. Roots would not change their order.",
            f"The smallest belong to the samples ${vector(order[:3])}$.",
        ),
        wrong={
            "farthest": (order[:1:-1], "Those are the farthest three."),
            "from_zero": (order[:3] - 1, "Here the samples are numbered from 1."),
        },
        reread=SECTION,
    )


@generated
def votes_for_each_k(rng: Random) -> Asked | None:
    x, y, query = rng.sample(range(1, 30), 7), rng.choices([0, 1], k=7), rng.randint(8, 22)
    if len({abs(one - query) for one in x}) < 7:
        return None
    X = [[one] for one in x]
    ranked = [y[row] for row in nearest_neighbors(X, [query], 5)]
    right = [knn_predict(X, y, [[query]], k)[0] for k in (1, 3, 5)]
    return number(
        f"The samples $x = {vector(x)}$ have the classes $y = {vector(y)}$. What does KNN predict "
        f"at $x = {query}$ with $K = 1$, $K = 3$ and $K = 5$?",
        right,
        steps(
            f"From the nearest outwards, the neighbours' classes are ${vector(ranked)}$.",
            f"The majorities of the first one, three and five are ${vector(right)}$.",
        ),
        wrong={"kth_alone": (ranked[::2], "All K neighbours vote, not just the K-th.")},
        points=1,
        reread=SECTION,
    )


write_distance = formula(
    "Write the Euclidean distance between the points $a$ and $b$, which have $n$ features each.",
    "sqrt(sum_{i=1}^n (a_i - b_i)^2)",
    ["n", "a_i", "b_i"],
    "This is Pythagoras in $n$ dimensions: square each difference, add, and take one root.",
    wrong={
        "no_root": ("sum_i (a_i - b_i)^2", "That is the squared distance."),
        "manhattan": ("sum_i abs(a_i - b_i)", "That walks along the axes. Take the straight line."),
    },
    reread=SECTION,
)

when_votes_tie = choices(
    "In which of these settings can the vote end in a tie?",
    ["Two classes, $K = 2$", "Three classes, $K = 3$"],
    {
        "Two classes, $K = 3$": "Three votes cannot be split evenly between two classes.",
        "Three classes, $K = 1$": "A single vote always has a winner.",
    },
    "An odd $K$ prevents ties between two classes only. Three neighbours can all differ.",
    points=1,
    reread=SECTION,
)

one_neighbor_is_perfect = choice(
    "With $K = 1$, a model scores 100% on its own training samples, which are all different. "
    "What does that show?",
    "Nothing: each sample is its own neighbour",
    {
        "The classes are far apart from each other": "It would score 100% on shuffled labels too.",
        "No larger $K$ can do better on new data": "A larger K often does, by outvoting noise.",
        "None of the training labels is mistaken": "A wrong label is simply repeated back.",
    },
    "The nearest sample is at distance 0. Only held-out data can judge the model.",
    reread=SECTION,
)

unscaled_features = choice(
    "KNN is given age in years and yearly income in baht, both unscaled. What decides who the "
    "neighbours are?",
    "Income, almost alone",
    {
        "Age, almost alone": "Small differences add little to a distance.",
        "Both, about equally": "Compare a gap of 30 years with a gap of 30,000 baht.",
        "Whichever predicts the class better": "The distance never looks at the labels.",
    },
    "A distance adds raw squared differences, so the feature with the largest numbers wins.",
    points=1,
    reread=SECTION,
)

lazy_learner = true_false(
    "With ten times the training data, plain KNN takes about ten times as long for each "
    "prediction.",
    True,
    "Fitting only stores the samples. Each query is then measured against all of them.",
    reread=SECTION,
)
