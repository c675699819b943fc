"""Files that broke other graders, from the download to the score."""

import json

import pytest
from click.testing import CliRunner

from grader.cli import main
from grader.course.folder import Course
from tests.intake.making import CODE, OLD, as_zip, notebook, zipped

STUB = (Course().exercises / "regression_metrics/stub.py").read_text(encoding="utf-8")
HELPER = "def gaps(a, b):\n    return abs(a - b)\n"
MAIN = "import helper\n\ndef mae(y_true, y_pred):\n    return helper.gaps(y_true, y_pred).mean()\n"
COPIED_CELL = {"cell_type": "code", "source": CODE, "id": "a", "metadata": {"nbgrader": {}}}

RIGHT = {
    "damaged and copied cells": {"hw.ipynb": notebook({}, OLD, COPIED_CELL, COPIED_CELL, STUB)},
    "reordered cells": {"hw.ipynb": notebook("mae(1, 2)", MAIN.replace("helper.", ""), HELPER)},
    "magics": {"hw.ipynb": notebook("!pip install x", "%%bash\nexit 1", f"%%time\n{CODE}")},
    "a written module": {"hw.ipynb": notebook(f"%%writefile helper.py\n{HELPER}", MAIN)},
    "saved on Windows": {"hw.py": f"# ค่า é\n{CODE}".replace("\n", "\r\n").encode("utf-8-sig")},
    "a stray byte": {"hw.py": b"# caf\xe9\n" + CODE.encode()},
    "renamed beside the blank": {"regression_metrics.py": STUB, "Copy.ipynb": notebook(CODE)},
    "renamed by Canvas": {"main-2.py": MAIN, "helper-1.py": HELPER},
    "a zipped folder": {"hw.zip": zipped({"my hw/main.py": MAIN, "my hw/helper.py": HELPER})},
    "a zip beside a script": {"main.py": MAIN, "rest.zip": zipped({"helper.py": HELPER})},
}
WRONG = {
    "an untouched stub": {"hw.py": STUB},
    "a corrupt zip": {"hw.zip": b"PK"},
    "an error": {"hw.ipynb": notebook("x = 1", "%%time\ndef mae(a, b):\n    return a.nothing")},
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("graded")
    cases = RIGHT | WRONG
    files = {
        f"student_{number}_9_{name}": content
        for number, uploads in enumerate(cases.values())
        for name, content in uploads.items()
    }
    arguments = [as_zip(folder, files), "--out", folder / "out", "--only", "mae"]
    run = CliRunner().invoke(main, ["grade", *map(str, arguments)])
    assert run.exit_code == 0, run.output
    lines = (folder / "out/results.jsonl").read_bytes().splitlines()
    return {list(cases)[int(one["student"])]: one for one in map(json.loads, lines)}


@pytest.mark.parametrize("case", RIGHT)
def test_a_right_answer_gets_full_marks(results, case):
    assert results[case]["tasks"][0]["status"] == "passed"
    assert results[case]["attention"] == []


def test_the_result_names_the_graded_file(results):
    assert results["renamed beside the blank"]["files"] == ["Copy.ipynb"]


def test_a_stub_and_a_corrupt_zip_are_told_apart(results):
    assert results["an untouched stub"]["tasks"][0]["status"] == "not_attempted"
    assert results["a corrupt zip"]["status"] == "unreadable"


def test_an_error_points_at_cell_and_line(results):
    [code] = results["an error"]["tasks"][0]["code"]
    assert (code["cell"], code["failing_line"]) == (2, 3)
