import json
import zipfile

from tests.student.handouts import ONLY, RIGHT, fill, grader


def test_grade_reads_the_zip(handout, tmp_path):
    fill(
        handout, **RIGHT | {"mse": "from ผู้ช่วย import square\nreturn square(y_true - y_pred).mean()"}
    )
    (handout / "ผู้ช่วย.py").write_text("def square(x):\n    return x * x\n", encoding="utf-8")
    (handout / "answers (1).txt").write_text("student = 7\nmae_by_hand = 1\n", encoding="utf-8")
    (handout / "test_mine.py").write_bytes(b"import pytest\nfrom regression_metrics import mae\n")
    submitted = grader("submit")
    assert (submitted.exit_code, "Warning" in submitted.output) == (0, False)
    assert set(zipfile.ZipFile("submission.zip").namelist()) == {
        *(".grader-submission", "answers (1).txt", "ผู้ช่วย.py", "test_mine.py"),
        *("regression_metrics.py", "activations.py", "perceptron.py"),
    }
    grader("grade", "submission.zip", "--out", tmp_path / "out", "--only", ONLY, "--no-sandbox")
    result = json.loads((tmp_path / "out" / "results.jsonl").read_bytes())
    assert [task["status"] for task in result["tasks"]] == ["passed"] * 6
    assert result["questions"][0]["typed"] == "1"


def test_what_is_missing_is_warned_about(handout):
    fill(handout, residuals=RIGHT["residuals"], mae="return 0")
    for folder in "drafts", "env":
        (handout / folder).mkdir()
        (handout / folder / "old.py").touch()
    (handout / "env" / "pyvenv.cfg").touch()
    (handout / "activations.ipynb").write_bytes(b'{"cells": [{"cell_type": ')
    output = grader("submit").output
    assert "Not right yet (1): mae." in output
    assert "Not attempted (4): mse, rmse, sigmoid, perceptron_output." in output
    assert "not answered (1): mae_by_hand." in output
    assert "sub-folder (1): drafts/old.py." in output
    assert "activations.ipynb is damaged" in output


def test_an_untouched_handout_is_not_submitted(handout):
    refused = grader("submit")
    assert refused.exit_code == 1 and "nothing to submit" in refused.output
    assert not (handout / "submission.zip").exists()
