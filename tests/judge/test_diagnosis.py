import tomllib

import msgspec
import pytest

from benchmarks.diagnosis import answers
from grader.classroom.sample import SAMPLES
from grader.judge.diagnosis import from_source
from grader.judge.statements import split
from grader.judge.verdicts import Verdicts
from grader.model.submission import SourceFile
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
        ("mae", lambda x, n: x * n / 3, "fixed_size"),
        ("mae", lambda x, n: x + 1 / n, "starts_at_one"),
        ("mae", lambda x, n: 2 * [x / 2], "repeated"),
        ("mae", lambda x, n: x * 1.37 - n * n, "negative"),
        ("mae", lambda x, n: x * x, "squared"),
        ("softmax", lambda x, n: [x[-1]] * n, "equal_rows"),
        ("euclidean_distance", lambda x, n: x if n == 2 else x * 1.37 + 1, "one_size"),
        ("mae", lambda x, n: round(x, 2), "rounded"),
        ("mae", lambda x, n: [x, n], "extra_value"),
        ("mae", lambda x, n: x + 1e-4 * (n % 3 + 1), "near_miss"),
        ("mae", lambda x, n: x * 1.37 + n % 4, None),
        ("residuals", lambda x, n: x[::-1], "reversed"),
        ("explained_variance_ratio", lambda x, n: x[::-1], "reversed"),
        ("residuals", lambda x, n: x[:-1], "last_missing"),
        ("residuals", lambda x, n: [n + 0.123, *x[1:]], "first_entry"),
        ("fit_line", lambda x, n: [x[0], -x[1]], "one_piece+wrong_sign"),
        ("fit_line", lambda x, n: [x[0], 0], "one_piece+always_zero"),
        ("fit_line", lambda x, n: [x[0] * 1.37 + n % 4 + 1, x[1]], "one_piece"),
        ("best_split", lambda x, n: [*x, 0.5], "extra_entry"),
        ("best_split", lambda x, n: x[::-1], "reversed"),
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
        ("rmse", "return np.sqrt(mse)", "function_not_called"),
        ("mae", "for i in len(y_true): pass", "loop_over_number"),
        ("mae", "return y_true.count(1)", "list_method_on_array"),
        ("mae", "return list(y_true).mean()", "array_method_on_list"),
        ("mae", "return list(y_true)[0, 0]", "list_indexed_as_array"),
        ("mae", "return [].__setitem__(0, y_true)", "empty_list"),
        ("mae", "return len(y_true) > None", "compared_with_none"),
        ("mae", "return np.array([y_true, 1])", "ragged"),
        ("mae", "return np.hstack([y_true, y_pred[:, None]])", "cannot_join"),
        ("mae", "return y_true[y_pred[1:] > 0]", "mask_mismatch"),
        ("mae", "return np.ones(len(y_true), 1)", "shape_needs_brackets"),
        ("mae", "class Mean: pass\nMean(y_true)", "no_constructor"),
        ("mae", "class Mean: pass\nreturn Mean().value_", "attribute_not_set"),
    ],
)
def test_exceptions_are_explained(name, body, diagnosis):
    assert graded(name, body).diagnosis.id.removesuffix("+one_change") == diagnosis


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


def test_a_constant_with_few_digits_is_not_called_a_factor_of_one():
    body = "return 1.00025 * np.mean(abs(y_true - y_pred))"
    assert "0.025% too large" in graded("mae", body).diagnosis.message


def test_the_wrong_method_of_a_class_is_named():
    source = next(one.source for one in answers("right") if one.task == "LinearRegression")
    source = source.replace("return X @ self.coef_ +", "return 7 + X @ self.coef_ +")
    message = grade(source, ["LinearRegression"]).tasks[0].diagnosis.message
    assert "in `predict`, not in `intercept_` or `coef_`" in message and "7 above" in message


def read(source, names=("mae", "mse")):
    found = (from_source(one, names) for one in split(SourceFile("hw.py", source)))
    return next(filter(None, found), None)


@pytest.mark.parametrize(
    ("body", "diagnosis"),
    [
        ("c =+ y_true @ y_pred\nreturn c", "equals_plus"),
        ("return (y_true - y_pred) ^ 2", "caret_is_not_power"),
        ("return y_true is y_pred", "is_for_equals"),
        ("return y_pred * (y_true - y_true)", "same_on_both_sides"),
        ("return np.abs(y_true, y_pred)", "second_argument"),
        ("np.append(y_true, y_pred)\nreturn y_true", "result_dropped"),
        ("mse(y_true, y_pred)\nreturn y_true", "result_dropped"),
        ("for a in y_true:\n    return a * y_pred", "return_in_loop"),
        ("for a in y_true:\n    s = a * y_pred\nreturn s", "overwritten_in_loop"),
        ("return [[0] * len(y_true)] * len(y_pred)", "shared_rows"),
        ("y_true = np.array([1, 2])\nreturn y_true - y_pred", "argument_replaced"),
        ("s = i = 0\nfor a in y_true:\n    s += a - y_pred[i]\nreturn s", "index_stuck"),
        ("return (y_true @ y_pred) ** -1", "entrywise_inverse"),
        (
            "best = k = 9\nfor a in y_true - y_pred:\n    if a < best:\n        k = a\nreturn k",
            "record_not_updated",
        ),
        ("return y_true.std()", "unused_parameter"),
        ("e = y_true - y_pred\nreturn y_true", "unused_value"),
        ("return y_true +", None),
        ("return " + "(" * 50 + "1" + ")" * 50, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_slips_are_read_off_the_source(body, diagnosis):
    found = read(answer("mae", body))
    assert (found and found.id) == diagnosis


def test_the_source_never_overrules_a_named_mistake():
    message = graded(
        "mae", "unused = y_true * 2\nreturn np.mean(y_true - y_pred)"
    ).diagnosis.message
    assert "signs" in message and "unused" not in message


def test_nothing_is_read_into_right_answers():
    names = {one.task for one in answers("right")}
    found = [(one[:2], read(one.source, names)) for one in answers("right")]
    assert [one for one in found if one[1]] == []


def test_a_symptom_is_followed_by_its_cause_in_the_source():
    message = graded("rmse", "return np.sqrt(mse(y_true, y_true))").diagnosis.message
    assert "same result" in message and "never uses `y_pred`" in message
