from random import Random

import numpy as np

from exercises.working import added, matrix, products, short, steps, vector, wholes
from grader import Asked, choice, formula, generated, number, ordering, true_false
from reference.pca import covariance_matrix, explained_variance_ratio, low_rank_approximation

SECTION = "Foundations, 2.2"


@generated
def covariance_by_hand(rng: Random) -> Asked:
    X = np.reshape(wholes(rng, 6, 1, 9), (3, 2))
    X[2] += -X.sum(axis=0) % 3  # whole means
    centered, right = X - X.mean(axis=0), covariance_matrix(X)
    return number(
        f"The rows of $X = {matrix(X)}$ are samples. Find the covariance matrix, dividing "
        "by $m - 1$.",
        right,
        steps(
            f"Take the means ${vector(X.mean(axis=0))}$ from the columns: "
            f"$C = {matrix(centered)}$.",
            f"Then $C^T C/2 = {matrix(right)}$.",
        ),
        places=1,
        wrong={
            "over_m": (right * 2 / 3, "You divided by m."),
            "not_centred": (X.T @ X / 2, "Take each column's mean away first."),
        },
        reread=SECTION,
    )


@generated
def variance_kept(rng: Random) -> Asked:
    variances = sorted(rng.sample(range(1, 30), 4), reverse=True)
    axes = np.diag(np.sqrt(variances))
    shares = explained_variance_ratio(np.vstack([axes, -axes]), 2)  # data with these proportions
    return number(
        f"The variances along a data set's four principal components are ${vector(variances)}$. "
        "How much of the total variance do the first two keep?",
        100 * shares.sum(),
        steps(
            f"The total is ${added(variances)} = {sum(variances)}$.",
            rf"The first two hold {sum(variances[:2])} of it, or ${100 * shares.sum():.1f}\%$.",
        ),
        places=1,
        percent=True,
        wrong={
            "second_alone": (100 * shares[1], "That is the second component alone."),
            "lost": (100 - 100 * shares.sum(), "That is the share that is lost."),
        },
        points=1,
        reread=SECTION,
    )


@generated
def project_by_hand(rng: Random) -> Asked:
    direction = rng.choice([[0.6, 0.8], [0.8, 0.6], [0.8, -0.6], [0.6, -0.8]])
    x, mean = wholes(rng, 2, 1, 12), wholes(rng, 2, 2, 8)
    centered = np.subtract(x, mean)
    return number(
        f"A data set has the mean ${vector(mean)}$ and the first principal component "
        f"${vector(direction)}$. What coordinate does PCA give the sample ${vector(x)}$ along it?",
        centered @ direction,
        steps(
            f"Centre the sample: ${vector(centered)}$.",
            f"Project it: ${products(centered, direction)} = {short(centered @ direction)}$.",
        ),
        places=1,
        wrong={"not_centred": (np.dot(x, direction), "Take the mean away before you project.")},
        points=1,
        reread=SECTION,
    )


@generated
def rank_one_error(rng: Random) -> Asked:
    values = sorted(rng.sample(range(1, 13), 3), reverse=True)
    A = np.diag(values)
    right = np.square(A - low_rank_approximation(A, 1)).sum()
    return number(
        f"A matrix has the singular values ${vector(values)}$. Its best approximation of rank 1 is "
        "subtracted from it. What do the squares of the remaining entries add up to?",
        right,
        steps(
            f"Rank 1 keeps the largest singular value, {values[0]}.",
            "The squared error is that of the others: "
            f"${values[1]}^2 + {values[2]}^2 = {short(right)}$.",
        ),
        wrong={
            "not_squared": (sum(values[1:]), "Square the dropped singular values before adding."),
            "kept": (values[0] ** 2, "That is the part which the approximation keeps."),
        },
        reread=SECTION,
    )


numbers_to_store = formula(
    "An $m$ by $n$ image is approximated with its $k$ largest singular values. How many numbers "
    "must be stored, counting those values and their left and right vectors?",
    "k*(m + n + 1)",
    ["m", "n", "k"],
    "Each of the $k$ terms has a left vector of $m$ numbers, a right vector of $n$, and one value.",
    wrong={"no_values": ("k*(m + n)", "Count the singular values themselves too.")},
    points=1,
    reread=SECTION,
)

steps_of_pca = ordering(
    "Put the steps of PCA in order.",
    [
        "Centre each feature",
        "Form the covariance matrix",
        "Find its eigenvectors and eigenvalues",
        "Keep the directions with the largest eigenvalues",
        "Project the samples",
    ],
    "The covariance describes the spread around the mean. Its eigenvalues are the variances along "
    "its eigenvectors.",
    reread=SECTION,
)

points_on_a_line = choice(
    "All the samples lie exactly on the line $x_2 = 2x_1$. How much of the variance does the first "
    "principal component explain?",
    "All of it",
    {
        "One half": "The components need not share the variance equally.",
        "Two thirds": "A component can point along the line, not just along an axis.",
        "Four fifths": "That is the share of the feature x₂. A component can mix features.",
    },
    "The first component points along the line, and nothing varies across it.",
    points=1,
    reread=SECTION,
)

variance_is_not_relevance = true_false(
    "The first principal component is always the direction that best separates the classes.",
    False,
    "PCA never sees the labels. The classes may differ only along a direction of small variance.",
    reread=SECTION,
)
