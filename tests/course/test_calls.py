import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from grader import call, snippet
from grader.course.calls import as_python, pack
from grader.model.steps import perform


def echo(*arguments, **keywords):
    return arguments, keywords


def received(one, answer=echo):
    (steps,) = pickle.loads(pack([one]))
    return perform(answer, steps)


def test_lists_arrive_as_arrays_tuples_as_lists_and_scalars_as_pythons_own():
    (vector, pair, count), keywords = received(call([1, 2], ([3], 4), np.int64(5), t={"a": [6]}))
    assert (type(vector), type(pair), type(count)) == (np.ndarray, list, int)
    assert type(pair[0]) is type(keywords["t"]["a"]) is np.ndarray


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    arrays.arrays(
        st.sampled_from(["f8", "f4", "i8", "?", "U3"]),
        arrays.array_shapes(min_dims=0, min_side=0, max_side=3),
    )
)
def test_an_array_arrives_whole_and_writable(array):
    (got,), _ = received(call(array.T))
    np.testing.assert_array_equal(got, array.T, strict=True)
    assert got.flags.writeable


def test_no_two_arguments_or_cases_share_an_array():
    values = np.array([1.0, 2.0])
    one = call(values, values)
    values[0] = 9
    [(_, (a, b), _)], [(_, (c, _), _)] = pickle.loads(pack([one, one]))
    a[1] = 7
    assert b.tolist() == c.tolist() == [1, 2]


class Tally:
    def __init__(self, start):
        self.total = start

    def add(self, values, by):
        self.total += sum(by(value) for value in values)
        return self.total


def test_the_steps_of_a_class_and_their_source_do_the_same():
    double = snippet("\n    def double(x):\n        return np.multiply(x, 2)\n")
    added = call(1).then("add", [2, 3], by=double)
    assert received(added, Tally) == 11
    assert received(added.read("total"), Tally) == 11
    *setup, last = as_python("Tally", added.read("total")).split("\n")
    namespace = {"np": np, "Tally": Tally}
    exec("\n".join(setup), namespace)
    assert eval(last, namespace) == 11


@pytest.mark.parametrize(
    "argument",
    [[0.1, 1 / 3], [[1], [2]], ["a'b"], {"k": [True]}, ([1], "x"), None],
    ids=repr,
)
def test_the_source_of_a_call_repeats_it(argument):
    one = call(argument, named=argument)
    assert repr(eval(as_python("echo", one))) == repr(received(one))


def test_bad_snippets_and_pictures_are_refused():
    with pytest.raises(ValueError, match="starts with def or class"):
        snippet("lambda x: x")
    with pytest.raises(ValueError, match="choose from curve"):
        call(1).drawn_as("pie")
