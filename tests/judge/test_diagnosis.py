import tomllib

import msgspec
import pytest

from grader.classroom.sample import SAMPLES
from grader.judge.verdicts import Verdicts
from grader.model.values import plain
from tests.grading import grade, suite_of

BODIES = tomllib.loads(SAMPLES.read_text(encoding="utf-8"))["tasks"]


def answer(name, body):
    body = body.replace("\n", "\n    ")
    return f"def {name}({BODIES[name]['parameters']}):\n    {body}\n"


def graded(name, body):
    others = "".join(answer(other, task["right"][0]) for other, task in BODIES.items())
    return grade(f"import math\nimport numpy as np\n{others}{answer(name, body)}", [name]).tasks[0]


@pytest.mark.parametrize("name", BODIES)
def test_the_sample_answers_are_what_they_claim(name):
    for body in BODIES[name]["right"]:
        assert graded(name, body).status == "passed", body
    for body in BODIES[name]["wrong"]:
        task = graded(name, body)
        assert task.score < task.max_score and task.diagnosis, body


@pytest.mark.parametrize(
    ("name", "change", "diagnosis"),
    [
        ("mae", lambda x, n: -x, "wrong_sign"),
        ("mae", lambda x, n: 3.7 * x, "constant_factor"),
        ("mae", lambda x, n: x + 4, "constant_offset"),
        ("mae", lambda x, n: x * n, "factor_of_n"),
        ("mae", lambda x, n: x * n / 2, "factor_of_n"),
        ("mae", lambda x, n: x * x, "squared"),
        ("mae", lambda x, n: round(x, 2), "rounded"),
        ("mae", lambda x, n: [x, n], "extra_value"),
        ("mae", lambda x, n: x + 1e-4 * (n % 3 + 1), "near_miss"),
        ("mae", lambda x, n: x * 1.37 + n % 4, None),
        ("residuals", lambda x, n: x[::-1], "reversed"),
        ("residuals", lambda x, n: x[:-1], "last_missing"),
        ("residuals", lambda x, n: [n + 0.123, *x[1:]], "first_entry"),
        ("softmax", lambda x, n: list(zip(*x)), "transposed"),
    ],
)
def test_general_patterns_need_no_declared_mistake(name, change, diagnosis):
    task = msgspec.structs.replace(suite_of(name).tasks[0], mistakes=[])
    values = [
        [
            plain(change(case.expected, len(next(iter(case.inputs.values())))))
            for case in batch.cases
        ]
        for batch in (task.visible, task.hidden)
    ]
    found = Verdicts(task).on(*map(msgspec.msgpack.encode, values)).diagnosis
    assert (found and found.id) == diagnosis


def test_two_slips_at_once_are_both_named():
    message = graded(
        "mape", "return -100 * np.mean(abs((y_true - y_pred) / y_pred))"
    ).diagnosis.message
    assert "prediction" in message and "wrong sign" in message


@pytest.mark.parametrize(
    ("name", "body", "diagnosis"),
    [
        ("relu", "return max(0, z)", "array_in_condition"),
        ("sigmoid", "return 1 / (1 + math.exp(-z))", "scalar_function_on_array"),
        ("mse", "return np.mean((y_true - y_pred) ^ 3)", "caret_is_not_power"),
        ("mae", "return np.mean(abs(y_true[1:] - y_pred))", "shape_mismatch"),
        ("mae", "return 2(y_true - y_pred)", "not_callable"),
        ("rmse", "return sqrt(2)", "undefined_name"),
    ],
)
def test_exceptions_are_explained(name, body, diagnosis):
    assert graded(name, body).diagnosis.id == diagnosis


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("mae", "return round(np.mean(abs(y_true - y_pred)), 2)"),
        ("precision", "return int(y_true @ y_pred) / int(y_pred.sum())"),
    ],
)
def test_rounding_and_edge_cases_cost_half(name, body):
    task = graded(name, body)
    assert (task.status, task.score) == ("partial", task.max_score / 2)
    assert task.diagnosis and task.example


def test_a_hard_coded_example_earns_nothing():
    task = graded("mae", "return 5 / 3 if len(y_true) == 3 else len(y_true)")
    assert task.score == 0
