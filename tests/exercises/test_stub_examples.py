"""The `>>>` examples that students read must show what the reference gives, to the digits shown."""

import doctest
from importlib import import_module

import numpy as np
import pytest

from grader.course.folder import Course
from grader.model.values import entries, plain


@pytest.mark.parametrize("unit", Course().units)
def test_examples_show_the_reference_values(unit):
    stub, reference = import_module(f"exercises.{unit}.stub"), import_module(f"reference.{unit}")
    for docstring in doctest.DocTestFinder().find(stub):
        names = {**vars(stub), **vars(reference), "array": np.array}
        for example in docstring.examples:
            if not example.want:
                exec(example.source, names)
                continue
            got, shown = (plain(eval(text, names)) for text in (example.source, example.want))
            assert list(entries(got)) == pytest.approx(list(entries(shown)), abs=5.1e-5), (
                docstring.name
            )
