"""The bundled course's questions."""

import re

import pytest

from grader.course.compiler import declared_units
from grader.course.folder import Course
from grader.course.questions import compile_question
from grader.quiz import faults
from grader.quiz.marking import mark

SECTIONS = """1.1 1.2 1.3 2.1 2.2 2.3 3.1 3.2 3.3 4.1 4.2 5.1 5.2 6.1 6.2 6.3
    7.1 7.2 7.3 7.4 7.5 7.6 8.1 8.2 8.3 9 10"""
HEADINGS = [
    "Introduction",
    "Frameworks",
    "Biological inspiration",
    "Forward propagation",
    "Common activation functions",
    "Worked perceptron example",
    "One-hidden-layer network",
    "Calculus refresher",
    "Loss / cost functions",
    "Logistic regression example",
    "Gradient descent optimization",
    "Ethical",
]


@pytest.fixture(scope="module")
def questions():
    return {
        question.id: compile_question(question, unit.id, for_students=False)
        for unit in declared_units(Course())
        for question in unit.questions
    }


def test_they_are_sound(questions):
    assert {name: found for name, one in questions.items() if (found := faults(one))} == {}


def test_they_cover_every_unit_and_every_section(questions):
    assert {one.unit for one in questions.values()} == set(Course().units)
    places = " | ".join(one.reread for one in questions.values())
    assert set(SECTIONS.split()) <= set(re.findall(r"[\d.]+", places))
    assert [heading for heading in HEADINGS if f"Neural networks: {heading}" not in places] == []
    assert len(questions) >= 120
    assert sum(len(one.variants) > 1 for one in questions.values()) >= 40
    assert sum(one.kind == "formula" for one in questions.values()) >= 20


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("slide_52_metrics", "5/3, 3, 1.732, 0.955"),
        ("slide_52_mape", "10.56%"),
        ("slide_59_metrics", "[0.70, 0.667, 0.800, 0.727]"),
        ("worked_output", "0.00247"),
        ("worked_boundary", "x2 = 1.5x1 + 0.5"),
        ("insurance_logit", "23"),
        ("insurance_error", "1"),
        ("slope_over_a_step", "2x + Δx"),
        ("partial_by_x", "3x²"),
        ("sigmoid_slope", "σ(z)(1 − σ(z))"),
        ("tanh_slope", "1 - tanh^2(z)"),
        ("slide_132_gradient", "(1/m) sum_k (y_hat_k - y_k) x_kj"),
        ("write_update", r"w_j := w_j - \frac{\alpha}{m} \sum_{i=1}^m (\hat{y}_i - y_i) x_{ij}"),
        ("write_mse", "np.mean((y - y_hat)**2)"),
        ("f1_from_counts", "TP/(TP + (FP + FN)/2)"),
        ("cross_entropy_slope", "(ŷ - y)/(ŷ(1 - ŷ))"),
        ("cross_entropy_by_weight", "x(sigmoid(wx + b) - y)"),
        ("chain_through_a_layer", "(v tanh(wx) - y) v x sech^2(wx)"),
        ("softplus_slope", "sigmoid(z)"),
        ("steeper_tanh_slope", "3(1 - tanh^2(3z+1))"),
        ("slope_through_origin", "sum(x*y)/sum(x^2)"),
        ("write_posterior", "ap/(ap + b - bp)"),
        ("two_class_gini", "2p(1-p)"),
        ("general_boundary", "x2 = -w0/w2 - (w1/w2)x1"),
        ("numbers_to_store", "km + kn + k"),
        ("why_the_mean", "2nc - 2 sum_i x_i"),
    ],
)
def test_the_answers_that_students_know_pass(questions, name, typed):
    question = questions[name]
    assert mark(question.kind, question.variants[0], typed).status == "passed"
