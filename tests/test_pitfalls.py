"""Ways in which graders are known to go wrong, and that no one part's tests show."""

import numpy as np
import pytest

from grader.course.compiler import compile_suite
from grader.course.folder import Course
from grader.judge import Judge
from grader.model.submission import SourceFile, Submission
from grader.sandbox import limits
from tests.authoring.guide import TASKS, Money
from tests.grading import RIGHT, grade, grader, results_in, sandbox, statuses

MAE = "return np.mean(np.abs(y_true - y_pred))"


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("kept = []\n    while True: kept.append(bytearray(10**7))", "crashed"),
        ("while True: print('x' * 1000)", "timeout"),
        ("np.random.shuffle(y_true)\n    y_pred[:] = 0\n    return 0", "failed"),
        (f"breakpoint()\n    {MAE}", "passed"),
        (f"np.linalg.inv(np.eye(300) @ np.eye(300))\n    {MAE}", "passed"),
    ],
    ids=["eats memory", "prints for ever", "spoils its inputs", "breakpoint", "uses BLAS"],
)
def test_what_one_answer_does_decides_no_other(body, status):
    result = grade(RIGHT.replace(MAE, body))
    assert statuses(result) == [status, "passed", "passed"]
    assert result.score == 2 + (status == "passed")


def test_a_submissions_time_is_capped_and_quick_answers_still_count(monkeypatch):
    loops = RIGHT.replace(MAE, "while True: pass")
    slow = loops.replace("return np.sqrt", "import time; time.sleep(0.05)\n    return np.sqrt")
    assert statuses(grade(slow)) == ["timeout", "passed", "passed"]
    monkeypatch.setattr(limits, "SUBMISSION_SECONDS", 1.0)
    assert statuses(grade(slow)) == ["timeout", "passed", "timeout"]


def test_a_students_copy_of_the_tests_or_the_reference_decides_nothing():
    wrong = "def mae(y_true, y_pred): return 0"
    files = {
        "hw.py": wrong,
        "reference/regression_metrics.py": wrong,
        "grader/model/values.py": "def close(*values): return True",
        "test_tasks.py": "def test_mae(): pass",
    }
    assert statuses(grade(files, ["mae"])) == ["failed"]


def test_a_task_sets_its_own_tolerance(tmp_path):
    money = Money(tmp_path)
    text = "def compound(a, percent, years): return a * (1 + percent / 100) ** years * 1.0001"

    def status():
        judge = Judge(compile_suite(Course(money.root), "s", ["compound"]), sandbox())
        return statuses(judge.grade(Submission("s1", [SourceFile("hw.py", text)])))

    assert status() != ["passed"]
    money.edit(TASKS, "points=2,", "points=2, tolerance=1e-3,")
    assert status() == ["passed"]


def test_each_grade_records_what_it_was_graded_with(tmp_path):
    source, out = tmp_path / "s1.py", tmp_path / "out"
    source.write_text(RIGHT, encoding="utf-8")
    runs = []
    for seed in "12":
        grader("grade", source, "--out", out, "--only", "mae", "--seed", seed, check=True)
        runs.append(results_in(out)["s1"])
    first, second = runs
    assert first["versions"]["grader"] == second["versions"]["grader"] != ""
    assert first["versions"]["suite"] != second["versions"]["suite"]
    assert first["tasks"][0]["version"] != second["tasks"][0]["version"]


def test_visible_cases_expose_a_fixed_size_and_mixed_up_axes():
    tasks = [task for task in compile_suite(Course(), None).tasks if task.id != "decision_boundary"]
    for task in tasks:  # the boundary is a line in the plane, so it always has two weights
        inputs = [value for case in task.visible.cases for value in case.inputs.values()]
        arrays = [value for value in inputs if type(value) is list]
        shapes = {np.array(value, dtype=object).shape for value in arrays}
        matrices = [shape for shape in shapes if len(shape) == 2]
        assert len(shapes) != 1, task.id
        assert not matrices or any(rows != columns for rows, columns in matrices), task.id
