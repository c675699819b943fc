"""Whatever comes back from the sandbox is data or garbage, never a fault of the grader."""

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.judge.comparing import read_values
from grader.judge.verdicts import Verdicts
from grader.model.values import OBJECT, close, plain
from tests.grading import suite_of

quick = settings(derandomize=True, deadline=None, max_examples=150)
anything = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | st.integers(-(2**63), 2**63)
    | st.text(max_size=3)
    | st.binary(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["<raised>", "<object>", "a", 1]), inner, max_size=2)
    ),
    max_leaves=8,
)


@quick
@given(st.binary(max_size=40))
def test_any_bytes_give_the_right_number_of_values(encoded):
    assert len(read_values(encoded, 3)) == 3


@pytest.mark.parametrize("name", ["mae", "softmax", "descend", "k_fold_indices"])
@quick
@given(st.lists(anything, min_size=1, max_size=3))
def test_any_values_earn_nothing(name, values):
    encoded = msgspec.msgpack.encode(values * 40)
    assert Verdicts(suite_of(name).tasks[0]).on(encoded, encoded).share == 0


def test_deep_nesting_is_cut_short():
    [value] = read_values(b"\x91" * 400 + b"\x01", 1)
    assert OBJECT in repr(value)


@pytest.mark.parametrize(
    ("got", "expected", "same"),
    [
        (np.float32(0.1), 0.1, True),
        (np.array([[1], [2]]), [1, 2], True),
        ((True, False), [1, 0], True),
        (np.array(3), 3, True),
        ((x for x in (1, 2)), [1, 2], True),
        (np.array([1 + 0j]), 1, True),
        ([1, 1], 1, False),
        (1, [1, 1], False),
        ([], 0, False),
        ([[1, 2], [3, 4]], [1, 2, 3, 4], False),
        (float("nan"), 1, False),
        (float("inf"), 1, False),
        (1, float("inf"), False),
        (10**400, 1, False),
        ("1", 1, False),
    ],
)
def test_values_are_compared_without_broadcasting(got, expected, same):
    assert close(plain(got), expected) is same
