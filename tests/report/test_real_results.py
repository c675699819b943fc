"""The pages, given the bundled course and what the judge really finds."""

import pytest

from grader.course.compiler import compile_suite
from grader.course.folder import Course
from grader.judge import Judge
from grader.model.grade import Grade
from grader.model.result import Example
from grader.model.submission import SourceFile, Submission
from grader.report.markup import mathml
from grader.report.overview import class_page
from grader.report.pictures import picture
from grader.report.student import StudentPages
from grader.report.values import show
from grader.sandbox import open_sandbox

CODE = """
import numpy as np

def mape(y_true, y_pred):
    print("given", y_true.tolist())
    return 100 * np.mean(np.abs(y_true - y_pred) / y_true)

def sigmoid(z):
    return 1 / (1 + np.exp(z))

def sigmoid_derivative(z):
    return sigmoid(z) * (1 + sigmoid(z))
"""


def test_only_staff_see_the_hidden_case_that_failed():
    suite = compile_suite(Course(), seed="pages", only=["mape", "sigmoid", "sigmoid_derivative"])
    with open_sandbox(suite.allowed, confined=False) as sandbox:
        result = Judge(suite, sandbox).grade(Submission("s1", [SourceFile("work.py", CODE)]))
    page = StudentPages(suite).render(result)
    assert page.index("item-sigmoid") < page.index("Then these") < page.index('id="item-mape')
    assert "A fresh example" in page
    assert 'class="yours"' in page
    for case in suite.tasks[0].hidden.cases:
        assert str(case.inputs["y_true"]) not in page
    hidden = result.tasks[0].hidden_example
    assert show(hidden.expected) not in page
    assert show(hidden.expected) in class_page([(result, Grade(result.score))], suite, [])


@pytest.mark.parametrize("unit", Course().units)
def test_every_formula_is_typeset_and_every_picture_can_be_drawn(unit):
    for task in compile_suite(Course(), seed=None, only=[unit]).tasks:
        assert mathml(task.formula).startswith("<math"), task.id
        for case in task.visible.cases:
            right = Example("", "", case.inputs, case.expected, case.expected, picture=case.picture)
            assert ("<svg" in picture(right)) == bool(case.picture), task.id
