import numpy as np
from numpy.random import Generator

from exercises.draws import distinct, quarters, signed
from exercises.workflow import checks
from grader import Call, call, snippet, task
from reference import workflow as reference
from reference._arrays import Matrix

TOLERANCE = 1e-5  # a chain of steps in float32 loses a digit

# Its penalty makes it sensitive to scaling, so a leak changes the score.
RIDGE = snippet("""
    class Ridge:
        def fit(self, X, y):
            X, y = np.array(X), np.array(y)
            self.mean = y.mean()
            self.w = np.linalg.solve(X.T @ X + np.eye(X.shape[1]), X.T @ (y - self.mean))
            return self

        def predict(self, X):
            return self.mean + np.array(X) @ self.w
""")


def samples(rng: Generator, n: int) -> Call:
    """No two rows, and no two targets, are alike."""
    X = np.column_stack([distinct(rng, 0, 50, n), quarters(rng, -5, 5, n)])
    return call(X, distinct(rng, 50, 99, n), rng.choice([0.2, 0.25, 0.3]), rng.integers(100))


def with_remainder(rng: Generator, n: int) -> Call:
    k = rng.integers(3, 6)
    return call(k * (1 + n // 5) + rng.integers(1, k), k)


def columns(rng: Generator, rows: int, count: int) -> Matrix:
    """Each on a scale of its own, and with no value repeated."""
    return np.column_stack([distinct(rng, 1, 15, rows) * 4**j for j in range(count)])


def rounds(rng: Generator, n: int) -> Call:
    k = 2 + n % 3
    rows = k * (1 + n // 6) + 1  # folds of unequal size
    X, order = quarters(rng, -3, 3, (rows, 2)), rng.permutation(rows)
    folds = tuple((order[train], order[test]) for train, test in reference.k_fold_indices(rows, k))
    return call(RIDGE, X, X @ [2, -1] + signed(rng, 1, 4, rows), folds)


def two_sets(rng: Generator, n: int, constant: bool = False) -> Call:
    X_train, X_test = np.split(columns(rng, n + 2 + n // 4, 2 + n % 2), [n])
    if constant:
        X_train[:, 0] = 16
    return call(X_train, X_test)


def houses(rng: Generator, n: int) -> Call:
    age, area = columns(rng, n + 3, 2).T
    price = 2 * area - 3 * age + 60 + signed(rng, 2, 9, n + 3)
    table = {"age": age, "area": area, "price": price}
    shuffled = {str(name): table[name] for name in rng.permutation(list(table))}
    target = rng.choice(["price", "area"])
    return call(RIDGE, shuffled, target, rng.choice(n + 3, 2 + n // 5, replace=False))


LONG = np.arange(checks.ROWS_TO_SHOW_A_SHUFFLE)
TABLE = {"area": [30, 80, 50, 60, 45], "price": [2, 9, 4, 6, 5], "age": [9, 2, 5, 7, 1]}
REREAD = "Foundations, 4.2"

train_test_split = task(
    reference.train_test_split,
    points=2,
    examples={
        "four rows": call([[1, 2], [3, 4], [5, 6], [7, 8]], [10, 20, 30, 40], 0.25, 0),
        "a sorted table": call(LONG[:, None], 100 + LONG, 0.3, 42),
    },
    hidden={
        "a short table": lambda rng, n: samples(rng, n + 3),
        "a long table": lambda rng, n: samples(rng, n + len(LONG)),
    },
    check=checks.is_a_fair_split,
    reread=REREAD,
    hints=[
        "Shuffle the row numbers, not the data.",
        "Cut the shuffled row numbers in two, and index both X and y with each part.",
    ],
)

k_fold_indices = task(
    reference.k_fold_indices,
    points=2,
    examples={"five rows, three folds": call(5, 3), "nine rows, four folds": call(9, 4)},
    hidden={
        "rows left over": with_remainder,
        "equal folds": lambda rng, n: call((2 + n % 3) * rng.integers(2, 7), 2 + n % 3),
    },
    edges={"a fold for each row": lambda rng, n: call(n, n)},
    check=checks.are_k_folds,
    reread=REREAD,
    hints=[
        "Make the k test folds first. Each training set is then whatever is left.",
        "With 11 rows and 3 folds, n // k is 3. Where do rows 9 and 10 go?",
    ],
)

cross_validation_score = task(
    reference.cross_validation_score,
    points=2,
    examples={
        "two rounds": call(
            RIDGE,
            [[-2], [-1], [0], [1], [2]],
            [1, 2, 4, 4, 8],
            (([3, 4], [0, 1, 2]), ([0, 1, 2], [3, 4])),
        )
    },
    hidden={"folds of unequal size": rounds},
    tolerance=TOLERANCE,
    formula=r"\frac{1}{K} \sum_{k=1}^{K} e_k",
    reread=REREAD,
    hints=[
        "X[train] picks out the rows whose numbers are in train.",
        "Collect one mean squared error in each round, and average them after the loop.",
    ],
)

standardize = task(
    reference.standardize,
    examples={
        "two features": call([[1.0, 10.0], [3.0, 30.0]], [[4.0, 15.0], [0.0, 50.0], [3.0, 20.0]])
    },
    hidden={"features on different scales": two_sets},
    edges={
        "a constant column": lambda rng, n: two_sets(rng, n, constant=True),
        "deviations below 1": lambda rng, n: call(*np.split(columns(rng, n + 2, 2) / 64, [n])),
    },
    tolerance=TOLERANCE,
    formula=r"x' = \frac{x - \mu_{\text{train}}}{\sigma_{\text{train}}}",
    reread=REREAD,
    hints=[
        "You need one mean and one deviation for each column. Which axis gives those?",
        "The scaled test set need not have a mean of 0.",
    ],
)

evaluate_table = task(
    reference.evaluate_table,
    points=3,
    examples={"five houses": call(RIDGE, TABLE, "price", [1, 3])},
    hidden={"a table of houses": houses},
    tolerance=TOLERANCE,
    reread="Foundations, 9",
    hints=[
        "np.column_stack turns a list of columns into X. The target must not be among them.",
        "Split before you scale, and scale with your own standardize.",
    ],
)
