import csv
import io

import msgspec
import pytest

from grader.errors import UserError
from grader.gradebook.results import read_results
from grader.model.grade import Grade
from tests.gradebook.samples import grades_csv, result, saved, write_results


def row_for(work, grade, items=("mae", "mse")):
    [row] = csv.DictReader(io.StringIO(grades_csv([(work, grade)], items), newline=""))
    return row


def test_a_row_keeps_the_raw_score_beside_the_grade():
    row = row_for(result("007", (0.1 + 0.2, 4)), Grade(4.77, {"mse": 5}, 0.53))
    assert next(iter(row.items())) == ("student", "007")
    wanted = ("score", "max_score", "raw_score", "penalty", "mae", "mse")
    assert [row[key] for key in wanted] == ["4.77", "10", "4.3", "0.53", "0.3", "5"]


def test_remarks_do_not_run_into_each_other():
    row = row_for(result(), Grade(8, remarks=["Staff comment: See me", "Extended to Monday."]))
    assert row["remarks"] == "Staff comment: See me | Extended to Monday."


def test_a_fault_is_an_empty_cell_and_a_zero_is_a_zero():
    work = result(scores=(0, 0), status="grader_fault")
    work.tasks[1].status = "grader_fault"
    row = row_for(work, Grade(None))
    assert [row[key] for key in ("score", "raw_score", "mae", "mse")] == ["", "", "0", ""]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "\t=1", "\r=1", '=a,"b"\nc'])
def test_text_is_never_a_formula(text):
    row = row_for(result(text, name=text, attention=[text]), Grade(8, remarks=[text]))
    assert {row[key] for key in ("student", "name", "remarks", "attention")} == {f"'{text}"}


def test_a_task_cannot_take_the_heading_of_another_column():
    work = result()
    work.tasks[0].id = "score"
    row = row_for(work, Grade(8), ["score"])
    assert (row["score"], row["score (item)"]) == ("8", "4")


def test_results_come_back_as_written(tmp_path):
    results = [result("s1", name="A\u2028B"), result("s2", (), status="missing")]
    write_results(tmp_path, results)
    assert list(read_results(tmp_path)) == results


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"format": 2, "pupil": 1}', "line 2 has format 2.*Upgrade"),
        ('{"format": 1, "student": "s', "line 2 is damaged"),
        ('{"format": 1}', "line 2 is damaged.*student"),
    ],
)
def test_unreadable_results_are_explained(tmp_path, line, message):
    saved(tmp_path, "results.jsonl", f"{msgspec.json.encode(result()).decode()}\n{line}")
    with pytest.raises(UserError, match=message):
        list(read_results(tmp_path))


def test_the_wrong_folder_is_explained(tmp_path):
    with pytest.raises(UserError, match=r"has no results\.jsonl"):
        list(read_results(tmp_path))
