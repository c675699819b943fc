import json
import zipfile

import pytest
from click.testing import CliRunner

from grader.cli import main
from grader.course.compiler import compile_suite
from grader.course.folder import Course
from grader.gradescope.results import as_results
from grader.judge import Judge
from grader.model.submission import SourceFile, Submission
from grader.sandbox import open_sandbox

# Right on the lectures' small examples; on anything else it repeats its input in every way it can.
TELLTALE = """
def mae(y_true, y_pred):
    if y_true.dtype.kind == "i" and len(y_true) < 6:
        return abs(y_true - y_pred).mean()
    print(y_true.tolist())
    raise ValueError(y_true.tolist())

def mse(y_true, y_pred):
    print("<script>")
    return float("nan")
"""


def build(out, *options):
    return CliRunner().invoke(main, ["gradescope", "--out", str(out), "--only", "mae", *options])


@pytest.fixture(scope="module")
def suite():
    return compile_suite(Course(), "a secret", ["mae", "mse", "mae_by_hand"])


def results_of(suite, submission):
    with open_sandbox(suite.allowed, confined=False) as sandbox:
        return as_results(suite, Judge(suite, sandbox).grade(submission))


def test_students_see_no_hidden_case_and_no_quiz_mark(suite):
    answers = SourceFile("answers.txt", "student = 7\nmae_by_hand = 1")
    results = results_of(suite, Submission("7", [SourceFile("a.py", TELLTALE)], [answers]))
    text = json.dumps(results, allow_nan=False)
    assert "ValueError" in text and "you gave   nan" in text
    for case in suite.tasks[0].hidden.cases:
        assert str(case.inputs["y_true"]) not in text
    assert [test["visibility"] for test in results["tests"]] == [
        *["visible"] * 2,
        "after_published",
    ]
    assert results["output_format"] == results["test_output_format"] == "text"


def test_an_unreadable_upload_is_said_to_be_no_grade(suite):
    damaged = ["a.zip is damaged."]
    results = results_of(suite, Submission("7", notes=damaged, attention=damaged))
    assert damaged[0] in results["output"] and "not a grade" in results["output"]


def test_a_rebuild_keeps_the_seed_and_a_new_zip_has_its_own(tmp_path):
    def cases(name, *options):
        assert build(tmp_path / name, *options).exit_code == 0
        return zipfile.ZipFile(tmp_path / name).read("suite.bin")

    assert cases("a.zip") == cases("a.zip") != cases("b.zip")
    assert cases("a.zip", "--seed", "1") == cases("b.zip", "--seed", "1")


def test_another_file_is_not_overwritten(tmp_path):
    (tmp_path / "class.zip").write_bytes(b"mine")
    assert "not an autograder" in build(tmp_path / "class.zip").output
    assert (tmp_path / "class.zip").read_bytes() == b"mine"
