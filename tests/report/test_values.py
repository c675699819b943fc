import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.model.grade import points
from grader.model.values import NUMBER, OBJECT, RAISED, close
from grader.report.values import show


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (10.555555555, "10.55556"),
        (3.0, "3"),
        (-0.0, "0"),
        (1e-12, "1e-12"),
        (math.nan, "nan"),
        ([{NUMBER: "-inf"}], "[-inf]"),
        (None, "None"),
        (True, "True"),
        ("a\x1b[2J", r"'a\x1b[2J'"),
        ([[1, 2.5], []], "[[1, 2.5], []]"),
        ({"tp": 4}, "{'tp': 4}"),
        ({OBJECT: "Foo"}, "<Foo object>"),
        ({RAISED: "KeyError"}, "<raised KeyError>"),
        (list(range(100)), "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, … 88 more]"),
    ],
)
def test_show(value, text):
    assert show(value) == text


def test_a_late_difference_stays_in_view_despite_earlier_rounding_noise():
    expected = [float(n) for n in range(100)]
    actual = [one + 1e-12 for one in expected]
    actual[70] = -1.0
    assert show(actual, expected).endswith("10, … 59 more, -1, … 29 more]")
    assert show(expected, actual).endswith("10, … 59 more, 70, … 29 more]")


def test_digits_grow_where_a_task_is_stricter_than_usual():
    assert show(1.000000001, 1.0).startswith("1.000000001")


@settings(derandomize=True, deadline=None)
@given(st.data(), st.integers(1, 30), st.integers(1, 30), st.floats(2e-6, 1), st.floats(-1e9, 1e9))
def test_values_that_differ_never_look_the_same(data, rows, columns, error, number):
    expected = [[number] * columns for _ in range(rows)]
    actual = [row[:] for row in expected]
    row, column = data.draw(st.integers(0, rows - 1)), data.draw(st.integers(0, columns - 1))
    actual[row][column] += error * (1 + abs(number))
    assert not close(actual, expected)
    assert show(actual, expected) != show(expected, actual)


def test_huge_values_come_out_short():
    deep = 1
    for _ in range(200):
        deep = [deep, deep]
    for value in deep, "x" * 10**6, [[[0.123456789] * 50] * 50] * 50, [0, *[[[1] * 99] * 99] * 99]:
        assert len(show(value)) < 1200


def test_points_round_as_the_gradebook_does():
    assert [points(score) for score in (0.125, 10.0, 0, 2.5)] == ["0.13", "10", "0", "2.5"]
