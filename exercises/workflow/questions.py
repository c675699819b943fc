from random import Random

import numpy as np

from exercises.working import short, steps, vector
from grader import (
    Asked,
    choice,
    choices,
    formula,
    generated,
    number,
    ordering,
    short_text,
    true_false,
)
from reference.workflow import k_fold_indices, standardize, train_test_split

SECTION = "Foundations, 4.2"
SCIKIT = "Foundations, 9"

order_of_work = ordering(
    "Put a supervised project in an order that gives an honest score.",
    [
        "Split the rows into a training set and a test set",
        "Find the means and spreads to scale by",
        "Fit the model to the scaled features",
        "Predict for the held-out rows",
        "Compare the predictions with the held-out targets",
    ],
    "The split comes first, so that nothing which is learned, scaling included, sees a test row.",
    points=1,
    reread="Foundations, 4.1 and 4.2",
)


@generated
def sizes_after_a_split(rng: Random) -> Asked:
    rows, share = rng.randrange(120, 1000, 20), rng.choice([0.2, 0.25, 0.3])
    train, test, _, _ = train_test_split(np.zeros((rows, 1)), np.zeros(rows), share, seed=0)
    return number(
        f"`X` has {rows} rows, and you call `train_test_split(X, y, test_size={share})`. How many "
        "rows have `X_train` and `X_test`, in that order?",
        [len(train), len(test)],
        steps(
            rf"The test set gets ${share} \cdot {rows} = {len(test)}$ rows.",
            f"The other {len(train)} are for training. No row is in both.",
        ),
        wrong={"exchanged": ([len(test), len(train)], "test_size is the share that is held out.")},
        reread=SCIKIT,
    )


@generated
def uneven_folds(rng: Random) -> Asked | None:
    rows, k = rng.randint(23, 99), rng.randint(4, 5)
    if not rows % k:
        return None
    sizes = [len(test) for _, test in k_fold_indices(rows, k)]
    return number(
        f"{rows} samples are divided into {k} folds, as evenly as possible and with none left out. "
        "Give the folds' sizes, largest first.",
        sizes,
        steps(
            f"Dividing {rows} by {k} gives {rows // k}, with {rows % k} left over.",
            f"The leftovers go to different folds: ${vector(sizes)}$.",
        ),
        wrong={
            "remainder_dropped": ([rows // k] * k, "Those do not add up to all the samples."),
            "training_sizes": (
                [rows - size for size in sizes[::-1]],
                "Those are the training sets.",
            ),
        },
        points=1,
        reread=SECTION,
    )


@generated
def scale_a_test_value(rng: Random) -> Asked:
    mean, spread, x = rng.randint(10, 30), rng.randint(2, 8), rng.randint(5, 45)
    train = [[mean - spread], [mean + spread]]
    right = standardize(train, [[x]])[1][0, 0]
    return number(
        f"On the training set, a feature has the mean {mean} and the standard deviation {spread}. "
        f"On the test set it has {mean + 3} and {spread + 1}. Standardise the test value {x}.",
        right,
        steps(
            "The model learned on the training set's scale, so test values must use it too.",
            rf"$({x} - {mean})/{spread} = {short(right)}$.",
        ),
        places=2,
        wrong={
            "test_statistics": (
                (x - mean - 3) / (spread + 1),
                "Nothing is learned from the test set.",
            ),
            "by_variance": (right / spread, "Divide by the standard deviation, not its square."),
        },
        points=1,
        reread=SECTION,
    )


rows_for_training = formula(
    "$m$ samples are divided into $K$ equal folds. How many samples does each round of "
    "cross-validation train on?",
    "m*(K - 1)/K",
    ["m", "K"],
    "One fold of $m/K$ samples is held out, and the other $K - 1$ folds are used.",
    domain={"K": (2, 20)},
    wrong={"held_out": ("m/K", "That is the fold which is held out.")},
    reread=SECTION,
)

what_leaks = choices(
    "Which of these let the test set influence the model, and so flatter its test score?",
    [
        "Picking features by their correlation with $y$ over all rows",
        "Trying 50 values of $K$ and keeping the best on the test set",
    ],
    {
        "Shuffling all the rows before they are split in two": "A shuffle learns nothing.",
        "Scaling the test rows by the training rows' means": "That flows from training to test.",
    },
    "Any choice that is made by looking at test rows is a kind of training on them.",
    points=1,
    reread=SECTION,
)

why_cross_validate = choice(
    "On 80 samples, your test accuracy swings from 0.69 to 0.94 as you change `random_state`. "
    "What gives a more trustworthy figure?",
    "Averaging over $K$ folds",
    {
        "Keeping the best seed": "That reports your luckiest split.",
        "Scoring on the training set": "That is steady, but too optimistic.",
        "Holding out fewer samples": "A smaller test set swings even more.",
    },
    "Cross-validation tests on every sample once, so no single lucky split decides.",
    reread=SECTION,
)

predict_needs_no_targets = true_false(
    "To make predictions for the test set, a fitted model needs both `X_test` and `y_test`.",
    False,
    "`predict` takes features alone. `y_test` is kept back for scoring what it returns.",
    reread=SECTION,
)

method_that_learns = short_text(
    "You swap `LinearRegression()` for `DecisionTreeClassifier()`. Which method do you call on "
    "either one to learn from the training data?",
    ["fit", "fit method", "model.fit", "fit(X, y)", "fit(X_train, y_train)"],
    "Every scikit-learn estimator learns in `fit` and answers in `predict`.",
    wrong={"predict": ("predict", "That one uses what has been learned.")},
    reread=SCIKIT,
)

rmse_in_scikit_learn = choice(
    "Current scikit-learn rejects `mean_squared_error(y, y_hat, squared=False)`. Which call "
    "returns what that one used to?",
    "`root_mean_squared_error(y, y_hat)`",
    {
        "`mean_absolute_error(y, y_hat)`": "The old call took the root of the mean square.",
        "`mean_squared_error(y, y_hat) ** 2`": "That squares again, where a root is needed.",
        "`mean_squared_error(y, y_hat) / 2`": "Halving does not undo a square.",
    },
    "`squared=False` asked for the RMSE, which now has a function of its own.",
    reread=SCIKIT,
)
