"""A component's sign is arbitrary, so every comparison here allows either."""

from typing import Any

import numpy as np

from grader import Case, close

TOLERANCE = 1e-4


def same_rows(got: Any, expected: Any) -> bool:
    got, expected = np.atleast_2d(np.squeeze(got)), np.atleast_2d(np.squeeze(expected))
    return got.shape == expected.shape and all(
        any(close((sign * row).tolist(), other.tolist(), TOLERANCE) for sign in (1, -1))
        for row, other in zip(got, expected)
    )


def same_columns(got: Any, expected: Any) -> bool:
    return same_rows(np.squeeze(got).T, np.squeeze(expected).T)


def cuts_across(got: Any, components: Any) -> bool:
    """Whether each row holds one feature's entry from every component, in any order and signs."""
    across = np.sort(np.abs(components).T).tolist()
    rows = np.sort(np.abs(np.atleast_2d(np.squeeze(got)))).tolist()
    return all(any(close(row, other, TOLERANCE) for other in across) for row in rows)


def are_the_components(got: Any, case: Case) -> str | None:
    """The key holds each declared mistake's answer, so that it is known in any signs too."""
    if same_rows(got, case.expected):
        return None
    slips = [name for name, wrong in case.key.items() if same_rows(got, wrong)]
    if slips == ["not_centered"]:
        return "These are the directions of uncentred data. Subtract each column's mean first."
    if slips == ["scaled"]:
        return "These are the directions of standardised data. Centre the features, but no more."
    if "smallest_first" in slips:
        return "These are the directions of least variance. Start from the largest eigenvalue."
    if slips == ["rising_order"]:
        return "These are the right components in reverse order. The largest comes first."
    if same_columns(got, np.transpose(case.expected)):
        return "Your components are columns. Return them as rows."
    if np.squeeze(got).shape != np.squeeze(case.expected).shape:
        return "Return k rows, with a column for each feature."
    if cuts_across(got, case.key["ignores_k"]):
        return "You take rows of the eigenvector matrix. Its eigenvectors are its columns."
    if not np.allclose(np.linalg.norm(np.atleast_2d(np.squeeze(got)), axis=1), 1, atol=TOLERANCE):
        return "Your rows do not have length 1, as the eigenvectors must."
    return "Your rows are not the directions of greatest variance, in order, with either sign."


def is_the_projection(got: Any, case: Case) -> str | None:
    if close(got, case.expected, TOLERANCE):
        return None
    if "X in reconstruct" in case.inputs:
        return "reconstruct does not give the mean plus each component times its coordinate."
    if "X in transform" not in case.inputs:
        return "explained_variance_ does not hold the covariance matrix's k largest eigenvalues."
    if same_columns(got, case.expected):
        return None
    got, expected = np.squeeze(got), np.squeeze(case.expected)
    if got.shape != expected.shape:
        return "transform must return a row for each sample, with k columns."
    if same_columns(got - got[0], expected - expected[0]):
        return "Your coordinates are all shifted. Subtract the mean of the X that fit was given."
    return "Your coordinates are not those along the first k components, with either sign."
