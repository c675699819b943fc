from typing import Any

import numpy as np
from numpy.random import Generator

from exercises.draws import signed
from exercises.fitting import used_as_in_sklearn
from exercises.pca import checks
from grader import Call, call, task
from reference import pca as reference
from reference._arrays import Matrix


def stretched(rng: Generator, rows: int, columns: int, centered: bool = False) -> Matrix:
    """Each singular value is half the one before, so that no direction is in doubt."""
    rank = min(rows, columns)
    left = rng.normal(size=(rows, rank))
    U = np.linalg.qr(left - centered * left.mean(axis=0))[0]
    V = np.linalg.qr(rng.normal(size=(columns, rank)))[0]
    return np.asarray((U * 4 * np.sqrt(rows) / 2 ** np.arange(rank)) @ V.T).round(1)


def cloud(rng: Generator, n: int, features: int) -> Matrix:
    """Well away from the origin, so that centring matters."""
    shift = signed(rng, 3, 6, features).round()
    return np.asarray(stretched(rng, max(n, features + 1), features, centered=True) + shift).round(
        1
    )


def projected(rng: Generator, n: int, features: int, k: int, method: str = "transform") -> Call:
    return call(k).then("fit", cloud(rng, n, features)).then(method, cloud(rng, 3, features))


def known_wrong_answers(X: Matrix, k: int) -> dict[str, Any]:
    return {wrong.__name__: wrong(X, k) for wrong, _ in principal_components.mistakes}


FIVE = np.array([[2, 9, 4], [4, 6, 5], [7, 7, 3], [9, 2, 6], [3, 8, 7]], float)
REDUCTIONS = {
    "four features to two": lambda rng, n: call(cloud(rng, n, 4), 2),
    "three features to one": lambda rng, n: call(cloud(rng, n, 3), 1),
    "every component": lambda rng, n: call(cloud(rng, n, 3), 3),
}
REREAD = "Foundations, 2.2"

covariance_matrix = task(
    reference.covariance_matrix,
    examples={"three samples": call([[1.0, 2], [2, 6], [3, 4]]).gives([[1, 1], [1, 4]])},
    hidden={
        "two features": lambda rng, n: call(cloud(rng, n, 2)),
        "four features": lambda rng, n: call(cloud(rng, n, 4)),
    },
    tolerance=1e-5,
    formula=r"C = \frac{1}{m - 1} (X - \bar{X})^T (X - \bar{X})",
    reread=REREAD,
    hints=[
        "Each column has its own mean.",
        "The result has a row and a column for each feature, however many samples there are.",
    ],
)

principal_components: Any = task(
    reference.principal_components,
    points=2,
    examples={"three features to two": call(FIVE, 2)},
    hidden=REDUCTIONS,
    check=checks.are_the_components,
    key=known_wrong_answers,
    tolerance=checks.TOLERANCE,
    formula=r"C \mathbf{v} = \lambda \mathbf{v}",
    reread=REREAD,
    hints=[
        "np.linalg.eigh suits a symmetric matrix. In which order does it give the eigenvalues?",
        "Its eigenvectors are the columns of the matrix that it returns.",
    ],
)

explained_variance_ratio = task(
    reference.explained_variance_ratio,
    examples={"three features to two": call(FIVE, 2)},
    hidden=REDUCTIONS,
    tolerance=1e-5,
    formula=r"\frac{\lambda_i}{\sum_j \lambda_j}",
    reread=REREAD,
    hints=[
        "An eigenvalue is the variance along its component.",
        "If some components are dropped, the ratios that remain add up to less than 1.",
    ],
)

PCA = task(
    reference.PCA,
    points=2,
    examples={
        "two new samples": call(2).then("fit", FIVE).then("transform", [[1, 9, 5.5], [6, 6, 2]]),
        "there and back": call(2).then("fit", FIVE).then("reconstruct", [[1, 9, 5.5], [6, 6, 2]]),
        "the variances": call(2).then("fit", FIVE).read("explained_variance_"),
    },
    hidden={
        "four features to two": lambda rng, n: projected(rng, n, 4, 2),
        "there and back": lambda rng, n: projected(rng, n, 3, 2, "reconstruct"),
        "there and back, on one component": lambda rng, n: projected(rng, n, 2, 1, "reconstruct"),
        "two features to one": lambda rng, n: projected(rng, n, 2, 1),
        "the variances": lambda rng, n: (
            call(3).then("fit", cloud(rng, n, 4)).read("explained_variance_")
        ),
    },
    check=checks.is_the_projection,
    tolerance=checks.TOLERANCE,
    formula=r"Z = (X - \bar{X}) V^T",
    reread=REREAD,
    hints=[
        "transform needs two things from fit. Store both on self.",
        "New samples are centred with the training mean, not with their own.",
    ],
)
used_as_in_sklearn(PCA)

low_rank_approximation = task(
    reference.low_rank_approximation,
    points=2,
    examples={
        "rank one": call([[3, 1], [1, 3]], 1).gives([[2, 2], [2, 2]]),
        "rank two": call(FIVE, 2),
    },
    hidden={
        "a tall matrix": lambda rng, n: call(stretched(rng, n + 1, 3), 2),
        "a wide matrix": lambda rng, n: call(stretched(rng, 3, n + 1), 1),
        "a square matrix": lambda rng, n: call(stretched(rng, 4, 4), 2),
    },
    edges={
        "integers": lambda rng, n: call(np.diag([9 + n, 5, 1]) + rng.integers(2, size=(3, 3)), 2)
    },
    tolerance=checks.TOLERANCE,
    formula=r"A_k = \sum_{i=1}^{k} s_i \mathbf{u}_i \mathbf{v}_i^T",
    reread=REREAD,
    hints=[
        "np.linalg.svd gives s as a vector, largest first, and V already transposed.",
        "Cut the three factors to the shapes (rows, k), (k, k) and (k, columns).",
    ],
)
