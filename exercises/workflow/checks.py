"""Any shuffle and any way of dealing out the folds is right, so these are judged by properties."""

import math
from typing import Any

import numpy as np

from grader import Case

# Below this many rows, a fair shuffle could leave the test set at one end by chance.
ROWS_TO_SHOW_A_SHUFFLE = 40


def is_a_fair_split(got: Any, case: Case) -> str | None:
    X, y, share = (case.inputs[name] for name in ("X", "y", "test_size"))
    if len(got) != 4:
        return "Return four arrays: X_train, X_test, y_train, y_test."
    X_train, X_test = got[:2]
    y_train, y_test = (np.ravel(part).tolist() for part in got[2:])
    if len(X_train) != len(y_train) or len(X_test) != len(y_test):
        return "Your X and y parts differ in length. Return X_train, X_test, y_train, y_test."
    rows = [np.ravel(row).tolist() for row in X_train + X_test]
    if sorted(rows) != sorted(X):
        return "Every row of X must be in exactly one of the two sets. Some are lost or repeated."
    if sorted(zip(rows, y_train + y_test)) != sorted(zip(X, y)):
        return "Rows of X have been parted from their entries of y. Use one shuffle for both."
    if len(y_test) not in _roundings(len(y), share):
        return "Your test set has the wrong size. It gets the fraction test_size of the rows."
    ends = sorted(y[: len(y_test)]), sorted(y[-len(y_test) :])
    if len(y) >= ROWS_TO_SHOW_A_SHUFFLE and sorted(y_test) in ends:
        return "Your test set is one end of the table. Shuffle the rows before you cut."
    return None


def _roundings(n: int, share: float) -> set[int]:
    """The test set's size, whichever of the two sizes was rounded, and whichever way."""
    return {
        size
        for rounded in (math.floor, math.ceil)
        for size in (rounded(n * share), n - rounded(n * (1 - share)))
    }


def are_k_folds(got: Any, case: Case) -> str | None:
    n, k = case.inputs["n"], case.inputs["k"]
    if len(got) != k or any(len(pair) != 2 for pair in got):
        return "Return a list of k pairs, each (train, test)."
    rounds = [[np.ravel(part).tolist() for part in pair] for pair in got]
    rows = list(range(n))
    if sorted(row for _, test in rounds for row in test) != rows:
        if sorted(row for train, _ in rounds for row in train) == rows:
            return "You train on one fold and test on the rest. Each pair is (train, test)."
        return "Every row from 0 to n - 1 must be tested exactly once, the remainder too."
    if any(sorted(train + test) != rows for train, test in rounds):
        return "A round must train on all the rows that it does not test, and on no others."
    if any(len(test) < n // k for _, test in rounds):
        return "One of your test folds is too small. Each needs at least n // k rows."
    return None
