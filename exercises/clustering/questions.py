from random import Random

import numpy as np

from exercises.working import short, squares, steps, vector, wholes
from grader import Asked, choice, derivative, formula, generated, matching, number, true_false
from reference.clustering import assign_clusters, core_points, inertia, region_query, update_centers

SECTION = "Foundations, 2.2"


@generated
def one_round_of_k_means(rng: Random) -> Asked | None:
    x = np.array(sorted(rng.sample(range(1, 25), 6)))
    centers = np.array(sorted(rng.sample(list(x), 2)))
    if centers.mean() in x:
        return None
    nearest = assign_clusters(x[:, None], centers[:, None])
    right = update_centers(x[:, None], nearest, centers[:, None]).ravel()
    groups = [x[nearest == cluster] for cluster in (0, 1)]
    return number(
        f"k-means starts on the values ${vector(x)}$ with centres at ${vector(centers)}$. "
        "Where are "
        "the centres, smaller first, after one round of assigning and updating?",
        right,
        steps(
            f"The values join their nearest centre: ${vector(groups[0])}$ and "
            f"${vector(groups[1])}$.",
            f"Each centre moves to its group's mean: ${vector(right)}$.",
        ),
        places=2,
        wrong={
            "medians": (
                [np.median(one) for one in groups],
                "A centre moves to the mean, not the median.",
            ),
            "over_all": ([one.sum() / 6 for one in groups], "Divide by the size of each cluster."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def inertia_by_hand(rng: Random) -> Asked:
    X = np.reshape(wholes(rng, 6, 1, 9), (3, 2))
    X[2] += -X.sum(axis=0) % 3  # a whole centre
    center = X.mean(axis=0)
    right = inertia(X, [0, 0, 0], [center])
    return number(
        f"A cluster holds ${', '.join(map(vector, X))}$. What is its inertia: the sum of the "
        "squared distances to its centre?",
        right,
        steps(
            f"The centre is the mean, ${vector(center)}$.",
            f"Add the squared differences: ${squares((X - center).ravel())} = {short(right)}$.",
        ),
        places=1,
        wrong={"averaged": (right / 3, "That is the mean. Inertia is the sum.")},
        reread=SECTION,
    )


@generated
def count_core_points(rng: Random) -> Asked:
    x, eps = sorted(rng.sample(range(1, 20), 7)), rng.randint(2, 3)
    X = [[one] for one in x]
    right = core_points(X, eps, 3).sum()
    return number(
        f"DBSCAN runs on the values ${vector(x)}$. A core point has at least 3 values, itself "
        f"included, at a distance of {eps} or less. How many core points are there?",
        right,
        steps(
            f"The neighbourhoods hold ${vector(len(region_query(X, i, eps)) for i in range(7))}$.",
            f"The number that reach 3 is {right}.",
        ),
        wrong={
            "self_left_out": (core_points(X, eps, 4).sum(), "A point counts as its own neighbour.")
        },
        points=1,
        reread=SECTION,
    )


why_the_mean = formula(
    r"A cluster of $n$ values has the inertia $\sum_{i=1}^n (x_i - c)^2$. Differentiate it by $c$.",
    derivative("sum_{i=1}^n (x_i - c)^2", "c"),
    ["n", "x_i", "c"],
    r"It is $-2 \sum_i (x_i - c)$, which is zero when $c$ is the mean. So k-means moves $c$ there.",
    wrong={"inner_sign": ("2 sum_i (x_i - c)", "The inner derivative of x − c by c is −1.")},
    reread=SECTION,
)

kinds_of_point = matching(
    "What does DBSCAN call each of these points?",
    {
        "It has enough neighbours": "Core",
        "It has too few neighbours, but one of them has enough": "Border",
        "It has too few neighbours, and so has each of them": "Noise",
    },
    "Clusters grow through core points. Border points join a cluster without extending it.",
    reread=SECTION,
)

two_rings = choice(
    "The data form a small dense ring inside a large dense ring, with a clear gap between them. "
    "Which method can give each ring a cluster of its own?",
    "DBSCAN",
    {
        "k-means with $k = 2$": "Two centres always divide the plane by a straight line.",
        "k-means with $k = 2$, restarted many times": "No placing of two centres makes a ring.",
        "Logistic regression": "It needs labels, and there are none.",
    },
    "DBSCAN follows chains of close neighbours, whatever shape they trace.",
    points=1,
    reread=SECTION,
)

lowest_inertia = true_false(
    "A sound way to choose $k$ for k-means is to take the $k$ with the lowest inertia.",
    False,
    "More centres can always lower it, down to 0 with a centre on each sample. Look instead for "
    "the $k$ after which it stops falling quickly.",
    points=1,
    reread=SECTION,
)
